// The screen of one puzzle: its name, its two tabs, and what can be done with it.

import type { View } from "../../../shared/page";
import { address, go, linkOf, type Tab } from "../address";
import type { Client } from "../client";
import { complain, download, notify } from "../dialogs";
import { Mirror } from "../mirror";
import { pageOf, showPage } from "../pages";
import { showSharing } from "../share";
import type { Current } from "../storage/current";
import { attempt } from "../storage/puzzles";
import { FormTab } from "./form-tab";
import type { TextTab } from "./text-tab";
import { homeLink } from "./task";

const CHOSEN_TAB = "boggle-studio/1/tab";
const MADE = "# Made by boggle-lsp generate";

export class PuzzleScreen {
  readonly element: HTMLElement;
  private readonly name = element("textarea", { rows: "1", "aria-label": say("Name of the puzzle"), maxlength: "100" });
  /** Its style shows the name unseen, which gives the box its height. */
  private readonly nameBox = element("div", { class: "name" }, this.name);
  private readonly tabs = { form: this.tabButton("form", say("Form")), text: this.tabButton("text", say("Text")) };
  private readonly pane = element("div", { class: "pane" });
  private readonly mirror: Mirror;
  private readonly form: FormTab;
  private text: TextTab | undefined;
  private tab: Tab = "form";
  /** The folder of the puzzle whose name is in the box. */
  private named = "";

  constructor(
    private readonly client: Client,
    private readonly current: Current,
  ) {
    this.mirror = new Mirror(client, current);
    this.form = new FormTab(client, current, this.mirror);
    const output = (label: string, act: () => Promise<void> | void, attributes = {}): HTMLElement =>
      button(label, () => void this.whenReady(act).catch(complain), attributes);
    const save = (): void => download(`${current.name}.boggle`, current.text);
    this.element = element(
      "main",
      { class: "puzzle" },
      element(
        "header",
        {},
        homeLink(),
        this.nameBox,
        element("nav", { class: "tabs" }, this.tabs.form, this.tabs.text),
        output(say("Download"), save, { title: say("Download the .boggle file"), class: "quiet" }),
      ),
      this.pane,
      element(
        "footer",
        {},
        this.form.status,
        output(say("Print"), () => this.openPage("worksheets"), { class: "main" }),
        output(say("Print Answers"), () => this.openPage("answers")),
        output(say("Play"), () => this.openPage("game")),
        output(say("Share"), () => showSharing(client, this.mirror, current.name)),
      ),
    );
    this.name.addEventListener("input", () => (this.nameBox.dataset.name = this.name.value));
    this.name.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && (event.preventDefault(), this.name.blur()),
    );
    this.name.addEventListener("change", () => {
      current.rename(this.name.value.replace(/\s+/g, " ").trim());
      this.nameBox.dataset.name = this.name.value = current.name;
    });
    // The browser's own Print would give a picture of the studio.
    document.body.dataset.printing = say(
      "Cancel this, and choose Print at the foot of the studio. That gives you all the pages as a PDF.",
    );
    addEventListener("keydown", (event) => {
      if (event.key === "p" && (event.ctrlKey || event.metaKey) && this.element.isConnected) {
        event.preventDefault();
        this.whenReady(() => this.openPage("worksheets")).catch(complain);
      }
    });
    current.watch(() => this.follow());
  }

  /** Without a tab, it is the text for those who chose that last, and for a puzzle that was written as text. */
  async show(wanted: Tab | undefined): Promise<void> {
    const prefersText =
      attempt(() => localStorage.getItem(CHOSEN_TAB)) === "text" || !this.current.text.startsWith(MADE);
    const tab = (this.tab = wanted ?? (prefersText ? "text" : "form"));
    history.replaceState(null, "", linkOf({ ...Object.fromEntries(address()), tab }));
    Object.entries(this.tabs).forEach(([own, button]) => button.setAttribute("aria-pressed", String(own === tab)));
    this.element.dataset.tab = tab;
    if (tab === "text") {
      const { TextTab } = await import("./text-tab");
      this.text ??= new TextTab(this.client, this.current);
      this.text.element.lang = "en";
      return this.tab === "text" ? (this.put(this.text.element), this.text.show()) : undefined;
    }
    this.put(this.form.element);
    const refusal = await this.form.show();
    if (refusal !== undefined && this.tab === "form") {
      this.form.tell("");
      const reason = element("p", {}, say("This puzzle can only be changed as text, since {}.", refusal));
      this.put(element("div", { class: "only-text" }, reason, this.tabButton("text", say("Open the Text"))));
    } else if (this.current.text === "") {
      this.form.focus();
    }
  }

  private put(content: HTMLElement): void {
    if (this.pane.firstChild !== content) {
      this.pane.replaceChildren(content);
    }
  }

  private tabButton(tab: Tab, label: string): HTMLElement {
    return button(label, () => {
      attempt(() => localStorage.setItem(CHOSEN_TAB, tab));
      // What was just typed into the form belongs in the text.
      const isReady = this.form.element.isConnected ? this.form.settle() : Promise.resolve(true);
      void isReady.then(() => tab !== this.tab && go({ ...Object.fromEntries(address()), tab }));
    });
  }

  private follow(): void {
    // A name that is being typed is left alone, unless another puzzle has been opened under it.
    if (document.activeElement !== this.name || this.named !== this.current.folder) {
      this.nameBox.dataset.name = this.name.value = this.current.name;
    }
    const isSame = this.named === this.current.folder;
    this.named = this.current.folder;
    if (this.text?.element.isConnected) {
      this.text.show();
    } else if (isSame && this.form.element.isConnected) {
      void this.show("form");
    }
  }

  /** Nothing is handed out that lacks what the form says. */
  private async whenReady(act: () => Promise<void> | void): Promise<void> {
    if (!this.form.element.isConnected || (await this.form.settle())) {
      await act();
    } else if (this.form.status.textContent === "") {
      this.form.tell(say("Type or paste some words first."), "error");
    }
  }

  private async openPage(view: View): Promise<void> {
    const notes: string[] = [];
    const page = await pageOf(this.mirror, { view, allDays: true }, (note) => notes.push(note));
    if (typeof page === "string") {
      history.pushState(null, "");
      showPage(page, say("Back to the Studio"), () => history.back(), notes);
    } else if (page !== undefined) {
      const name = `${view === "answers" ? say("{} answers", this.current.name) : this.current.name}.pdf`;
      download(name, page);
      notify([say("{} is among your downloads. Open it to print it.", name), ...notes].join(" "));
    }
  }
}
