// New Puzzle and Edit Puzzle: one form for every game, with a sample board that follows what is typed.

import { Fields, newSeed } from "../../shared/new-puzzle/fields";
import type { Filled, Order, Reply, Step } from "../../shared/new-puzzle/messages";
import { sentence } from "../../shared/speech";

/** In milliseconds. */
const PAUSE_BEFORE_A_SAMPLE = 350;

export interface FormOwner {
  make(order: Order, signal: AbortSignal, onStep: (step: Step) => void): Promise<Reply>;
  open(order: Order, text: string, notes: string[]): void;
  close(): void;
}

export class NewPuzzleForm {
  readonly element: HTMLFormElement;
  private readonly fields: Fields;
  private readonly heading = element("h1");
  private readonly sample = new BoardView(false);
  private readonly remarks = element("div", { class: "remarks", role: "status" });
  private readonly progress = element("progress", { hidden: "", max: "100", "aria-label": say("Making the puzzle") });
  private readonly submit = element("button", { class: "main" });
  private readonly seed = newSeed();
  private work = new AbortController();

  constructor(private readonly owner: FormOwner) {
    this.fields = new Fields((message) => this.tell(message, "error"));
    const cancel = button(say("Cancel"), () =>
      this.submit.disabled ? this.tell(say("It was cancelled.")) : owner.close(),
    );
    this.element = element(
      "form",
      { class: "new-puzzle", "aria-label": say("New Puzzle") },
      this.heading,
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

  /** With `filled`, it changes a puzzle that exists. */
  start(filled?: Extract<Filled, { fields: unknown }>): void {
    this.fields.fill(filled?.fields);
    this.heading.textContent = filled ? say("Edit Puzzle") : say("New Puzzle");
    this.submit.textContent = filled ? say("Change Puzzle") : say("Make Puzzle");
    this.fields.words.focus();
    void this.showSample();
  }

  private stop(): void {
    this.work.abort();
    this.work = new AbortController();
    this.submit.disabled = false;
    this.progress.hidden = true;
  }

  private async showSample(): Promise<void> {
    this.tell(
      this.fields.isStarted ? say("Making a sample…") : say("Type or paste some words, and a sample appears here."),
    );
    if (!this.fields.isStarted) {
      this.fields.table.show({}, 0, 1);
    }
    const { signal } = this.work;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_A_SAMPLE));
    if (this.fields.isStarted && !signal.aborted) {
      await this.ask({ ...this.fields.order(this.seed), sample: true });
    }
  }

  private async make(): Promise<void> {
    const order = this.fields.order(this.seed);
    this.tell(say("Making the boards…"));
    this.submit.disabled = true;
    this.progress.hidden = false;
    this.progress.removeAttribute("value");
    const reply = await this.ask(order);
    if (reply && "text" in reply) {
      this.owner.open(order, reply.text, reply.notes);
    }
  }

  /** Shows the reply, unless other work has taken this one's place. */
  private async ask(order: Order): Promise<Reply | undefined> {
    const { signal } = this.work;
    const reply = await this.fields.ask(order, signal, (own) =>
      this.owner.make(own, signal, (step) => this.follow(step)),
    );
    if (reply && "refusal" in reply) {
      this.tell(sentence(reply.refusal), "error");
    } else if (reply) {
      const { columns, tiles } = reply.board;
      const [size, lists = 1] = [`${tiles.length / columns} × ${columns}`, reply.lists];
      this.tell(lists > 1 ? say("The first of {} lists, {}", lists, size) : say("A sample, {}", size));
      this.sample.draw(reply.board, reply.board.svg).element.hidden = false;
    }
    return reply;
  }

  private follow({ percentage, board }: Step): void {
    if (percentage) {
      this.progress.value = percentage;
    }
    if (board) {
      const isFirst = this.sample.element.hidden;
      this.sample.draw(board, board.svg).element.hidden = false;
      // In a narrow panel the boards are below all the fields.
      if (isFirst && this.submit.disabled) {
        this.sample.element.scrollIntoView({ block: "center" });
      }
    }
  }

  /** Ends any work, and puts the message in the sample's place. */
  private tell(message: string, kind = "plain"): void {
    this.stop();
    this.sample.element.hidden = true;
    this.remarks.replaceChildren(element("p", { class: kind }, message));
  }
}
