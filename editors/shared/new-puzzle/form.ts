// New Puzzle: one form for every game, with a sample board that follows what is typed.

import { Fields } from "./fields";
import { sentence } from "./list-table";
import type { Order, Reply } from "./messages";

/** In milliseconds. */
const PAUSE_BEFORE_A_SAMPLE = 350;

export interface FormOwner {
  make(order: Order, signal: AbortSignal, onProgress: (percentage: number) => void): Promise<Reply>;
  open(order: Order, text: string, notes: string[]): void;
  close(): void;
}

export class NewPuzzleForm {
  readonly element: HTMLFormElement;
  private readonly fields: Fields;
  private readonly sample = new BoardView(false);
  private readonly remarks = element("div", { class: "remarks", role: "status" });
  private readonly progress = element("progress", { max: "100", hidden: "", "aria-label": "Making the puzzle" });
  private readonly submit = element("button", { class: "main" }, "Make Puzzle");
  private seed = newSeed();
  private work = new AbortController();

  constructor(private readonly owner: FormOwner) {
    this.fields = new Fields((message) => this.say(message, "error"));
    const cancel = button("Cancel", () => (this.submit.disabled ? this.say("It was cancelled.") : owner.close()));
    this.element = element(
      "form",
      { class: "new-puzzle", "aria-label": "New Puzzle" },
      element("h1", {}, "New Puzzle"),
      this.fields.element,
      element("div", { class: "result" }, this.sample.element, this.remarks),
      element("footer", {}, this.progress, cancel, this.submit),
    );
    this.element.addEventListener("input", () => void this.showSample());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.make();
    });
  }

  /** For when the form comes into view. What was typed is still there. */
  start(): void {
    this.fields.words.focus();
    void this.showSample();
  }

  stop(): void {
    this.work.abort();
    this.work = new AbortController();
    this.submit.disabled = false;
    this.progress.hidden = true;
  }

  private async showSample(): Promise<void> {
    this.say(this.fields.isStarted ? "Making a sample…" : "Type or paste some words, and a sample appears here.");
    if (!this.fields.isStarted) {
      this.fields.table.show({}, 0);
    }
    const { signal } = this.work;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_A_SAMPLE));
    if (this.fields.isStarted && !signal.aborted) {
      await this.ask({ ...this.fields.order(this.seed), sample: true });
    }
  }

  private async make(): Promise<void> {
    const order = this.fields.order(this.seed);
    this.say("Making the boards…");
    this.submit.disabled = true;
    this.progress.hidden = false;
    this.progress.removeAttribute("value");
    const reply = await this.ask(order);
    if (reply && "text" in reply) {
      this.seed = newSeed();
      this.owner.open(order, reply.text, reply.notes);
    }
  }

  /** Shows the reply, unless other work has taken this one's place. */
  private async ask(order: Order): Promise<Reply | undefined> {
    const { signal } = this.work;
    const asking = this.owner.make(order, signal, (percentage) => (this.progress.value = percentage));
    const reply = await asking.catch((error: Error): Reply => ({ refusal: error.message, notes: [] }));
    if (signal.aborted) {
      return undefined;
    } else if (this.fields.table.forgetsRoles(reply)) {
      return this.ask({ ...order, columns: "" });
    } else if ("refusal" in reply) {
      this.say(`${sentence(reply.refusal)}.`, "error");
    } else {
      const { columns, tiles } = reply.board;
      const which = (reply.lists ?? 1) > 1 ? `The first of ${reply.lists} lists` : "A sample";
      this.say(`${which}, ${tiles.length / columns} × ${columns}`);
      this.sample.draw(reply.board, reply.board.svg).element.hidden = false;
    }
    this.fields.table.show(reply, order.count);
    return reply;
  }

  /** Ends any work, and puts the message in the sample's place. */
  private say(message: string, kind = "plain"): void {
    this.stop();
    this.sample.element.hidden = true;
    this.remarks.replaceChildren(element("p", { class: kind }, message));
  }
}

function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
