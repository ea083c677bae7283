// The request `boggle/table` and its replies.

export interface Sheet {
  name: string;
  words: string[];
}

export interface TableWord {
  word: string;
  points: number;
  path: number[] | null;
  bonus: boolean;
  players: number[];
  isMatch: boolean;
}

export interface Table {
  round: number;
  seconds: number | null;
  board: Drawing & { svg: string };
  words: TableWord[];
  players: (Sheet & { points: number })[];
  standings: [string, number][];
  verdict: { word: string | null; message: string; path: number[]; couldCount: boolean } | null;
}

export type Written = { text: string } | { refusal: string };
