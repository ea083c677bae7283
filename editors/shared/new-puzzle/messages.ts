// The request `boggle/newPuzzle` and its reply.

export interface Order {
  rules: string;
  words: string;
  spangram: string;
  size: string;
  shape: string;
  from: string;
  /** Settings for the top of the file. A blank one is left out. */
  settings: { title: string } & Record<string, string>;
  count: number;
  sample?: boolean;
  seed: number;
}

export interface Made {
  text: string;
  /** How many groups of words there are. Each gets `count` boards. */
  lists: number;
  board: { columns: number; tiles: (string | null)[]; svg: string };
}

export type Reply = (Made | { refusal: string }) & { notes: string[] };

/** A file's name without its ending: the title, or `winter-snow` after the first words, or `big-puzzle`. */
export function nameFor({ settings, words, rules }: Order): string {
  const parts = (text: string): string[] | null => text.toLowerCase().match(/[\p{L}\p{M}\d]{1,20}/gu);
  const first = parts(settings.title)?.slice(0, 5) ?? parts(words)?.slice(0, 2) ?? [rules];
  return (first.length > 1 ? first : [...first, "puzzle"]).join("-");
}
