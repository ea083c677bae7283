// The fields of New Puzzle, and which of them each game has.

import {
  BOGGLES,
  difficulties,
  type Game,
  games,
  languages,
  nameOfLanguage,
  ofPaper,
  options,
  ownLanguage,
  select,
  shapes,
  SIZES,
  timers,
} from "./choices";
import { readList } from "./list-file";
import { ListTable } from "./list-table";
import type { Filled, Order, Reply } from "./messages";
import { Ticks } from "./ticks";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const NEW = {
  ...{ rules: "word-search", words: "", columns: "", spangram: "", size: "", shape: "", from: "", count: 1 },
  settings: { difficulty: "medium" } as Record<string, string>,
};

/** A menu gets one more choice for a value that only the text can give. */
function put(control: Control, value: string, label = value.replace(/(?<=\d)x/, " × ")): void {
  if (control instanceof HTMLSelectElement) {
    control.querySelector(".own")?.remove();
    if (![...control.options].some((option) => option.value === value)) {
      control.append(element("option", { value, class: "own" }, label || say("As the text has it")));
    }
  }
  control.value = value;
}

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export class Fields {
  readonly element: HTMLElement;
  readonly words = element("textarea", { rows: "6", spellcheck: "false", autocapitalize: "off" });
  readonly table = new ListTable((word, suggestion) => this.respell(word, suggestion));
  private readonly advice = element("small");
  private readonly games = element("div", { class: "games", role: "radiogroup", "aria-label": say("Game") });
  private readonly title = element("input", { placeholder: say("Word puzzle") });
  private readonly spangram = element("input", { placeholder: say("It names the theme") });
  private readonly boggle = select(BOGGLES);
  private readonly shape = select(shapes());
  private readonly from = element("input", { type: "date" });
  private readonly closing = element("input", { placeholder: say("Happy birthday!") });
  private readonly language = select(languages());
  private readonly languageFix = element("p", { class: "fix", hidden: "" });
  private readonly timer = select(timers());
  private readonly levels = new Ticks(
    say("Difficulty"),
    difficulties(),
    say("Tick several to get the same words at each level."),
  );
  /** Each is named after its setting. */
  private readonly ofWordSearch = {
    message: element("input", { placeholder: say("Well done") }),
  };
  private readonly ofPaper = {
    bank: select(ofPaper().bank),
    book: select(ofPaper().book),
    paper: select(ofPaper().paper),
    "per-page": select(ofPaper()["per-page"]),
    "large-print": select(ofPaper()["large-print"]),
    "lower-case": select(ofPaper()["lower-case"]),
    font: select(ofPaper().font),
    author: element("input", { placeholder: say("For a book's title page") }),
  };
  private readonly size = element("select");
  private readonly count = element("input", { type: "number", min: "1", max: "200", value: "1", required: "" });
  private readonly wordsPerPuzzle = element("input", { type: "number", min: "1", placeholder: say("All") });
  private readonly onlyIn: [Game, HTMLElement][] = [];
  private game: Game = "word-search";

  /** `complain` is for a file that cannot be read. */
  constructor(complain: (message: string) => void) {
    const chooser = element("input", { type: "file", hidden: "" });
    chooser.addEventListener("input", (event) => {
      event.stopPropagation();
      const [file] = chooser.files ?? [];
      chooser.value = "";
      this.open(file).catch((error: Error) => complain(error.message));
    });
    const openSpreadsheet = element(
      "span",
      {},
      button(say("Open a Spreadsheet…"), () => chooser.click()),
      chooser,
    );
    // The roles that were chosen for one list say nothing of the next.
    this.words.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.words;
      this.table.roles = selectionEnd - selectionStart === value.length ? "" : this.table.roles;
    });
    for (const [game, { name, about }] of Object.entries(games())) {
      const radio = element("input", { type: "radio", name: "game", value: game });
      radio.addEventListener("input", () => this.choose(game as Game));
      this.games.append(element("label", {}, radio, element("strong", {}, name), element("small", {}, about)));
    }
    const field = (label: string, control: Control, game?: Game): HTMLElement => {
      const made = element("label", {}, element("span", {}, label), control);
      this.onlyIn.push(...(game ? [[game, made] as [Game, HTMLElement]] : []));
      return made;
    };
    this.onlyIn.push(["word-search", this.levels.element]);
    const more = [
      field(say("Shape"), this.shape, "word-search"),
      field(say("Hidden message"), this.ofWordSearch.message, "word-search"),
      field(say("Under the board"), this.ofPaper.bank),
      field(say("Puzzles to a page"), this.ofPaper["per-page"]),
      field(say("Type"), this.ofPaper["large-print"]),
      field(say("Letters"), this.ofPaper["lower-case"]),
      field(say("Font"), this.ofPaper.font),
      field(say("Author"), this.ofPaper.author),
      field(say("One a day, from"), this.from),
      field(say("Timer"), this.timer),
      field(say("On screen, when it is solved"), this.closing),
    ];
    this.element = element(
      "div",
      { class: "fields" },
      this.games,
      element("div", { class: "words" }, field(say("Words to hide"), this.words), this.advice, openSpreadsheet),
      this.table.element,
      this.languageFix,
      field(say("Title"), this.title),
      field(say("Language"), this.language),
      field(say("Copies, each different"), this.count),
      field(say("Words to a puzzle"), this.wordsPerPuzzle),
      field(say("Size"), this.size),
      this.levels.element,
      field(say("Rules"), this.boggle, "boggle"),
      field(say("Spangram"), this.spangram, "strands"),
      field(say("Print as"), this.ofPaper.book),
      field(say("Paper"), this.ofPaper.paper),
      element("details", {}, element("summary", {}, say("More choices")), element("div", {}, ...more)),
    );
    this.fill();
  }

  /** Whether there is anything to make a board from. */
  get isStarted(): boolean {
    return this.game === "boggle" || this.words.value.trim() !== "";
  }

  /** Without any, the form is as it is for a new puzzle. */
  fill(fields: Extract<Filled, { fields: unknown }>["fields"] = NEW): void {
    const game = fields.rules in games() ? (fields.rules as Game) : "boggle";
    this.games.querySelectorAll("input").forEach((radio) => (radio.checked = radio.value === game));
    this.choose(game);
    put(this.boggle, game === "boggle" ? fields.rules : "boggle");
    (["words", "spangram", "size", "shape", "from"] as const).forEach((name) => put(this[name], fields[name]));
    const settings = { ...(game === "word-search" ? {} : NEW.settings), ...fields.settings };
    const controls = {
      ...this.ofWordSearch,
      ...this.ofPaper,
      timer: this.timer,
      closing: this.closing,
      title: this.title,
    };
    Object.entries(controls).forEach(([name, control]) => put(control, settings[name] ?? ""));
    this.setLanguage(fields === NEW ? ownLanguage() : (settings.language ?? ""));
    this.levels.value = settings.difficulty ?? "";
    this.count.value = String(fields.count);
    this.wordsPerPuzzle.value = String(fields.wordsPerPuzzle ?? "");
    this.table.roles = fields.columns;
    this.table.show({}, 0, 1);
  }

  showSize(size: string): void {
    put(this.size, size);
  }

  /** Asks the server, and shows how it read the list. Resolves to nothing if the signal has ended the work. */
  async ask(order: Order, signal: AbortSignal, make: (order: Order) => Promise<Reply>): Promise<Reply | undefined> {
    const refused = (refusal: string): Reply => ({ refusal, notes: [] });
    this.table.hideTotals();
    const reply = this.count.validity.valid
      ? await make(order).catch((error: Error) => refused(error.message))
      : refused(say("the number of copies has to be from 1 to {}", this.count.max));
    if (signal.aborted) {
      return undefined;
    } else if (reply.table && this.table.forgetsRoles(reply)) {
      return this.ask({ ...order, columns: "" }, signal, make);
    }
    this.table.show(reply, order.count, order.settings.difficulty?.split(",").length ?? 1);
    this.offerLanguage(reply.language ?? "");
    return reply;
  }

  order(seed: number): Order {
    const isSearch = this.game === "word-search";
    const controls = Object.entries({
      ...(isSearch ? { difficulty: this.levels, ...this.ofWordSearch } : {}),
      ...this.ofPaper,
      timer: this.timer,
      closing: this.closing,
      language: this.language,
    });
    return {
      rules: this.game === "boggle" ? this.boggle.value : this.game,
      words: this.words.value,
      columns: this.table.roles,
      wordsPerPuzzle: Math.max(Math.floor(this.wordsPerPuzzle.valueAsNumber), 0) || undefined,
      spangram: this.spangram.value,
      size: this.size.value,
      from: this.from.value,
      shape: isSearch ? this.shape.value : "",
      settings: { title: this.title.value, ...Object.fromEntries(controls.map(([name, { value }]) => [name, value])) },
      count: Number(this.count.value),
      seed,
      locale: SPEECH.locale,
    };
  }

  private setLanguage(tag: string): void {
    put(this.language, tag, tag && nameOfLanguage(tag.replace("_", "-")));
    this.languageFix.hidden = true;
  }

  private offerLanguage(code: string): void {
    const take = (): void => {
      this.setLanguage(code);
      this.language.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.languageFix.hidden = code === "";
    this.languageFix.replaceChildren(
      code && button(say("Change the Language to {}", nameOfLanguage(code, SPEECH.locale)), take),
    );
  }

  private async open(file: File | undefined): Promise<void> {
    if (file) {
      const text = await readList(file);
      this.table.roles = "";
      this.setWords(text);
    }
  }

  /** The word is all letters, so it means nothing special in a pattern. */
  private respell(word: string, suggestion: string): void {
    this.setWords(this.words.value.replace(new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, "gu"), suggestion));
  }

  private setWords(text: string): void {
    this.words.value = text;
    this.words.dispatchEvent(new Event("input", { bubbles: true }));
  }

  private choose(game: Game): void {
    this.game = game;
    this.advice.textContent = [
      say("One to a line, or with commas between them."),
      games()[game].words,
      say("You can also paste cells with clues and weeks."),
    ].join(" ");
    this.onlyIn.forEach(([own, field]) => (field.hidden = own !== game));
    const sizes = Object.fromEntries(SIZES[game].map((size) => [size, size.replace("x", " × ")]));
    this.size.replaceChildren(...options({ "": say("Automatic"), ...sizes }));
  }
}
