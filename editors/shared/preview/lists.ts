// The lists under the preview's board: its words, and the letters that a tile could have.

import type { Letter, Word } from "./messages";
import { plural } from "../plural";

export function wordGroups(words: Word[], hasValues: boolean, choose: (word: Word) => void): HTMLElement[] {
  const group = (title: string, members: Word[]): HTMLElement[] => {
    const buttons = members.map((word) =>
      button(word.word, () => choose(word), { class: "word", title: plural(word.points, "point") }),
    );
    buttons.forEach((made, at) =>
      made.append(...(hasValues ? [" ", element("b", {}, String(members[at]?.points))] : [])),
    );
    return members.length > 0
      ? [element("section", {}, element("h3", {}, title, " ", element("span", {}, `(${members.length})`)), ...buttons)]
      : [];
  };
  const others = words.filter((word) => !word.claimed);
  const required = others.filter((word) => !word.bonus);
  return [
    ...group(
      "Claimed",
      words.filter((word) => word.claimed),
    ),
    ...(hasValues
      ? group("Best first", required)
      : [...byLength(required)].flatMap(([length, members]) => group(plural(length, "letter"), members))),
    ...group(
      "Bonus",
      others.filter((word) => word.bonus),
    ),
  ];
}

export function letterChoices(letters: Letter[], choose: (letter: Letter) => void): HTMLElement[] {
  const choice = (letter: Letter): HTMLElement => {
    const loss = letter.loses === null ? "" : `, and loses ${letter.loses}`;
    const label = `${letter.letter} scores ${plural(letter.score, "point")}${loss}`;
    const made = button("", () => choose(letter), {
      class: letter.gain > 0 ? "letter better" : "letter",
      title: label,
      "aria-label": label,
    });
    made.append(element("b", {}, letter.letter), element("span", {}, `${letter.score}${loss && "*"}`));
    return made;
  };
  const footnote = letters.some(({ loses }) => loses !== null)
    ? " With a *, a word that you wrote leaves the board."
    : "";
  return [
    element("p", {}, `Each letter shows what the board would score.${footnote}`),
    element("div", { class: "choices" }, ...letters.map(choice)),
  ];
}
