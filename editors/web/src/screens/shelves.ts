// What the browser keeps, and the way in and out for files.

import { readText } from "../../../shared/text-file";
import { go, linkOf } from "../address";
import { ask, complain, download, notify } from "../dialogs";
import { backUp, isBackup, restore } from "../storage/backup";
import { toBase64 } from "../storage/base64";
import { type Lists, MOST_BYTES } from "../storage/lists";
import type { Puzzles } from "../storage/puzzles";
import { AT_THE_TABLE } from "./table/screen";

export class Shelves {
  readonly element = element("div", { class: "shelves" });

  constructor(
    private readonly puzzles: Puzzles,
    private readonly lists: Lists,
  ) {
    addEventListener("storage", () => this.element.isConnected && void this.draw());
  }

  /** A `.boggle` file is a puzzle, and any other is a list, unless Download All wrote it. */
  async take(files: File[]): Promise<void> {
    let opened: string | undefined;
    for (const file of files) {
      try {
        if (/\.boggle$/i.test(file.name)) {
          const text = await readText(file, MOST_BYTES, say("Save it as UTF-8."));
          opened = this.puzzles.freeName(file.name.replace(/\.boggle$/i, "") || "Puzzle");
          this.puzzles.put(opened, text, false);
        } else if (await isBackup(file)) {
          await this.restore(file);
        } else if (/\.(xlsx|xlsm|ods)$/i.test(file.name)) {
          notify(say("To hide the words of {}, choose Make a Puzzle and then Open a Spreadsheet.", file.name));
        } else if (await this.addList(file)) {
          notify(say("{} is added. A puzzle can now name it after include =.", file.name));
        }
      } catch (error) {
        complain(error);
      }
    }
    await this.draw();
    if (opened !== undefined) {
      go({ puzzle: opened });
    }
  }

  async draw(): Promise<void> {
    const lists = (await this.lists.names()).map((name) => {
      const save = (): void => void this.lists.bytesOf(name).then((bytes) => bytes && download(name, bytes));
      return this.row(name, element("span", { class: "name" }, name), save, () => this.lists.remove(name));
    });
    const puzzles = this.puzzles.names().map((name) => {
      // Another tab may rename or delete it before this one hears of that.
      const listed = this.puzzles.get(name);
      const day = new Date(listed?.changed ?? 0).toLocaleDateString(undefined, { dateStyle: "medium" });
      const href = linkOf(listed?.text.startsWith(AT_THE_TABLE) ? { game: name, left: "0" } : { puzzle: name });
      const open = element("a", { href, class: "name" }, name, element("small", {}, day));
      const save = (): void => download(`${name}.boggle`, (this.puzzles.get(name) ?? listed)?.text ?? "");
      return this.row(name, open, save, () => this.puzzles.remove(name));
    });
    const chooser = element("input", { type: "file", multiple: "", hidden: "" });
    chooser.addEventListener("change", () => void this.take([...(chooser.files ?? [])]));
    const saveAll = async (): Promise<void> => download("boggle-studio.json", await backUp(this.puzzles, this.lists));
    const shelf = (title: string, rows: HTMLElement[]): HTMLElement[] =>
      rows.length > 0 ? [element("h2", {}, title), element("ul", {}, ...rows)] : [];
    const isEmpty = puzzles.length + lists.length === 0;
    this.element.replaceChildren(
      ...shelf(say("Your puzzles"), puzzles),
      ...shelf(say("Your word lists"), lists),
      element(
        "p",
        {},
        isEmpty
          ? say("The puzzles that you make will be here.")
          : say(
              "They are kept only in this browser. Download All makes one file, from which Open Files brings them back.",
            ),
      ),
      element(
        "footer",
        {},
        button(say("Open Files…"), () => chooser.click()),
        button(say("Write as Text"), () => go({ text: "" })),
        isEmpty ? "" : button(say("Download All"), () => void saveAll().catch(complain)),
        element("a", { href: "notices.txt", target: "_blank" }, say("Licences")),
        chooser,
      ),
    );
  }

  private async restore(file: File): Promise<void> {
    const { added, lists } = await restore(file, this.puzzles);
    let addedLists = 0;
    for (const list of lists) {
      addedLists += Number(await this.addList(list));
    }
    const restored = say(
      "Restored what this browser lacked: {}, {}.",
      say("{} puzzle|{} puzzles", added),
      say("{} list|{} lists", addedLists),
    );
    const unsaved = say("They last only until you close this page, since {}.", this.puzzles.refusal);
    notify(
      this.puzzles.unsaved.size > 0 ? `${restored} ${unsaved}` : restored,
      this.puzzles.unsaved.size > 0 ? "error" : "note",
    );
  }

  /** Resolves to whether anything changed. */
  private async addList(file: File): Promise<boolean> {
    const old = await this.lists.bytesOf(file.name.normalize());
    const isSame = old?.byteLength === file.size && (await toBase64(old)) === (await toBase64(file));
    const isWanted = !old || (!isSame && (await ask(say("Replace the list {}?", file.name), say("Replace"))));
    if (isWanted) {
      await this.lists.add(file);
    }
    return isWanted;
  }

  private row(name: string, label: HTMLElement, save: () => void, remove: () => unknown): HTMLElement {
    const removeIfSure = async (): Promise<void> => {
      if (await ask(say("Delete {} from this browser? That cannot be undone.", name), say("Delete"))) {
        await remove();
        await this.draw();
      }
    };
    return element(
      "li",
      {},
      label,
      button(say("Download"), save, { "aria-label": say("Download {}", name) }),
      button(say("Delete"), () => void removeIfSure(), { "aria-label": say("Delete {}", name) }),
    );
  }
}
