// The preview: the board, and under it either all its words or what concerns one tile.

import { letterChoices, wordGroups } from "./lists";
import type { Board, Edits, FromPage, ToPage, Word } from "./messages";
import { type PictureOwner, pictureTools } from "./pictures";

export class PreviewView {
  readonly element: HTMLElement;
  private readonly board = new BoardView(true);
  private readonly heading = element("h1");
  private readonly summary = element("p", { class: "summary" });
  private readonly details = element("div", { class: "details" });
  private readonly tools: HTMLElement;
  private readonly pictures: HTMLElement;
  private shown: { board: Board; version: number } | undefined;
  private chosenWord: string | undefined;

  /** `tools` are the editor's own buttons, which show while there is a board. */
  constructor(
    private readonly post: (message: FromPage) => void,
    pictures: PictureOwner,
    tools: HTMLElement[] = [],
  ) {
    this.tools = element("div", { class: "tools", hidden: "" }, ...tools);
    const header = element("header", {}, this.heading, this.tools);
    this.pictures = pictureTools(pictures, () => this.shown?.board);
    const parts = [header, this.summary, this.board.element, this.details, this.pictures];
    this.element = element("section", { class: "preview", "aria-label": "Preview" }, ...parts);
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.chooseTile(undefined));
    this.board.element.addEventListener("click", (event) => {
      const cell = this.board.cellOf(event);
      if (cell >= 0) {
        this.chooseTile(cell === this.shown?.board.tile?.cell ? undefined : cell);
      }
    });
  }

  receive(message: ToPage): void {
    this.element.classList.toggle("waiting", message.kind === "waiting");
    if (message.kind === "waiting") {
      return;
    }
    const isSame = message.kind === "board" && JSON.stringify(message.board) === JSON.stringify(this.shown?.board);
    if (isSame && this.shown) {
      this.shown.version = message.version;
      return;
    }
    this.shown = message.kind === "board" ? message : undefined;
    const board = this.shown?.board;
    this.heading.textContent = board?.heading ?? "";
    this.summary.textContent = message.kind === "note" ? message.note : message.board.summary;
    this.tools.hidden = this.pictures.hidden = !board;
    this.board
      .draw(board ?? { columns: 1, tiles: [] }, board?.svg ?? "")
      .mark("chosen", board?.tile ? [board.tile.cell] : []);
    this.board.element.hidden = !board?.tiles.length;
    this.details.replaceChildren(...(board ? this.describe(board) : []));
    this.drawChosenWord();
  }

  private describe({ tile, tiles, words, corners }: Board): HTMLElement[] {
    const groups = (some: Word[]): HTMLElement[] =>
      wordGroups(some, corners !== undefined, (word) => this.chooseWord(word));
    if (tile === null) {
      const lead = element("p", {}, "Choose a word to see its path, or a tile to change it.");
      return words.length > 0 ? [lead, ...groups(words)] : [];
    }
    const [row, column] = this.board.place(tile.cell);
    const back = button("All words", () => this.chooseTile(undefined));
    const using = words.filter((word) => word.usesTile);
    const isKnown = words.every((word) => word.usesTile !== null);
    const lead = using.length > 0 ? "These words can use this tile." : "No word uses this tile.";
    return [
      element("h2", {}, `${tiles[tile.cell]} at row ${row + 1}, column ${column + 1}`, back),
      element(
        "div",
        { class: "marks" },
        ...tile.marks.map(({ name, isSet, edits }) =>
          button(name, () => this.edit(edits), { "aria-pressed": String(isSet) }),
        ),
      ),
      ...(tile.note === null
        ? letterChoices(tile.letters, (letter) => this.edit(letter.edits))
        : [element("p", {}, tile.note)]),
      element("p", {}, isKnown ? lead : "This board has too many paths to list all the words of a tile."),
      ...groups(using),
    ];
  }

  private chooseTile(cell: number | undefined): void {
    this.post({ kind: "tile", cell });
  }

  private edit(edits: Edits): void {
    if (this.shown) {
      this.post({ kind: "edit", edits, version: this.shown.version });
    }
  }

  private chooseWord({ word }: Word): void {
    this.chosenWord = word === this.chosenWord ? undefined : word;
    this.drawChosenWord();
  }

  private drawChosenWord(): void {
    const path = this.shown?.board.words.find(({ word }) => word === this.chosenWord)?.path ?? [];
    this.board.drawPaths([{ path, kind: "arrows" }]);
    for (const word of this.details.querySelectorAll(".word")) {
      word.setAttribute("aria-pressed", String(word.firstChild?.textContent === this.chosenWord));
    }
  }
}
