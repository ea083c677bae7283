// The open puzzle. Each change is kept at once, and another tab's changes to it are taken in.

import { FROM_A_LINK, OWN } from "./lists";
import type { Puzzles } from "./puzzles";

export class Current {
  name = "";
  text = "";
  isFromLink = false;
  /** The folder in which the server knows it. Each puzzle that is opened gets a new one. */
  folder = "";
  /** The text as this tab last read or wrote it. An example or a shared puzzle has none until it is changed. */
  private kept: string | undefined;
  private opened = 0;
  private readonly watchers: ((note?: string) => void)[] = [];

  constructor(private readonly puzzles: Puzzles) {
    addEventListener("storage", () => this.takeIn());
    addEventListener("pageshow", () => this.takeIn());
    addEventListener("beforeunload", (event) => puzzles.unsaved.size > 0 && event.preventDefault());
  }

  get isKept(): boolean {
    return this.kept !== undefined;
  }

  /** It is called after any change, perhaps with a note for the user. */
  watch(watcher: (note?: string) => void): void {
    this.watchers.push(watcher);
  }

  /** Returns false if there is no such puzzle. */
  open(name: string): boolean {
    const kept = this.puzzles.get(name);
    if (kept) {
      this.show(name, kept.text, kept.isFromLink, kept.text);
    }
    return kept !== undefined;
  }

  /** Shows a text without keeping it. */
  show(name: string, text: string, isFromLink: boolean, kept?: string): void {
    [this.name, this.text, this.isFromLink, this.kept] = [name, text, isFromLink, kept];
    this.folder = `${isFromLink ? FROM_A_LINK : OWN}${++this.opened}/`;
    this.tell();
  }

  /** No other puzzle is ever replaced, nor a change from another tab that this one has not seen. */
  keep(text = this.text): void {
    const stored = this.puzzles.get(this.name)?.text;
    const wasOvertaken = this.isKept && stored !== undefined && stored !== this.kept;
    if (!this.isKept || wasOvertaken) {
      this.name = this.puzzles.freeName(this.name);
    }
    this.text = this.kept = text;
    this.puzzles.put(this.name, text, this.isFromLink);
    this.tell(
      wasOvertaken ? say("Another tab changed this puzzle too, so yours is now called {}.", this.name) : undefined,
    );
  }

  rename(wanted: string): void {
    const before = this.isKept ? this.name : undefined;
    if (wanted === "" || wanted === before) {
      return;
    } else if (before === undefined && this.text === "") {
      this.name = wanted;
      return this.tell();
    }
    [this.name, this.kept] = [wanted, undefined];
    this.keep();
    if (before !== undefined && (!this.puzzles.unsaved.has(this.name) || this.puzzles.unsaved.has(before))) {
      this.puzzles.remove(before);
      this.tell();
    }
  }

  allowLists(): void {
    this.isFromLink = false;
    this.keep();
    this.open(this.name);
  }

  private tell(note?: string): void {
    this.watchers.forEach((watcher) => watcher(note));
  }

  private takeIn(): void {
    const stored = this.puzzles.get(this.name);
    if (!this.isKept || stored?.text === this.kept) {
      return;
    } else if (stored && stored.isFromLink !== this.isFromLink) {
      this.open(this.name);
    } else {
      [this.text, this.kept] = [stored?.text ?? this.text, stored?.text];
      this.tell();
    }
  }
}
