// What the server says about a board, and what an editor and its preview tell each other.

export interface Word {
  word: string;
  length: number;
  points: number;
  path: number[] | null;
  bonus: boolean;
  claimed: boolean;
  usesTile: boolean | null;
}

export interface Letter {
  letter: string;
  score: number;
  gain: number;
  loses: string | null;
  edits: { range: Record<"start" | "end", { line: number; character: number }>; newText: string }[];
}

export interface Board {
  index: number;
  heading: string;
  summary: string;
  columns: number;
  tiles: (string | null)[];
  corners?: [string, number][];
  svg: string;
  words: Word[];
  tile: { cell: number; letters: Letter[]; note: string | null } | null;
}

export type ToPage =
  { kind: "waiting" } | { kind: "note"; note: string } | { kind: "board"; board: Board; version: number };

export type FromPage = { kind: "tile"; cell: number | undefined } | { kind: "letter"; letter: Letter; version: number };

export type PictureAnswer = { svg: string } | { refusal: string };
