// The fields of New Puzzle, and which of them each game has.

import { readList } from "./list-file";
import { ListTable } from "./list-table";
import type { Filled, Order, Reply } from "./messages";
import { Ticks } from "./ticks";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Game = keyof typeof GAMES;

const GAMES = {
  "word-search": {
    name: "Word search",
    about: "Words in straight lines",
    words: "A phrase such as sea lion is one word.",
  },
  boggle: { name: "Boggle", about: "Words along any path", words: "Leave it empty to roll the dice." },
  strands: {
    name: "Strands",
    about: "Every tile in one word",
    words: "With the spangram, 48 letters fill the usual board.",
  },
};
const BOGGLES = {
  boggle: "Boggle",
  big: "Big Boggle",
  "super-big": "Super Big Boggle",
  "word-hunt": "Word Hunt",
  ruzzle: "Ruzzle",
  "word-blitz": "Word Blitz",
  spellcast: "SpellCast",
};
const DIFFICULTIES = {
  easy: "Easy: across and down",
  medium: "Medium: also diagonal",
  hard: "Hard: also backwards",
};
const SHAPES = { "": "Square", circle: "Circle", heart: "Heart", star: "Star", diamond: "Diamond" };
const BANKS = {
  "": "Automatic",
  words: "The words",
  clues: "The clues",
  both: "The clues and a word bank",
  none: "Lines to write on",
};
const BOOKS = { "": "Worksheets", yes: "A book with solutions" };
const PAPERS = {
  "": "A4 or Letter",
  a4: "A4",
  letter: "Letter, 8.5 × 11 in",
  a5: "A5",
  "6x9": "6 × 9 in",
  "8x10": "8 × 10 in",
};
const PER_PAGE = { "": "One", "2": "Two", "4": "Four" };
const TIMERS = { "": "None", "1:00": "One minute", "3:00": "Three minutes", "5:00": "Five minutes" };
const TYPES = { "": "Ordinary", yes: "Large print" };
const CASES = { "": "CAPITALS", yes: "lower case" };
const FONTS = { "": "Plain", school: "As children learn to write" };
const SIZES: Record<Game, string[]> = {
  "word-search": [8, 10, 12, 15, 18, 20, 25].map((side) => `${side}x${side}`),
  boggle: [3, 4, 5, 6, 7, 8].map((side) => `${side}x${side}`),
  strands: ["5x5", "6x5", "6x6", "7x6", "8x6"],
};

const NEW = {
  ...{ rules: "word-search", words: "", columns: "", spangram: "", size: "", shape: "", from: "", count: 1 },
  settings: { difficulty: "medium" } as Record<string, string>,
};

const options = (choices: Record<string, string>): HTMLOptionElement[] =>
  Object.entries(choices)
    .sort(([a], [b]) => Number(b === "") - Number(a === ""))
    .map(([value, label]) => element("option", { value }, label));
const select = (choices: Record<string, string>): HTMLSelectElement => element("select", {}, ...options(choices));

