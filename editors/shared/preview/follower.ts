// Asks the server for the board at the cursor. Choosing a tile puts the cursor on it, and it stays chosen until
// the cursor leaves, so that "this tile" in an action is the one that the preview shows.

import type { Board, Position, Range, ToPage } from "./messages";

export interface Answer {
  version: number;
  board: Board | null;
}

type Request = (tile?: number) => Promise<Answer | null | undefined>;

const isIn = ({ line, character }: Position, { start, end }: Range): boolean =>
  line === start.line && start.character <= character && character <= end.character;

export class Follower {
  private tile: number | undefined;
  /** The cursor has yet to go to the tile. */
  private isNew = false;
  private uri = "";

  constructor(private readonly moveCursor: (tile: Range) => void) {}

  choose(tile: number | undefined): void {
    [this.tile, this.isNew] = [tile, true];
  }

  /** `request` resolves to nothing if the text or the cursor has moved on. */
  async ask(uri: string, cursor: Position, request: Request): Promise<ToPage> {
    this.tile = uri === this.uri ? this.tile : undefined;
    this.uri = uri;
    const answer = await request(this.tile);
    if (answer === undefined) {
      return { kind: "waiting" };
    } else if (!answer?.board) {
      return { kind: "note", note: "There is no board yet. Type a few rows of letters to make one." };
    }
    const { board, version } = answer;
    const wasNew = this.isNew;
    this.isNew = false;
    if (board.tile && !isIn(cursor, board.tile.range)) {
      if (!wasNew) {
        this.tile = undefined;
        return this.ask(uri, cursor, request);
      }
      this.moveCursor(board.tile.range);
    }
    return { kind: "board", board, version };
  }
}
