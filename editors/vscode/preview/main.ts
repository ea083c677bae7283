// The preview's page: the board, and under it either all its words or what concerns one tile.

import type { Board, FromPage, Letter, ToPage, Word } from "../src/preview-messages";
import { letterChoices, wordGroups } from "./lists";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const editor = acquireVsCodeApi();
const view = new BoardView(true);
const heading = element("h1");
const summary = element("p", { class: "summary" });
const details = element("div", { class: "details" });
const pageButtons = element(
  "div",
  { class: "pages" },
  button("Play", () => editor.postMessage({ kind: "page", view: "game" })),
  button("Print Worksheets", () => editor.postMessage({ kind: "page", view: "worksheets" })),
  button("Print Answers", () => editor.postMessage({ kind: "page", view: "answers" })),
);

let shown: { board: Board; version: number } | undefined;
let chosenWord: string | undefined;

function receive(message: ToPage): void {
  document.body.classList.toggle("waiting", message.kind === "waiting");
  if (message.kind === "waiting") {
    return;
  }
  const isSame = message.kind === "board" && JSON.stringify(message.board) === JSON.stringify(shown?.board);
  shown = message.kind === "board" ? message : undefined;
  if (isSame) {
    return;
  }
  const board = shown?.board;
  heading.textContent = board?.heading ?? "";
  summary.textContent = message.kind === "note" ? message.note : message.board.summary;
  pageButtons.hidden = !board;
  view.draw(board ?? { columns: 1, tiles: [] }).mark("chosen", board?.tile ? [board.tile.cell] : []);
  view.element.hidden = !board?.tiles.length;
  details.replaceChildren(...(board ? describe(board) : []));
  drawChosenWord();
}

function describe({ tile, tiles, words }: Board): HTMLElement[] {
  if (tile === null) {
    return words.length > 0
      ? [element("p", {}, "Choose a word to see its path, or a tile to change it."), ...wordGroups(words, chooseWord)]
      : [];
  }
  const [row, column] = view.place(tile.cell);
  const title = element(
    "h2",
    {},
    `${tiles[tile.cell]} at row ${row + 1}, column ${column + 1}`,
    button("All words", () => chooseTile(undefined)),
  );
  const using = words.filter((word) => word.usesTile);
  const isKnown = words.every((word) => word.usesTile !== null);
  const lead = using.length > 0 ? "These words can use this tile." : "No word uses this tile.";
  return [
    title,
    ...(tile.note === null ? letterChoices(tile.letters, chooseLetter) : [element("p", {}, tile.note)]),
    element("p", {}, isKnown ? lead : "This board has too many paths to list all the words of a tile."),
    ...wordGroups(using, chooseWord),
  ];
}

function chooseTile(cell: number | undefined): void {
  editor.postMessage({ kind: "tile", cell });
}

function chooseLetter(letter: Letter): void {
  if (shown) {
    editor.postMessage({ kind: "letter", letter, version: shown.version });
  }
}

function chooseWord({ word }: Word): void {
  chosenWord = word === chosenWord ? undefined : word;
  drawChosenWord();
}

function drawChosenWord(): void {
  view.drawPaths([{ path: shown?.board.words.find(({ word }) => word === chosenWord)?.path ?? [], kind: "traced" }]);
  details
    .querySelectorAll(".word")
    .forEach((word) => word.setAttribute("aria-pressed", String(word.textContent === chosenWord)));
}

view.element.addEventListener("click", (event) => {
  const cell = view.cellOf(event);
  if (cell >= 0) {
    chooseTile(cell === shown?.board.tile?.cell ? undefined : cell);
  }
});
addEventListener("keydown", (event) => event.key === "Escape" && chooseTile(undefined));
addEventListener("message", (event: MessageEvent<ToPage>) => receive(event.data));
pageButtons.hidden = true;
document.body.append(element("header", {}, heading, pageButtons), summary, view.element, details);
editor.postMessage({ kind: "ready" });
