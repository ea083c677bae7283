// The first screen: what people come to do, and their own puzzles.

import { linkOf } from "../address";

const TASKS = [
  ["make", "MAKE", "Make a Puzzle", "Turn your words into worksheets, a book or a game to send."],
  ["table", "PLAY", "Play at the Table", "Roll a board of Boggle, with three minutes on the clock."],
  ["solve", "FIND", "Solve a Board", "Type a board's letters, and see every word on it."],
] as const;

export function home(shelves: HTMLElement): HTMLElement {
  const tasks = TASKS.map(([task, word, title, about]) =>
    element(
      "a",
      { href: linkOf({ [task]: "" }), class: `task ${task}` },
      element("span", { class: "dice", "aria-hidden": "true" }, ...[...word].map((letter) => element("b", {}, letter))),
      element("strong", {}, title),
      element("span", {}, about),
    ),
  );
  return element(
    "main",
    { class: "home" },
    element("h1", {}, element("img", { src: "icon.svg", alt: "" }), "Boggle Studio"),
    element("p", {}, "Word puzzles for a class or a family. It is free, needs no account, and uploads nothing."),
    element("nav", { "aria-label": "Tasks" }, ...tasks),
    shelves,
  );
}
