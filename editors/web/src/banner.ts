// The line under the bar, for what the user should know about the open puzzle.

import { download } from "./dialogs";
import type { Current } from "./storage/current";
import type { Puzzles } from "./storage/puzzles";

export class Banner {
  readonly element = element("div", { class: "banner", role: "status", hidden: "" });
  private shown = "";
  /** The folder of the last open puzzle that was kept. */
  private wasKept = "";

  constructor(private readonly puzzles: Puzzles) {}

  update(current: Current, wantsLists: boolean): void {
    const [unsaved] = this.puzzles.unsaved.has(current.name) ? [current.name] : this.puzzles.unsaved.keys();
    if (unsaved !== undefined) {
      const save = (): void => download(`${unsaved}.boggle`, this.puzzles.get(unsaved)?.text ?? "");
      this.show(
        "error",
        say("{} is not saved, since {}. Download it before you close this page.", unsaved, this.puzzles.refusal),
        say("Download It"),
        save,
      );
    } else if (current.isFromLink && wantsLists) {
      this.show(
        "note",
        say("This puzzle came from a link, so it cannot read your word lists."),
        say("Let It Read Them"),
        () => current.allowLists(),
      );
    } else if (!current.isKept && current.isFromLink) {
      this.show(
        "note",
        say("Somebody shared this puzzle. It joins yours when you change it."),
        say("Keep a Copy"),
        () => current.keep(),
      );
    } else if (!current.isKept && this.wasKept === current.folder) {
      this.show("note", say("This puzzle is no longer among those that this browser keeps."), say("Keep It"), () =>
        current.keep(),
      );
    } else {
      this.element.hidden = true;
    }
    this.wasKept = current.isKept ? current.folder : this.wasKept;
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
