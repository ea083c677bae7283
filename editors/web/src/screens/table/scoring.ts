// After a round: the players, their words ticked off from the board's list, and a verdict on any word.

import { sentence } from "../../../../shared/speech";
import { keepingKeyboard } from "../task";
import type { Sheet, Table, TableWord } from "./messages";

export interface ScoringOwner {
  /** Resolves to the round as it is now. */
  refresh(): Promise<Table | undefined>;
  /** `change` gets the players as the text has them then. Resolves to why it was refused, if it was. */
  write(change: (players: Sheet[]) => Sheet[], agreed?: string): Promise<string | undefined>;
  showPath(path: number[]): void;
}

const MOST_MISSED = 30;

export class Scoring {
  readonly element: HTMLElement;
  readonly box = element("input", {
    "aria-label": say("A word"),
    placeholder: say("Type a word, or its start"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "enter",
  });
  private readonly name = element("input", {
    "aria-label": say("Add a player"),
    placeholder: say("Add a player"),
    maxlength: "30",
    autocomplete: "off",
    enterkeyhint: "enter",
  });
  private readonly players = element("div", { class: "players" });
  private readonly refusal = element("p", { class: "error", role: "status" });
  private readonly verdict = element("p", { class: "verdict", role: "status" });
  private readonly words = element("div", { class: "chips board-words", role: "group", "aria-label": say("Words") });
  private readonly missed = element("section", { class: "missed" });
  /** The index of the player whose words are being ticked. */
  private chosen = 0;

  constructor(private readonly owner: ScoringOwner) {
    const form = (act: () => Promise<void>, ...content: HTMLElement[]): HTMLElement => {
      const made = element("form", {}, ...content);
      made.addEventListener("submit", (event) => (event.preventDefault(), void act()));
      return made;
    };
    const add = element("button", { "aria-label": say("Add") }, "+");
    this.box.addEventListener("input", () => void owner.refresh());
    [this.name, this.box].forEach((box) => box.addEventListener("input", () => (this.refusal.textContent = "")));
    const entry = element(
      "div",
      { class: "entry" },
      this.players,
      form(() => this.enter(), this.box),
      this.verdict,
    );
    this.element = element(
      "div",
      { class: "scoring" },
      form(() => this.addPlayer(), this.name, add),
      this.refusal,
      entry,
      this.words,
      this.missed,
    );
  }

  reset(): void {
    [this.chosen, this.box.value, this.refusal.textContent] = [0, "", ""];
  }

  draw({ players, words, verdict }: Table): void {
    this.chosen = Math.min(this.chosen, Math.max(0, players.length - 1));
    const tabs = players.map(({ name, points }, at) => {
      const tab = button(name, () => ((this.chosen = at), void this.owner.refresh()), {
        "aria-pressed": String(at === this.chosen),
      });
      tab.append(" ", element("b", {}, String(points)));
      return keepingKeyboard(tab);
    });
    const own = players[this.chosen];
    const remove = (): void => void this.owner.write((all) => all.filter(({ name }) => name !== own?.name));
    // A name that was mistyped can be taken out, as long as no words would go with it.
    const remover = own?.words.length === 0 ? [button("×", remove, { "aria-label": say("Delete {}", own.name) })] : [];
    this.players.replaceChildren(...tabs, ...remover);

    const collator = new Intl.Collator(SPEECH.locale);
    const matches = words.filter(({ isMatch }) => isMatch).sort((a, b) => collator.compare(a.word, b.word));
    this.words.replaceChildren(...matches.map((word) => this.chip(word)));
    // The start of a word is no mistake.
    const ruling = verdict && (verdict.word !== null || matches.length === 0) ? verdict : undefined;
    const typed = this.box.value.trim();
    const agree = ruling?.couldCount ? [button(say("Count It Anyway"), () => void this.tick(typed, typed))] : [];
    this.verdict.replaceChildren(ruling ? this.asSentence(ruling.message, typed) : "", ...agree);
    this.verdict.classList.toggle("error", ruling?.word === null);
    if (verdict) {
      this.owner.showPath(verdict.path);
    }

    const missed = words.filter((word) => !word.bonus && word.players.length === 0);
    const show = ({ word, points, path }: TableWord): HTMLElement =>
      button(`${word} ${points}`, () => this.owner.showPath(path ?? []));
    const title = element("h2", {}, say("Everyone missed {} word|Everyone missed {} words", missed.length));
    this.missed.replaceChildren(title, element("div", { class: "chips" }, ...missed.slice(0, MOST_MISSED).map(show)));
  }

  /** A word keeps its own capitals. */
  private asSentence(message: string, typed: string): string {
    return message.toLowerCase().startsWith(typed.toLowerCase()) ? `${message}.` : sentence(message);
  }

  private chip({ word, path, bonus, players }: TableWord): HTMLElement {
    const kinds = [bonus && "bonus", players.length > 1 && "shared", players.length > 0 && "taken"];
    const act = (): void => (this.owner.showPath(path ?? []), void this.tick(word));
    return keepingKeyboard(
      button(word, act, {
        class: kinds.filter(Boolean).join(" "),
        "aria-pressed": String(players.includes(this.chosen)),
      }),
    );
  }

  private async addPlayer(): Promise<void> {
    const name = this.name.value.trim();
    this.name.value = "";
    const refusal = name ? await this.owner.write((all) => [...all, { name, words: [] }]) : undefined;
    this.refusal.textContent = refusal ? sentence(refusal) : "";
    this.name.value ||= refusal ? name : "";
  }

  /** Enter ticks the word that was typed, or the only one that starts so. The box is free for the next at once. */
  private async enter(): Promise<void> {
    const [typed, asking, player] = [this.box.value, this.owner.refresh(), this.chosen];
    this.box.value = "";
    const table = await asking;
    const matches = table?.words.filter(({ isMatch }) => isMatch) ?? [];
    const word = table?.verdict?.word ?? (typed !== "" && matches.length === 1 ? matches[0]?.word : undefined);
    if (word !== undefined && table?.players.length) {
      await this.setWord(player, word, () => true);
    } else {
      this.box.value ||= typed;
      await this.owner.refresh();
    }
  }

  private async tick(word: string, agreed?: string): Promise<void> {
    this.box.value = "";
    await this.setWord(this.chosen, word, (has) => !has, agreed);
  }

  private async setWord(
    player: number,
    word: string,
    wants: (has: boolean) => boolean,
    agreed?: string,
  ): Promise<void> {
    const change = ({ name, words }: Sheet): Sheet => ({
      name,
      words: [...words.filter((own) => own !== word), ...(wants(words.includes(word)) ? [word] : [])],
    });
    await this.owner.write((all) => all.map((sheet, at) => (at === player ? change(sheet) : sheet)), agreed);
  }
}
