// A board whose letters are typed straight into its tiles.

import { keepingKeyboard } from "../task";

export interface Tile {
  /** Empty until it is typed, and a dot for a hole. */
  letter: string;
  mark: string;
}

const HOLE = ".";
/** A phone sends no Backspace for an empty box, so this stands before what is typed. */
const PADDING = " ".repeat(64);
/** All that the board needs in order to draw paths. */
const NO_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"><g class="grid"><g class="letters"/></g></svg>';

export const written = ({ letter, mark }: Tile): string => (mark && letter !== HOLE ? `${letter}:${mark}` : letter);

export class Tiles {
  readonly element: HTMLElement;
  readonly board = new BoardView(true);
  /** The last is for a hole. */
  readonly marks = ["DL", "TL", "DW", "TW", HOLE].map((mark) => this.markButton(mark));
  all: Tile[] = [];
  side = 0;
  private readonly keys = element("input", {
    "aria-label": say("The board's letters"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  /** The tile that the next letter goes to, and the one that a mark goes to. */
  private cursor = 0;
  private last = 0;
  private typed = "";

  constructor(private readonly onChange: () => void) {
    this.element = element("div", { class: "typed-board" }, this.board.element, this.keys);
    this.keys.addEventListener("input", () => this.take());
    this.board.element.addEventListener("click", (event) => {
      const cell = this.board.cellOf(event);
      return cell >= 0 && this.focus(cell);
    });
  }

  get isFull(): boolean {
    return this.all.every(({ letter }) => letter !== "");
  }

  /** `tiles` are as a row of a document has them. */
  reset(side: number, tiles: string[] = []): void {
    this.side = side;
    this.all = Array.from({ length: side * side }, (_, cell) => {
      const [, letter = "", mark = ""] = /^(\.|\p{L}\p{M}*|)(?::([DT][LW]))?$/u.exec(tiles[cell] ?? "") ?? [];
      return { letter, mark };
    });
    this.cursor = this.last = Math.max(
      0,
      this.all.findIndex(({ letter }) => letter === ""),
    );
    this.draw();
  }

  focus(cell = this.cursor): void {
    this.cursor = this.last = Math.min(cell, this.all.length - 1);
    this.keys.value = this.typed = PADDING;
    this.keys.focus({ preventScroll: true });
    this.keys.setSelectionRange(PADDING.length, PADDING.length);
    this.drawCursor();
  }

  private markButton(mark: string): HTMLElement {
    const made = button(mark === HOLE ? say("Hole") : mark, () => this.toggle(mark), { "data-mark": mark });
    made.hidden = mark !== HOLE;
    return keepingKeyboard(made);
  }

  /** Gives a mark to the tile that was typed or tapped last, or takes it off. A hole takes the next empty tile. */
  private toggle(mark: string): void {
    const isNext = mark === HOLE && this.all[this.cursor]?.letter === "";
    const tile = this.all[isNext ? this.cursor : this.last];
    if (isNext) {
      this.put(HOLE);
    } else if (tile && mark === HOLE) {
      tile.letter = tile.letter === HOLE ? "" : HOLE;
    } else if (tile) {
      tile.mark = tile.mark === mark ? "" : mark;
    }
    this.draw();
    this.onChange();
  }

  /** `shown` has the tiles as the server reads them, where Q may be Qu. */
  draw(shown?: Drawing): void {
    const labels = this.all.map(({ letter }, cell) => shown?.tiles[cell] ?? letter.replace(HOLE, ""));
    this.board.draw({ columns: this.side, tiles: labels, corners: shown?.corners }, NO_PICTURE).drawPaths([]);
    this.board.tiles.forEach((face, cell) => {
      const { letter = "", mark = "" } = this.all[cell] ?? {};
      const value = letter === HOLE || letter === "" ? "" : String(shown?.corners?.[cell]?.[1] ?? "");
      face.replaceChildren(element("b", {}, labels[cell] ?? ""), element("small", {}, value));
      face.dataset.mark = letter === HOLE ? "" : mark;
      face.classList.toggle("gap", letter === HOLE);
    });
    this.drawCursor();
  }

  private drawCursor(): void {
    this.board.mark("next", [this.cursor]);
    this.board.mark("last", [this.last]);
    const tile = this.all[this.last];
    const own = tile?.letter === HOLE ? HOLE : tile?.mark;
    this.marks.forEach((mark) => mark.setAttribute("aria-pressed", String(mark.dataset.mark === own)));
  }

  /** A phone's keyboard may rewrite all that was typed, so only the difference counts. */
  private take(): void {
    const [before = [], after = []] = [this.typed, this.keys.value].map(
      (text) => text.normalize().match(/[ .]|\p{L}\p{M}*/gu) ?? [],
    );
    const same = [...before, ""].findIndex((letter, at) => letter !== after[at]);
    const wasFull = this.isFull;
    before.slice(same).forEach(() => this.takeBack());
    after
      .slice(same)
      .forEach((letter) => letter !== " " && this.put(letter.toLocaleUpperCase().slice(0, letter.length)));
    this.typed = this.keys.value;
    this.draw();
    // The keyboard would hide the words.
    if (this.isFull && !wasFull && matchMedia("(pointer: coarse)").matches) {
      this.keys.blur();
    }
    this.onChange();
  }

  private put(letter: string): void {
    const tile = this.all[this.cursor];
    if (tile) {
      tile.letter = letter;
      this.last = this.cursor++;
    }
  }

  private takeBack(): void {
    const isOnLetter = this.cursor === this.last && this.all[this.cursor]?.letter !== "";
    this.cursor = this.last = isOnLetter ? this.cursor : Math.max(0, this.cursor - 1);
    this.all[this.cursor] = { letter: "", mark: "" };
  }
}
