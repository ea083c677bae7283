// Asks the server for the board at the cursor. A chosen tile lasts until the cursor is at another board.

import type { Board, ToPage } from "./messages";

export interface Answer {
  version: number;
  board: Board | null;
}

export class Follower {
  tile: number | undefined;
  private shown: string | undefined;

  /** `request` resolves to nothing if the text or the cursor has moved on. */
  async ask(uri: string, request: (tile?: number) => Promise<Answer | null | undefined>): Promise<ToPage> {
    const answer = await request(this.tile);
    if (answer === undefined) {
      return { kind: "waiting" };
    } else if (!answer?.board) {
      return { kind: "note", note: "There is no board yet. Type a few rows of letters to make one." };
    }
    const { board, version } = answer;
    const before = this.shown;
    this.shown = `${board.index} ${uri}`;
    if (before !== this.shown && this.tile !== undefined) {
      this.tile = undefined;
      return this.ask(uri, request);
    }
    return { kind: "board", board, version };
  }
}
