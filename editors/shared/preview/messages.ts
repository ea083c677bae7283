// What the server says about a board, and what an editor and its preview tell each other.

export interface Position {
  line: number;
  character: number;
}

export type Range = Record<"start" | "end", Position>;

export interface Word {
  word: string;
  length: number;
  points: number;
  path: number[] | null;
  bonus: boolean;
  claimed: boolean;
  usesTile: boolean | null;
}

export type Edits = { range: Range; newText: string }[];

export interface Letter {
  letter: string;
  score: number;
  gain: number;
  loses: string | null;
  edits: Edits;
}

export interface Mark {
  name: string;
  isSet: boolean;
  edits: Edits;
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
  tile: { cell: number; range: Range; letters: Letter[]; marks: Mark[]; note: string | null } | null;
}

export type ToPage =
  { kind: "waiting" } | { kind: "note"; note: string } | { kind: "board"; board: Board; version: number };

export type FromPage = { kind: "tile"; cell: number | undefined } | { kind: "edit"; edits: Edits; version: number };

export interface PictureOrder {
  board: number;
  answers: boolean;
  allowOutsideLists: boolean;
}

export type PictureAnswer = { svg: string } | { refusal: string; outside?: boolean };
