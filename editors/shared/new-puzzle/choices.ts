// What the form's menus offer, in the reader's language.

import { capitalised, LANGUAGES } from "../speech";

export type Game = "word-search" | "boggle" | "strands";
type Choices = Record<string, string>;

export const BOGGLES = {
  boggle: "Boggle",
  big: "Big Boggle",
  "super-big": "Super Big Boggle",
  "word-hunt": "Word Hunt",
  ruzzle: "Ruzzle",
  "word-blitz": "Word Blitz",
  spellcast: "SpellCast",
};
export const SIZES: Record<Game, string[]> = {
  "word-search": [8, 10, 12, 15, 18, 20, 25].map((side) => `${side}x${side}`),
  boggle: [3, 4, 5, 6, 7, 8].map((side) => `${side}x${side}`),
  strands: ["5x5", "6x5", "6x6", "7x6", "8x6"],
};

export const games = (): Record<Game, { name: string; about: string; words: string }> => ({
  "word-search": {
    name: say("Word search"),
    about: say("Words in straight lines"),
    words: say("A phrase such as sea lion is one word."),
  },
  boggle: { name: "Boggle", about: say("Words along any path"), words: say("Leave it empty to roll the dice.") },
  strands: {
    name: "Strands",
    about: say("Every tile in one word"),
    words: say("With the spangram, 48 letters fill the usual board."),
  },
});

export const difficulties = (): Choices => ({
  easy: say("Easy: across and down"),
  medium: say("Medium: also diagonal"),
  hard: say("Hard: also backwards"),
});

export const shapes = (): Choices => ({
  "": say("Square"),
  circle: say("Circle"),
  heart: say("Heart"),
  star: say("Star"),
  diamond: say("Diamond"),
});

export const timers = (): Choices => ({
  "": say("None"),
  ...Object.fromEntries([1, 3, 5].map((count) => [`${count}:00`, say("{} minute|{} minutes", count)])),
});

/** For each setting of the paper. */
export const ofPaper = (): Record<
  "bank" | "book" | "paper" | "per-page" | "large-print" | "lower-case" | "font",
  Choices
> => ({
  bank: {
    "": say("Automatic"),
    words: say("The words"),
    clues: say("The clues"),
    both: say("The clues and a word bank"),
    none: say("Lines to write on"),
  },
  book: { "": say("Worksheets"), yes: say("A book with solutions") },
  paper: {
    "": say("A4 or Letter"),
    a4: "A4",
    letter: "Letter, 8.5 × 11 in",
    a5: "A5",
    "6x9": "6 × 9 in",
    "8x10": "8 × 10 in",
  },
  "per-page": { "": "1", "2": "2", "4": "4" },
  "large-print": { "": say("Ordinary"), yes: say("Large print") },
  "lower-case": { "": say("CAPITALS"), yes: say("lower case") },
  font: { "": say("Plain"), school: say("As children learn to write") },
});

export const nameOfLanguage = (tag: string, locale = tag): string =>
  new Intl.DisplayNames([locale], { type: "language" }).of(tag) ?? tag;

/** Each under its own name. English needs no setting. */
export const languages = (): Choices =>
  Object.fromEntries(LANGUAGES.map((code) => [code === "en" ? "" : code, capitalised(nameOfLanguage(code))]));

export const ownLanguage = (): string => (SPEECH.locale === "en" ? "" : SPEECH.locale);

export const options = (choices: Choices): HTMLOptionElement[] =>
  Object.entries(choices)
    .sort(([a], [b]) => Number(b === "") - Number(a === ""))
    .map(([value, label]) => element("option", { value }, label));

export const select = (choices: Choices): HTMLSelectElement => element("select", {}, ...options(choices));
