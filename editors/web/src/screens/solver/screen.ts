// Solve a Board: the letters of a game in progress, and its words one by one, the best first.

import { BOGGLES } from "../../../../shared/new-puzzle/choices";
import type { Answer } from "../../../../shared/preview/follower";
import type { Word } from "../../../../shared/preview/messages";
import { linkOf } from "../../address";
import type { Client } from "../../client";
import { latestOnly } from "../../latest";
import { Mirror } from "../../mirror";
import { OWN } from "../../storage/lists";
import { homeLink, keptMenu, languageMenu, roll } from "../task";
import { Tiles, written } from "./tiles";

const GAMES = ["boggle", "word-hunt", "ruzzle", "word-blitz", "spellcast"] as const;
const SIZES = Object.fromEntries([3, 4, 5, 6].map((side) => [side, `${side} × ${side}`]));
const MOST_LISTED = 150;

export class SolverScreen {
  readonly element: HTMLElement;
  private readonly game = keptMenu(
    "solver-game",
    say("Game"),
    Object.fromEntries(GAMES.map((game) => [game, BOGGLES[game]])),
    "boggle",
  );
  private readonly size = keptMenu("solver-size", say("Size"), SIZES, "4");
  private readonly language = languageMenu("solver-language");
  private readonly tiles = new Tiles(() => void this.solve());
  private readonly best = element("p", { class: "best", role: "status" });
  private readonly next = button(say("Next"), () => this.showWord(this.at + 1), { class: "main" });
  private readonly list = element("div", { class: "chips" });
  private readonly source = { text: "", folder: `${OWN}solver/` };
  private readonly mirror: Mirror;
  private readonly nextSignal = latestOnly();
  /** The settings of the chosen game, and whether it has bonus squares. */
  private rules: Promise<{ head: string; hasMarks: boolean }> | undefined;
  private words: Word[] = [];
  private at = 0;

  constructor(private readonly client: Client) {
    this.mirror = new Mirror(client, this.source);
    const clear = button(say("Clear"), () => this.clear());
    this.element = element(
      "main",
      { class: "task-screen solver" },
      element("header", {}, homeLink(), this.game, this.size, this.language),
      element("div", { class: "stage" }, this.tiles.element),
      element(
        "div",
        { class: "side" },
        element("div", { class: "marks" }, ...this.tiles.marks),
        element("div", { class: "answer" }, this.best, this.next, clear),
        this.list,
      ),
    );
    this.size.addEventListener("change", () => this.clear());
    this.language.addEventListener("change", () => this.chooseRules(false));
    this.game.addEventListener("change", () => this.chooseRules(true));
  }

  /** It takes the keyboard at once, since a phone shows that only in answer to a tap. */
  show(tiles: string): void {
    const all = tiles.split(" ");
    this.size.value = String(Math.sqrt(all.length)) in SIZES ? String(Math.sqrt(all.length)) : this.size.value;
    this.tiles.reset(Number(this.size.value), all);
    if (!this.tiles.isFull) {
      this.tiles.focus();
    }
    this.chooseRules(false);
  }

  private clear(): void {
    this.tiles.reset(Number(this.size.value));
    this.tiles.focus();
    void this.solve();
  }

  private chooseRules(takesSize: boolean): void {
    const rolled = roll(this.client, this.game.value, { language: this.language.value, level: "all" });
    const rules = (this.rules = rolled.then(({ head, board }) => {
      const hasMarks = "corners" in board;
      if (rules === this.rules) {
        this.tiles.marks.slice(0, -1).forEach((mark) => (mark.hidden = !hasMarks));
        if (takesSize && board.columns !== this.tiles.side && this.tiles.all.every(({ letter }) => letter === "")) {
          this.size.value = String(board.columns);
          this.size.dispatchEvent(new Event("change"));
        }
      }
      return { head, hasMarks };
    }));
    rules.catch((error: Error) => rules === this.rules && this.tell(error.message));
    if (takesSize) {
      this.tiles.focus();
    }
    void this.solve();
  }

  private async solve(): Promise<void> {
    const [signal, { all, side, isFull }] = [this.nextSignal(), this.tiles];
    history.replaceState(null, "", linkOf({ solve: all.map(written).join(" ") }));
    this.tell(isFull ? "…" : say("Type the letters, row by row."));
    const rules = await this.rules?.catch((error: Error) => void (signal.aborted || this.tell(error.message)));
    if (!rules || signal.aborted) {
      return;
    }
    const faces = all.map(({ letter, mark }) => written({ letter: letter || ".", mark: rules.hasMarks ? mark : "" }));
    const rows = Array.from({ length: side }, (_, row) => faces.slice(row * side, (row + 1) * side).join(" "));
    this.source.text = `${rules.head}\n[board]\n${rows.join("\n")}\n`;
    const position = { line: 0, character: 0 };
    const answer = await this.mirror.ask<Answer>("boggle/preview", { position }, signal).catch(() => undefined);
    if (answer?.board && !signal.aborted) {
      this.tiles.draw(answer.board);
      this.words = isFull ? answer.board.words : [];
      this.list.replaceChildren(
        ...this.words.slice(0, MOST_LISTED).map(({ word }, at) => button(word, () => this.showWord(at))),
      );
      return isFull ? this.showWord(0) : undefined;
    }
  }

  private tell(message: string): void {
    this.words = [];
    this.best.replaceChildren(message);
    this.list.replaceChildren();
    this.next.disabled = true;
    this.tiles.board.drawPaths([]);
  }

  private showWord(at: number): void {
    const word = this.words[at];
    if (!word) {
      return this.tell(say("There is no word on this board. Check its letters."));
    }
    this.at = at;
    const figures = `${say("{} point|{} points", word.points)} · ${say("{} of {} word|{} of {} words", at + 1, this.words.length)}`;
    this.best.replaceChildren(element("strong", {}, word.word), element("small", {}, figures));
    this.next.disabled = at + 1 === this.words.length;
    this.tiles.board.drawPaths([{ path: word.path ?? [], kind: "arrows" }]);
    [...this.list.children].forEach((chip, own) => chip.setAttribute("aria-pressed", String(own === at)));
  }
}
