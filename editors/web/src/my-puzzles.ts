// My Puzzles: what the browser keeps, and the way in and out for files.

import { readText } from "../../shared/text-file";
import { ask, download, showPanel } from "./dialogs";
import type { Current } from "./storage/current";
import { type Lists, MOST_BYTES } from "./storage/lists";
import type { Puzzles } from "./storage/puzzles";

export class MyPuzzles {
  private dialog: HTMLDialogElement | undefined;
  private readonly content = element("div", { class: "shelves" });

  /** `report` is for when the dialog is closed, and `onRemoval` for when the open puzzle has gone. */
  constructor(
    private readonly current: Current,
    private readonly puzzles: Puzzles,
    private readonly lists: Lists,
    private readonly report: (message: string, kind: "note" | "error") => void,
    private readonly onRemoval: () => void,
  ) {
    addEventListener("storage", () => this.dialog?.open && void this.draw());
  }

  async show(): Promise<void> {
    await this.draw();
    this.dialog = showPanel("My Puzzles", "files", this.content);
  }

  /** A `.boggle` file is a puzzle, and any other is a list. */
  async take(files: File[]): Promise<void> {
    const messages: [string, "note" | "error"][] = [];
    for (const file of files) {
      try {
        if (/\.boggle$/i.test(file.name)) {
          this.current.add(
            file.name.replace(/\.boggle$/i, "") || "Puzzle",
            await readText(file, MOST_BYTES, "Save it as UTF-8."),
          );
        } else if (
          !(await this.lists.names()).includes(file.name.normalize()) ||
          (await ask(`Replace the list ${file.name}?`, "Replace"))
        ) {
          await this.lists.add(file);
          messages.push([`${file.name} is added. A puzzle can now name it after include =.`, "note"]);
        }
      } catch (error) {
        messages.push([(error as Error).message, "error"]);
      }
    }
    this.dialog?.close();
    messages.forEach(([message, kind]) => this.report(message, kind));
  }

  private async draw(): Promise<void> {
    const puzzles = this.puzzles.names().map((name) => {
      const open = button(name, () => (this.current.open(name), this.dialog?.close()), { class: "name" });
      // Another tab may rename or delete it before this one hears of that.
      const listed = this.puzzles.get(name)?.text ?? "";
      const save = (): void => download(`${name}.boggle`, this.puzzles.get(name)?.text ?? listed);
      return this.row(name, open, save, () => {
        this.puzzles.remove(name);
        if (name === this.current.name && this.current.isKept) {
          this.onRemoval();
        }
      });
    });
    const lists = (await this.lists.names()).map((name) => {
      const save = (): void => void this.lists.bytesOf(name).then((bytes) => bytes && download(name, bytes));
      return this.row(name, element("span", { class: "name" }, name), save, () => this.lists.remove(name));
    });
    const chooser = element("input", { type: "file", multiple: "", hidden: "" });
    chooser.addEventListener("change", () => void this.take([...(chooser.files ?? [])]));
    const shelf = (title: string, rows: HTMLElement[], none: string): HTMLElement =>
      element(
        "section",
        {},
        element("h2", {}, title),
        rows.length > 0 ? element("ul", {}, ...rows) : element("p", {}, none),
      );
    this.content.replaceChildren(
      shelf("Puzzles", puzzles, "A puzzle is kept here as soon as you make or change one."),
      shelf("Word lists", lists, "Add a list, or a Hunspell .aff with its .dic, and include finds it by name."),
      element("p", {}, "They are kept only in this browser, so download any that you would hate to lose."),
      element(
        "footer",
        {},
        element("a", { href: "notices.txt", target: "_blank" }, "Licences"),
        button("Empty Puzzle", () => (this.current.add("Untitled", ""), this.dialog?.close())),
        button("Open Files…", () => chooser.click(), { class: "main" }),
        chooser,
      ),
    );
  }

  private row(name: string, label: HTMLElement, save: () => void, remove: () => unknown): HTMLElement {
    const removeIfSure = async (): Promise<void> => {
      if (await ask(`Delete ${name} from this browser? That cannot be undone.`, "Delete")) {
        await remove();
        await this.draw();
      }
    };
    return element(
      "li",
      {},
      label,
      button("Download", save, { "aria-label": `Download ${name}` }),
      button("Delete", () => void removeIfSure(), { "aria-label": `Delete ${name}` }),
    );
  }
}
