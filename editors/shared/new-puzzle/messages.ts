// The request `boggle/newPuzzle` and its reply.

export interface Order {
  rules: string;
  words: string;
  spangram: string;
  title: string;
  size: string;
  directions: string;
  count: number;
  seed: number;
}

export interface Made {
  text: string;
  board: { columns: number; tiles: (string | null)[] };
}

export type Reply = (Made | { refusal: string }) & { notes: string[] };

/** A file's name without its ending: the title, or `winter-snow` after the first words, or `big-puzzle`. */
export function nameFor({ title, words, rules }: Order): string {
  const parts = (text: string): string[] | null => text.toLowerCase().match(/[\p{L}\p{M}\d]{1,20}/gu);
  const first = parts(title)?.slice(0, 5) ?? parts(words)?.slice(0, 2) ?? [rules];
  return (first.length > 1 ? first : [...first, "puzzle"]).join("-");
}
