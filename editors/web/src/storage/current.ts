// The puzzle in the editor. Each change is kept at once, and another tab's changes to it are taken in.

import type { Editor } from "../editor/editor";
import { FROM_A_LINK, OWN } from "./lists";
import { attempt, type Puzzles } from "./puzzles";

const OPEN_IN_THIS_TAB = "boggle-studio/1/open";

export class Current {
  name = "";
  isFromLink = false;
  /** The text as this tab last read or wrote it. An example or a shared puzzle has none until it is changed. */
  private kept: string | undefined;
  private isTakingIn = false;
  private opened = 0;

  constructor(
    private readonly editor: Editor,
    private readonly puzzles: Puzzles,
    private readonly onChange: (note?: string) => void,
  ) {
    editor.document.watch((update) => update?.docChanged && !this.isTakingIn && this.keep());
    addEventListener("storage", () => this.takeIn());
    addEventListener("pageshow", () => this.takeIn());
    addEventListener("beforeunload", (event) => puzzles.unsaved.size > 0 && event.preventDefault());
  }

  get text(): string {
    return this.editor.document.text.toString();
  }

  get isKept(): boolean {
    return this.kept !== undefined;
  }

  /** Opens the puzzle that this tab had, or the latest. Returns false if there is none. */
  resume(): boolean {
    const names = [attempt(() => sessionStorage.getItem(OPEN_IN_THIS_TAB)) ?? "", ...this.puzzles.names()];
    return names.some((name) => this.open(name));
  }

  open(name: string): boolean {
    const kept = this.puzzles.get(name);
    if (kept) {
      this.show(name, kept.text, kept.isFromLink);
      this.remember(kept.text);
    }
    return kept !== undefined;
  }

  /** Shows a text without keeping it. */
  show(name: string, text: string, isFromLink: boolean): void {
    [this.name, this.isFromLink, this.kept] = [name, isFromLink, undefined];
    this.editor.open(`${isFromLink ? FROM_A_LINK : OWN}${++this.opened}/puzzle.boggle`, text);
    this.onChange();
  }

  add(name: string, text: string): void {
    this.show(name, text, false);
    this.keep();
  }

  /** No other puzzle is ever replaced, nor a change from another tab that this one has not seen. */
  keep(): void {
    const stored = this.puzzles.get(this.name)?.text;
    const wasOvertaken = this.isKept && stored !== undefined && stored !== this.kept;
    if (!this.isKept || wasOvertaken) {
      this.name = this.puzzles.freeName(this.name);
    }
    const text = this.text;
    this.puzzles.put(this.name, text, this.isFromLink);
    this.remember(
      text,
      wasOvertaken ? `Another tab changed this puzzle too, so yours is now called ${this.name}.` : undefined,
    );
  }

  rename(wanted: string): void {
    const before = this.isKept ? this.name : undefined;
    if (wanted !== "" && wanted !== before) {
      [this.name, this.kept] = [wanted, undefined];
      this.keep();
      if (before !== undefined && (!this.puzzles.unsaved.has(this.name) || this.puzzles.unsaved.has(before))) {
        this.puzzles.remove(before);
      }
    }
    this.onChange();
  }

  allowLists(): void {
    this.isFromLink = false;
    this.keep();
    this.open(this.name);
  }

  private remember(text: string, note?: string): void {
    this.kept = text;
    attempt(() => sessionStorage.setItem(OPEN_IN_THIS_TAB, this.name));
    // The address of a shared puzzle would bring that back at the next reload.
    if (location.hash) {
      history.replaceState(null, "", location.pathname + location.search);
    }
    this.onChange(note);
  }

  private takeIn(): void {
    const stored = this.puzzles.get(this.name);
    if (!this.isKept || stored?.text === this.kept) {
      return;
    } else if (stored === undefined) {
      this.kept = undefined;
      this.onChange();
    } else if (stored.isFromLink !== this.isFromLink) {
      this.open(this.name);
    } else {
      const { document } = this.editor;
      const anchor = document.view.state.selection.main.head;
      this.isTakingIn = true;
      document.change({ from: 0, to: document.text.length, insert: stored.text });
      document.view.dispatch({ selection: { anchor: Math.min(anchor, document.text.length) } });
      this.isTakingIn = false;
      this.kept = stored.text;
    }
  }
}
