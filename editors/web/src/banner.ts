// The line under the bar, for what the user should know about the open puzzle.

import { download } from "./dialogs";
import type { Current } from "./storage/current";
import type { Puzzles } from "./storage/puzzles";

export class Banner {
  readonly element = element("div", { class: "banner", role: "status", hidden: "" });
  private shown = "";

  constructor(
    private readonly puzzles: Puzzles,
    private readonly startPuzzle: () => void,
  ) {}

  update(current: Current, wantsLists: boolean): void {
    const [unsaved] = this.puzzles.unsaved.has(current.name) ? [current.name] : this.puzzles.unsaved.keys();
    if (unsaved !== undefined) {
      const save = (): void => download(`${unsaved}.boggle`, this.puzzles.get(unsaved)?.text ?? "");
      this.show(
        "error",
        `${unsaved} is not saved, since ${this.puzzles.refusal}. Download it before you close this page.`,
        "Download It",
        save,
      );
    } else if (current.isFromLink && wantsLists) {
      this.show("note", "This puzzle came from a link, so it cannot read your word lists.", "Let It Read Them", () =>
        current.allowLists(),
      );
    } else if (current.isKept) {
      this.element.hidden = true;
    } else if (current.isFromLink) {
      this.show("note", "Somebody shared this puzzle. It joins yours when you change it.", "Keep a Copy", () =>
        current.keep(),
      );
    } else if (this.puzzles.names().length > 0) {
      this.show("note", "This puzzle is not among those that this browser keeps.", "Keep It", () => current.keep());
    } else {
      this.show(
        "note",
        "Welcome. Try changing this example, or turn your own words into worksheets.",
        "Start with My Words",
        this.startPuzzle,
      );
    }
  }

  private show(kind: string, message: string, label: string, act: () => void): void {
    this.element.hidden = false;
    if (message !== this.shown) {
      this.shown = message;
      this.element.className = `banner ${kind}`;
      this.element.replaceChildren(element("p", {}, message), button(label, act));
    }
  }
}