/** A menu gets one more choice for a value that only the text can give. */
function put(control: Control, value: string): void {
  if (control instanceof HTMLSelectElement) {
    control.querySelector(".own")?.remove();
    if (![...control.options].some((option) => option.value === value)) {
      control.append(
        element("option", { value, class: "own" }, value.replace(/(?<=\d)x/, " × ") || "As the text has it"),
      );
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
  private readonly games = element("div", { class: "games", role: "radiogroup", "aria-label": "Game" });
  private readonly title = element("input", { placeholder: "Word puzzle" });
  private readonly spangram = element("input", { placeholder: "It names the theme" });
  private readonly boggle = select(BOGGLES);
  private readonly shape = select(SHAPES);
  private readonly from = element("input", { type: "date" });
  private readonly timer = select(TIMERS);
  private readonly levels = new Ticks("Difficulty", DIFFICULTIES, "Tick several to get the same words at each level.");
  /** Each is named after its setting. */
  private readonly ofWordSearch = {
    message: element("input", { placeholder: "Well done" }),
  };
  private readonly ofPaper = {
    bank: select(BANKS),
    book: select(BOOKS),
    paper: select(PAPERS),
    "per-page": select(PER_PAGE),
    "large-print": select(TYPES),
    "lower-case": select(CASES),
    font: select(FONTS),
    author: element("input", { placeholder: "For a book's title page" }),
  };
  private readonly size = element("select");
  private readonly count = element("input", { type: "number", min: "1", max: "200", value: "1", required: "" });
  private readonly wordsPerPuzzle = element("input", { type: "number", min: "1", placeholder: "All" });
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
      button("Open a Spreadsheet…", () => chooser.click()),
      chooser,
    );
    // The roles that were chosen for one list say nothing of the next.
    this.words.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.words;
      this.table.roles = selectionEnd - selectionStart === value.length ? "" : this.table.roles;
    });
    for (const [game, { name, about }] of Object.entries(GAMES)) {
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
      field("Shape", this.shape, "word-search"),
      field("Hidden message", this.ofWordSearch.message, "word-search"),
      field("Under the board", this.ofPaper.bank),
      field("Puzzles to a page", this.ofPaper["per-page"]),
      field("Type", this.ofPaper["large-print"]),
      field("Letters", this.ofPaper["lower-case"]),
      field("Font", this.ofPaper.font),
      field("Author", this.ofPaper.author),
      field("One a day, from", this.from),
      field("Timer", this.timer),
    ];
    this.element = element(
      "div",
      { class: "fields" },
      this.games,
      element("div", { class: "words" }, field("Words to hide", this.words), this.advice, openSpreadsheet),
      this.table.element,
      field("Title", this.title),
      field("Copies, each different", this.count),
      field("Words to a puzzle", this.wordsPerPuzzle),
      field("Size", this.size),
      this.levels.element,
      field("Rules", this.boggle, "boggle"),
      field("Spangram", this.spangram, "strands"),
      field("Print as", this.ofPaper.book),
      field("Paper", this.ofPaper.paper),
      element("details", {}, element("summary", {}, "More choices"), element("div", {}, ...more)),
    );
    this.fill();
  }

  /** Whether there is anything to make a board from. */
  get isStarted(): boolean {
    return this.game === "boggle" || this.words.value.trim() !== "";
  }

  /** Without any, the form is as it is for a new puzzle. */
  fill(fields: Extract<Filled, { fields: unknown }>["fields"] = NEW): void {
    const game = fields.rules in GAMES ? (fields.rules as Game) : "boggle";
    this.games.querySelectorAll("input").forEach((radio) => (radio.checked = radio.value === game));
    this.choose(game);
    put(this.boggle, game === "boggle" ? fields.rules : "boggle");
    (["words", "spangram", "size", "shape", "from"] as const).forEach((name) => put(this[name], fields[name]));
    const settings = { ...(game === "word-search" ? {} : NEW.settings), ...fields.settings };
    const controls = { ...this.ofWordSearch, ...this.ofPaper, timer: this.timer, title: this.title };
    Object.entries(controls).forEach(([name, control]) => put(control, settings[name] ?? ""));
    this.levels.value = settings.difficulty ?? "";
    [this.count.value, this.wordsPerPuzzle.value, this.table.roles] = [String(fields.count), "", ""];
    this.table.show({}, 0, 1);
  }

  showSize(size: string): void {
    put(this.size, size);
  }

  /** Asks the server, and shows how it read the list. Resolves to nothing if the signal has ended the work. */
  async ask(order: Order, signal: AbortSignal, make: (order: Order) => Promise<Reply>): Promise<Reply | undefined> {
    const refused = (refusal: string): Reply => ({ refusal, notes: [] });
    const reply = this.count.validity.valid
      ? await make(order).catch((error: Error) => refused(error.message))
      : refused(`the number of copies has to be from 1 to ${this.count.max}`);
    if (signal.aborted) {
      return undefined;
    } else if (reply.table && this.table.forgetsRoles(reply)) {
      return this.ask({ ...order, columns: "" }, signal, make);
    }
    this.table.show(reply, order.count, order.settings.difficulty?.split(",").length ?? 1);
    return reply;
  }

  order(seed: number): Order {
    const isSearch = this.game === "word-search";
    const controls = Object.entries({
      ...(isSearch ? { difficulty: this.levels, ...this.ofWordSearch } : {}),
      ...this.ofPaper,
      timer: this.timer,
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
    };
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
    this.advice.textContent = `One to a line, or with commas between them. ${GAMES[game].words} You can also paste cells with clues and weeks.`;
    this.onlyIn.forEach(([own, field]) => (field.hidden = own !== game));
    const sizes = Object.fromEntries(SIZES[game].map((size) => [size, size.replace("x", " × ")]));
    this.size.replaceChildren(...options({ "": "Automatic", ...sizes }));
  }
}
