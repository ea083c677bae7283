// The form beside the page as it will print. Each change in it is an edit of the open puzzle's text.

import { Fields, newSeed } from "../../../shared/new-puzzle/fields";
import type { Filled, Order, Reply } from "../../../shared/new-puzzle/messages";
import { capitalised, sentence } from "../../../shared/speech";
import type { Client } from "../client";
import { latestOnly } from "../latest";
import type { Mirror } from "../mirror";
import type { Progress } from "../server-messages";
import type { Current } from "../storage/current";
import { keepAcrossReload } from "../storage/typed";
import { Sheet } from "./sheet";

/** In milliseconds. */
const PAUSE = 350;
export const unnamed = (): string => say("New puzzle");

export class FormTab {
  readonly element: HTMLElement;
  /** It says what is being done, or why nothing can be. */
  readonly status = element("p", { class: "status", role: "status" });
  private readonly fields = new Fields((message) => this.tell(message, "error"));
  private readonly sheet: Sheet;
  private readonly nextSignal = latestOnly();
  /** Changes are made to this, and not to each other, so a mistake that is taken back costs no board its tiles. */
  private base: Order["base"];
  /** The puzzle and the text that the form stands for. */
  private shown = { folder: "", text: "" };
  private givenName = unnamed();
  private seed = 0;
  /** For the progress of the latest change. An earlier one may still be reporting. */
  private token = 0;
  /** It resolves to whether the text has all that the form says. */
  private work = Promise.resolve(false);
  private isAheadOfText = false;
  private beforeReload = keepAcrossReload(() =>
    this.isAheadOfText && this.element.isConnected
      ? { text: this.current.text, order: this.fields.order(this.seed) }
      : undefined,
  );

  constructor(
    private readonly client: Client,
    private readonly current: Current,
    private readonly mirror: Mirror,
  ) {
    this.sheet = new Sheet(mirror);
    const form = element(
      "form",
      { class: "new-puzzle", "aria-label": say("The puzzle's words and choices") },
      this.fields.element,
    );
    form.addEventListener("input", () => void (this.work = this.change(true)));
    form.addEventListener("submit", (event) => event.preventDefault());
    this.element = element("div", { class: "form-tab" }, form, this.sheet.element);
    client.on("$/progress", ({ token, value }: Progress) => {
      if (token === this.token && value.percentage) {
        this.tell(`${say("Making the boards…")} ${value.percentage}%`, "busy");
      }
      if (token === this.token && value.board) {
        this.sheet.showComing(value.board.svg);
      }
    });
  }

  /** Fills the form in, unless it stands for this text already. Resolves to why it cannot, if it cannot. */
  async show(): Promise<string | undefined> {
    const { folder, text } = this.current;
    if (folder === this.shown.folder && text === this.shown.text) {
      return undefined;
    }
    const signal = this.nextSignal();
    this.token++;
    this.isAheadOfText = false;
    [this.shown, this.seed, this.work] = [{ folder, text }, newSeed(), Promise.resolve(false)];
    this.base = text === "" ? undefined : this.mirror.base;
    this.sheet.clear("");
    this.fields.fill();
    if (this.base) {
      this.fields.element.inert = true;
      this.tell(say("Opening the puzzle…"), "busy");
      const filled = await this.mirror.ask<Filled>("boggle/form").catch(() => undefined);
      if (signal.aborted || !filled || "refusal" in filled) {
        this.shown = signal.aborted ? this.shown : { folder: "", text: "" };
        return signal.aborted
          ? undefined
          : filled && "refusal" in filled
            ? filled.refusal
            : say("it could not be read");
      }
      this.fields.fill(filled.fields);
    }
    const typed = this.beforeReload?.text === text ? this.beforeReload.order : undefined;
    this.beforeReload = undefined;
    if (typed) {
      this.fields.fill(typed);
    }
    this.fields.element.inert = false;
    this.givenName = unnamed();
    this.work = this.change(typed !== undefined);
    return undefined;
  }

  focus(): void {
    this.fields.words.focus({ preventScroll: true });
  }

  /** Waits for the text to have all that the form says, and resolves to whether it has. Its boards may now be handed out. */
  async settle(): Promise<boolean> {
    for (let work; work !== this.work;) {
      await (work = this.work);
    }
    const isReady = await this.work;
    if (isReady && this.base?.text !== this.current.text) {
      const [base, filled] = [this.mirror.base, await this.mirror.ask<Filled>("boggle/form")];
      if ("fields" in filled) {
        this.base = base;
        this.fields.showSize(filled.fields.size);
      }
    }
    return isReady;
  }

  tell(message: string, kind: "error" | "busy" | "" = ""): void {
    [this.status.textContent, this.status.className] = [message, `status ${kind}`];
  }

  /** Without `isEdit` the text stays, and the reply only tells how the list is read. */
  private async change(isEdit: boolean): Promise<boolean> {
    const [signal, workDoneToken] = [this.nextSignal(), ++this.token];
    this.isAheadOfText = isEdit;
    if (!this.fields.isStarted && !this.base) {
      this.fields.table.show({}, 0, 1);
      this.sheet.clear(say("Type or paste some words, and the page appears here."));
      this.tell("");
      return false;
    }
    this.sheet.fade();
    this.tell(isEdit ? say("Making the boards…") : "", "busy");
    await new Promise((resolve) => setTimeout(resolve, isEdit ? PAUSE : 0));
    const order = { ...this.fields.order(this.seed), base: this.base };
    const make = (own: Order): Promise<Reply> =>
      this.client.request("boggle/newPuzzle", { ...own, workDoneToken }, signal);
    const reply = signal.aborted ? undefined : await this.fields.ask(order, signal, make);
    if (!reply || this.shown.folder !== this.current.folder) {
      return false;
    } else if ("refusal" in reply && isEdit) {
      this.sheet.clear("");
      this.tell(sentence(reply.refusal), "error");
      return false;
    }
    this.isAheadOfText = false;
    this.keep("text" in reply && isEdit ? reply.text : undefined, nameOf(order, reply));
    const refusal = await this.sheet.show();
    if (!signal.aborted) {
      this.tell(refusal ? say("There is no page yet: {}.", refusal) : "", refusal ? "error" : "");
    }
    return true;
  }

  /** The puzzle's name follows its title or its first words, until the user chooses one. */
  private keep(text: string | undefined, name: string): void {
    const isGiven = this.current.name.replace(/ \d+$/, "") === this.givenName || this.current.name === this.givenName;
    if (text !== undefined && text !== this.current.text) {
      this.shown.text = text;
      this.current.keep(text);
    }
    if (text !== undefined && isGiven && name !== this.givenName) {
      this.current.rename(name);
    }
    this.givenName = name;
  }
}

function nameOf({ settings, rules }: Order, { table }: Reply): string {
  const words = table?.rows.flatMap((row) => row.words).filter((word) => !word.leftOut) ?? [];
  const first = words.slice(0, 3).map(({ word }) => word);
  return (settings.title.trim() || capitalised(first.join(", ") || rules.replace("-", " "))).slice(0, 100);
}
