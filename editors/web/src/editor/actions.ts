// The strip under the text: the problem at the cursor, and a button for each thing that the server offers there.

import { forEachDiagnostic, nextDiagnostic } from "@codemirror/lint";
import type { CodeAction } from "vscode-languageserver-protocol";

import { PAGE_COMMANDS } from "../../../shared/page";
import { rangeOf, type SyncedDocument } from "./document";
import { latestOnly } from "../latest";
import { plural } from "../../../shared/plural";

/** In milliseconds. Fixes can be slow to find, and the hints for the next key should not wait for them. */
const PAUSE = 200;

export class ActionStrip {
  readonly element: HTMLElement;
  private readonly problem = element("p", { class: "problem", "aria-live": "polite" });
  private readonly buttons = element("div", { class: "actions", role: "group", "aria-label": "Actions" });
  private readonly nextSignal = latestOnly();
  private fetching = Promise.resolve();

  constructor(
    private readonly document: SyncedDocument,
    private readonly onError: (message: string) => void,
  ) {
    this.element = element("div", { class: "strip" }, this.problem, this.buttons);
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && document.view.focus());
    document.watch((update) => {
      if (!update || update.docChanged || update.selectionSet) {
        this.buttons.inert = true;
        this.fetching = this.fetch();
        this.showProblem();
      }
    });
  }

  async focus(): Promise<void> {
    await this.fetching;
    this.buttons.querySelector("button")?.focus();
  }

  showProblem(): void {
    const { view } = this.document;
    const { from, to } = view.state.selection.main;
    const here: HTMLElement[] = [];
    let elsewhere = 0;
    forEachDiagnostic(view.state, ({ severity, message }, start, end) => {
      if (start <= to && from <= end) {
        here.push(element("span", { class: severity }, message));
      } else if (severity === "error" || severity === "warning") {
        elsewhere++;
      }
    });
    const show = button(`Show ${plural(elsewhere, "problem")}`, () => (view.focus(), nextDiagnostic(view)), {
      class: "error",
    });
    this.problem.replaceChildren(...(here.length > 0 ? here : elsewhere > 0 ? [show] : []));
  }

  private async fetch(): Promise<void> {
    const signal = this.nextSignal();
    // Fill is asked for at once, since the preview of a board with many `?` keeps the server busy.
    const isBlank = /\?.*\?/.test(this.document.text.line(this.document.cursor.line + 1).text);
    await new Promise((resolve) => setTimeout(resolve, isBlank ? 0 : PAUSE));
    const params = {
      range: rangeOf(this.document.text, this.document.view.state.selection.main),
      context: { diagnostics: [] },
    };
    const actions = signal.aborted
      ? undefined
      : await this.document.ask<CodeAction[]>("textDocument/codeAction", params, signal);
    if (actions) {
      // The bar at the top has the pages.
      const own = actions.filter(({ command }) => !PAGE_COMMANDS.has(command?.command ?? ""));
      this.buttons.replaceChildren(
        ...own.map((action) => button(action.title, () => this.run(action), { class: action.kind ?? "" })),
      );
      this.buttons.inert = false;
    }
  }

  private run({ edit, command }: CodeAction): void {
    if (edit) {
      this.document.applyEdit(edit);
    } else if (command) {
      this.document.client
        .request("workspace/executeCommand", command)
        .catch((error: Error) => this.onError(error.message));
    }
    this.document.view.focus();
  }
}
