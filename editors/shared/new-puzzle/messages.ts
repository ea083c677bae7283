// The request `boggle/newPuzzle` and its reply.

export interface Order {
  rules: string;
  words: string;
  /** The roles of the list's columns, as in `group,word,clue`. If it is blank, their cells decide. */
  columns: string;
  wordsPerPuzzle?: number;
  spangram: string;
  size: string;
  shape: string;
  from: string;
  /** Settings for the top of the file. A blank one is left out. */
  settings: { title: string } & Record<string, string>;
  count: number;
  sample?: boolean;
  seed: number;
  /** The language of the notes and of a refusal. */
  locale: string;
  /** The document to change, in place of making a new one. */
  base?: { uri: string; text: string };
}

/** The reply to `boggle/form`. It has all the file's settings, and not just those of the form. */
export type Filled =
  { fields: Omit<Order, "seed" | "settings" | "locale"> & { settings: Record<string, string> } } | { refusal: string };

export interface Made {
  text: string;
  board: { columns: number; tiles: (string | null)[]; svg: string };
}

/** How far the boards are. `board` is one that has been made since the last step. */
export interface Step {
  percentage?: number;
  board?: Made["board"];
}

export interface ReadWord {
  column: number;
  word: string;
  clue: string;
  leftOut: boolean;
  lacksClue: boolean;
  /** A common word that it may be a slip for. */
  suggestion: string | null;
}

/** How the list was read. It has only the first rows. */
export interface Table {
  /** The user has to choose a role that is `null`. */
  columns: { heading: string; role: string | null }[];
  rows: { group: string; cells: string[]; words: ReadWord[] }[];
  words: number;
  clues: number;
}

/** `lists` counts the groups of words, each of which gets `count` boards. `language` is one whose capitals the words need. */
export type Reply = (Made | { refusal: string }) & {
  notes: string[];
  lists?: number;
  language?: string | null;
  table?: Table | null;
};

/** A file's name without its ending: the title, or `winter-snow` after the first words, or `big-puzzle`. */
export function nameFor({ settings, words, rules }: Order): string {
  const parts = (text: string): string[] | null => text.toLowerCase().match(/[\p{L}\p{M}\d]{1,20}/gu);
  const first = parts(settings.title)?.slice(0, 5) ?? parts(words)?.slice(0, 2) ?? [rules];
  return (first.length > 1 ? first : [...first, "puzzle"]).join("-");
}
