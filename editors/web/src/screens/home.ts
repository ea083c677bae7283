// The first screen: what people come to do, and their own puzzles.

import { go, linkOf } from "../address";

export function home(shelves: HTMLElement): HTMLElement {
  const all = [
    ["make", say("MAKE"), say("Make a Puzzle"), say("Turn your words into worksheets, a book or a game to send.")],
    ["roll", say("PLAY"), say("Play at the Table"), say("Roll a board of Boggle, with three minutes on the clock.")],
    ["solve", say("FIND"), say("Solve a Board"), say("Type a board's letters, and see every word on it.")],
  ] as const;
  const tasks = all.map(([task, word, title, about]) =>
    element(
      "a",
      { href: linkOf({ [task]: "" }), class: `task ${task}` },
      element("span", { class: "dice", "aria-hidden": "true" }, ...[...word].map((letter) => element("b", {}, letter))),
      element("strong", {}, title),
      element("span", {}, about),
    ),
  );
  // Following a link would take a moment, after which a phone shows no keyboard.
  tasks[2]?.addEventListener("click", (event) => (event.preventDefault(), go({ solve: "" })));
  return element(
    "main",
    { class: "home" },
    element("h1", {}, element("img", { src: "icon.svg", alt: "" }), "Boggle Studio"),
    element("p", {}, say("Word puzzles for a class or a family. It is free, needs no account, and uploads nothing.")),
    element("nav", { "aria-label": say("Tasks") }, ...tasks),
    shelves,
  );
}
