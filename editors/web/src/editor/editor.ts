// The text's pane: CodeMirror with the server's features, its tools above and its actions below.

import { defaultKeymap, history, historyKeymap, redo, undo } from "@codemirror/commands";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightSpecialChars,
  type KeyBinding,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { TextEdit } from "vscode-languageserver-protocol";

import type { Client } from "../client";
import { ActionStrip } from "./actions";
import { completion } from "./completion";
import { decorations } from "./decorations";
import { SyncedDocument } from "./document";
import { explain, hover } from "./hover";
import { showProblems } from "./problems";
import { rename } from "./rename";

export class Editor {
  readonly element: HTMLElement;
  readonly document: SyncedDocument;
  private readonly extensions: Extension;

  constructor(client: Client, onError: (message: string) => void) {
    const document = (this.document = new SyncedDocument(client));
    const strip = new ActionStrip(document, onError);
    const key = (name: string, act: () => unknown): KeyBinding => ({ key: name, run: (): boolean => (act(), true) });
    showProblems(document, () => strip.showProblem());
    this.extensions = [
      [history(), lineNumbers(), drawSelection(), highlightSpecialChars(), EditorView.lineWrapping],
      [decorations(document), hover(document), completion(document)],
      keymap.of([
        key("Mod-.", () => strip.focus()),
        key("F2", () => rename(document, onError)),
        key("Mod-s", () => document.finishTyping()),
        key("Shift-Alt-f", () => this.format()),
        { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "Puzzle text" }),
      // A dropped file is opened, and not pasted in.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    const tool = (label: string, act: (view: EditorView) => unknown, title = label): HTMLElement =>
      button(label, () => (document.view.focus(), void act(document.view)), { title });
    const tools = element(
      "div",
      { class: "tools" },
      tool("Undo", undo),
      tool("Redo", redo),
      tool("Tidy", () => this.format(), "Line up the tiles and the settings (Shift+Alt+F)"),
      tool("Rename", () => rename(document, onError), "Change the word at the cursor on all its boards (F2)"),
      tool("Explain", explain, "Say what is at the cursor (F1)"),
    );
    this.element = element(
      "section",
      { class: "editor", "aria-label": "Editor" },
      tools,
      document.view.dom,
      strip.element,
    );
    // There is no Save, so leaving the pane is what says that the text is finished.
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.element.contains(relatedTarget)) {
        document.finishTyping();
      }
    });
  }

  open(uri: string, text: string): void {
    this.document.open(uri, text, this.extensions);
  }

  private async format(): Promise<void> {
    const edits = await this.document.ask<TextEdit[]>("textDocument/formatting", {});
    this.document.apply(this.document.version, edits ?? []);
  }
}
