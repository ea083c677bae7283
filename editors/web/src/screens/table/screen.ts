// Play at the Table. The game is the open puzzle's text, with a board for each round, and the clock is in the address.

import { linkOf } from "../../address";
import type { Client } from "../../client";
import { complain, showPanel } from "../../dialogs";
import { Mirror } from "../../mirror";
import { withCode } from "../../share";
import type { Current } from "../../storage/current";
import { linkTo } from "../../storage/link";
import { homeLink, keptMenu, languageMenu, roll } from "../task";
import { Clock } from "./clock";
import type { Sheet, Table, Written } from "./messages";
import { Scoring } from "./scoring";

/** The first line of a game, by which it opens here again. */
export const AT_THE_TABLE = "# A game at the table\n";

export class TableScreen {
  readonly element: HTMLElement;
  private readonly size = keptMenu("table-size", say("Size"), { boggle: "4 × 4", big: "5 × 5" }, "boggle");
  private readonly language = languageMenu("table-language");
  private readonly choices = element("div", { class: "choices" }, this.size, this.language);
  private readonly heading = element("h1");
  private readonly board = new BoardView(false);
  private readonly clock = new Clock(() => this.drawClock());
  private readonly start = button("", () => this.clock.startOrPause(), { class: "main" });
  private readonly standings = element("ol", { class: "standings", "aria-label": say("Standings") });
  private readonly mirror: Mirror;
  private readonly scoring = new Scoring({
    refresh: () => this.refresh(),
    write: (change, agreed) => this.inTurn(() => this.write(change, agreed)).finally(() => void this.refresh()),
    showPath: (path) => this.board.drawPaths([{ path, kind: "arrows" }]),
  });
  private table: Table | undefined;
  /** Each change starts from the text that the one before it left. */
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly current: Current,
  ) {
    this.mirror = new Mirror(client, current);
    const act = (label: string, work: () => Promise<unknown>, attributes = {}): HTMLElement =>
      button(label, () => void this.inTurn(work).catch(complain), attributes);
    const end = button(say("End the Round"), () => this.clock.set({ left: 0 }), { class: "end" });
    const next = act(say("Next Round"), () => this.addRound(), { class: "main" });
    this.element = element(
      "main",
      { class: "task-screen table" },
      element(
        "header",
        {},
        homeLink(),
        this.heading,
        act(say("Other Phones"), () => this.showCode()),
      ),
      element("div", { class: "stage" }, this.board.element),
      element(
        "div",
        { class: "side" },
        element("div", { class: "timing" }, this.clock.element, element("div", {}, this.start, end), this.choices),
        this.scoring.element,
      ),
      element("footer", {}, this.standings, next),
    );
    this.choices.addEventListener("change", () => void this.newGame().catch(complain));
    current.watch(() => this.element.isConnected && void this.refresh());
  }

  async newGame(): Promise<void> {
    await this.inTurn(async () => {
      const { head, section } = await roll(this.client, this.size.value, {
        language: this.language.value,
        timer: "3:00",
      });
      const day = new Date().toLocaleDateString(SPEECH.locale, { dateStyle: "medium" });
      this.current.show(`Boggle, ${day}`, AT_THE_TABLE + head + section, false);
      this.clock.time = undefined;
    });
  }

  /** Shows the open puzzle's last round. */
  async show(fields: URLSearchParams): Promise<void> {
    this.clock.read(fields);
    this.scoring.reset();
    if (!(await this.refresh())) {
      throw new Error(say("This game cannot be played, since its last board has no score."));
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.work.then(work);
    this.work = done.catch(() => undefined);
    return done;
  }

  /** It answers for what the box holds now. */
  private refresh(): Promise<Table | undefined> {
    const typed = this.scoring.box.value;
    return this.inTurn(async () => {
      const table = (await this.mirror.ask<Table | null>("boggle/table", { typed })) ?? undefined;
      if (table && typed === this.scoring.box.value) {
        this.draw(table);
      }
      return table;
    });
  }

  private draw(table: Table): void {
    const isNew = table.board.svg !== this.table?.board.svg;
    this.table = table;
    if (isNew) {
      this.board.draw(table.board, table.board.svg).drawPaths([]);
    }
    this.heading.textContent = say("Round {}", table.round);
    this.standings.replaceChildren(
      ...table.standings.map(([name, total]) =>
        element("li", {}, element("bdi", {}, name), " ", element("b", {}, String(total))),
      ),
    );
    this.clock.length = 1000 * (table.seconds ?? 180);
    this.scoring.draw(table);
    this.drawClock();
  }

  private drawClock(): void {
    const { isOver, isRunning, time } = this.clock;
    this.element.dataset.stage = isOver ? "over" : isRunning ? "running" : time ? "paused" : "ready";
    this.start.textContent = isRunning ? say("Pause") : time ? say("Go On") : say("Start");
    this.choices.hidden = this.current.isKept || this.table?.round !== 1;
    this.clock.tick();
    void this.keepAddress();
  }

  /** Until a game has players, it lives only in the address. */
  async keepAddress(): Promise<void> {
    const { isKept, name, text } = this.current;
    const link = isKept ? linkOf({ game: name }) : await linkTo("table", name, text);
    if (this.element.isConnected && text === this.current.text) {
      history.replaceState(null, "", this.withClock(link));
    }
  }

  private withClock(link: string): string {
    return [link, new URLSearchParams(this.clock.fields).toString()].filter(Boolean).join("&");
  }

  private async write(change: (players: Sheet[]) => Sheet[], agreed?: string): Promise<string | undefined> {
    const players = change((await this.mirror.ask<Table | null>("boggle/table"))?.players ?? []);
    const written = await this.mirror.ask<Written>("boggle/table", { players, agreed });
    if ("refusal" in written) {
      return written.refusal;
    } else if (players.length > 0 || this.current.isKept || agreed) {
      this.current.keep(written.text);
    }
    return undefined;
  }

  private async addRound(): Promise<void> {
    const { text, name, isFromLink, isKept } = this.current;
    const setting = (own: string): string => new RegExp(`^${own} = (.*)`, "m").exec(text)?.[1] ?? "";
    const { section } = await roll(this.client, setting("rules"), { language: setting("language") });
    const players = (this.table?.players ?? []).map(({ name }) => ({ name, words: [] }));
    this.clock.time = undefined;
    this.scoring.reset();
    this.element.dataset.stage = "ready";
    if (isKept) {
      this.current.keep(text + section);
      await this.write(() => players);
    } else {
      this.current.show(name, text + section, isFromLink);
    }
  }

  /** The link has this round alone, so that its code stays small. */
  private async showCode(): Promise<void> {
    const own = await this.mirror.ask<{ text: string }>("boggle/oneBoard", { board: (this.table?.round ?? 1) - 1 });
    const link = this.withClock(
      await linkTo("table", this.current.name, AT_THE_TABLE + own.text.replace(AT_THE_TABLE, "")),
    );
    const about = element("p", {}, say("Scan this for the same board. A clock that is running comes with it."));
    showPanel(say("Other Phones"), "share", about, ...(await withCode(link)));
  }
}
