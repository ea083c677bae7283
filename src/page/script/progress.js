// What a player has found in one puzzle. It is kept in the browser, so that a reload loses nothing.

/** @typedef {{ found: string[], hints: [string, number][], gaveUp: boolean, endsAt?: number, doneOn?: string, scored?: [string, number][] }} Saved */

const WORDS_FOR_A_HINT = 3;

class Progress {
  /**
   * @param {Puzzle[]} puzzles
   * @returns {Progress[]}
   */
  static ofEach(puzzles) {
    const names = new Set(puzzles.map(storageName));
    return puzzles.map((puzzle) => new Progress(puzzle, names));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Set<string>} names Those under which the page's puzzles are kept.
   */
  constructor(puzzle, names) {
    this.puzzle = puzzle;
    this.name = storageName(puzzle);
    /** @type {Set<string>} */
    this.found = new Set();
    /**
     * For a word's key, how many hints it has had.
     * @type {Map<string, number>}
     */
    this.hints = new Map();
    /**
     * For a word's key, the points of the path that was traced, where that matters.
     * @type {Map<string, number>}
     */
    this.scored = new Map();
    this.gaveUp = false;
    /**
     * Of a timed round that has begun.
     * @type {number | undefined}
     */
    this.endsAt = undefined;
    /**
     * The day on which it was first solved, or a timed round played.
     * @type {string | undefined}
     */
    this.doneOn = undefined;
    /** What the browser had when this tab last looked. */
    this.stored = stored(this.name);
    this.take(this.stored ?? storedForOtherAnswers(this.name, names));
  }

  /**
   * @param {string | null} text
   * @returns {void}
   */
  take(text) {
    try {
      /** @type {unknown} */
      const parsed = JSON.parse(text ?? "null");
      const saved = /** @type {Saved | null} */ (parsed);
      [this.found, this.hints] = [new Set(saved?.found), new Map(saved?.hints)];
      this.scored = new Map(saved?.scored);
      [this.gaveUp, this.endsAt, this.doneOn] = [saved?.gaveUp ?? false, saved?.endsAt, saved?.doneOn];
    } catch {
      // Some other page's data has the same name.
    }
  }

  /**
   * Takes in what another tab has saved. Every change begins with this, so that none is written over.
   * @returns {boolean} Whether there was anything new.
   */
  catchUp() {
    const [before, now] = [this.stored, stored(this.name)];
    if (now !== before) {
      this.take((this.stored = now));
    }
    return now !== before;
  }

  /** @returns {Word[]} */
  get remaining() {
    return this.puzzle.answers.filter((word) => !this.found.has(word.key));
  }

  /** @returns {boolean} */
  get isTimeUp() {
    return this.puzzle.seconds !== null && Date.now() >= (this.endsAt ?? Infinity);
  }

  /** @returns {boolean} Whether the words that were missed are shown. */
  get isRevealed() {
    return (this.gaveUp || this.isTimeUp) && this.remaining.length > 0;
  }

  /** @returns {boolean} */
  get isOver() {
    return this.isRevealed || this.remaining.length === 0;
  }

  /** @returns {boolean} */
  get isStarted() {
    return this.found.size + this.hints.size > 0 || this.gaveUp || this.endsAt !== undefined;
  }

  /** @returns {boolean} Whether a timed round has yet to be started. */
  get isWaiting() {
    return this.puzzle.seconds !== null && this.endsAt === undefined && !this.isOver;
  }

  /** @returns {number} */
  get points() {
    return this.foundAmong([...this.puzzle.answers, ...this.puzzle.bonus]).reduce(
      (sum, word) => sum + this.pointsOf(word),
      0,
    );
  }

  /**
   * @param {Word} word
   * @returns {number}
   */
  pointsOf(word) {
    return this.scored.get(word.key) ?? word.points;
  }

  /**
   * @param {Word} word
   * @param {number[]} path
   * @returns {void}
   */
  notePath(word, path) {
    const worth = path.map((cell) => this.puzzle.worth?.[cell] ?? [0, 1]);
    const sum = worth.reduce((sum, [value = 0]) => sum + value, 0);
    const multiplied = worth.reduce((product, [, factor = 1]) => product * factor, sum);
    this.scored.set(word.key, multiplied + (this.puzzle.lengthBonus[word.length] ?? 0));
  }

  /**
   * @param {Word[]} words
   * @returns {Word[]}
   */
  foundAmong(words) {
    return words.filter((word) => this.found.has(word.key));
  }

  /**
   * Through a wildcard one path spells several words, and each try finds another of them.
   * @param {string} pattern
   * @param {number[]} traced The tiles that were chosen, or none for a typed word.
   * @returns {{ verdict: "found" | "bonus" | "again" | "elsewhere", word: Word } | { verdict: "short" | "unknown" }}
   */
  attempt(pattern, traced) {
    this.catchUp();
    const { kind, keys, next, answers, bonus } = this.puzzle;
    const readings = [pattern];
    if (kind === "word-search") {
      // A line is marked from either end. If it spells a word both ways, it is read the way that words may run.
      const backwards = [...traced]
        .reverse()
        .map((cell) => keys[cell])
        .join("");
      const isAllowed = next[traced[0] ?? 0]?.includes(traced[1] ?? 0);
      readings.splice(isAllowed ? 1 : 0, 0, backwards);
    }
    const spelled = readings.map(spells).map((isSpelled) => [...answers, ...bonus].filter(({ key }) => isSpelled(key)));
    const words = spelled.find((some) => some.length > 0) ?? [];
    const word = words.find(({ key }) => !this.found.has(key));
    /** @type {(answer: Word) => boolean} */
    const isOn = ({ path }) => traced.every((cell) => path.includes(cell));
    // In a word search, PLAY is not found inside PLAYED if it has a line of its own.
    const isMisplaced =
      kind === "strands" ||
      (kind === "word-search" && answers.some((host) => host.path.length > traced.length && isOn(host)));
    if (word && isMisplaced && answers.includes(word) && !isOn(word)) {
      return { verdict: "elsewhere", word };
    }
    if (word) {
      // STOP and POTS share their two lines, so each is drawn where the player saw it.
      const mirror =
        kind === "word-search" &&
        !isOn(word) &&
        this.remaining.find((other) => other.path.length === traced.length && isOn(other));
      if (mirror && answers.includes(word)) {
        [word.path, mirror.path] = [traced, [...word.path].reverse()];
      }
      this.found.add(word.key);
      if (this.puzzle.worth) {
        this.notePath(word, traced.length > 0 ? traced : followLetters(this.puzzle, word.key).path);
      }
      if (this.remaining.length === 0 || this.endsAt !== undefined) {
        this.doneOn ??= today();
      }
      this.save();
      return { verdict: answers.includes(word) ? "found" : "bonus", word };
    }
    if (words[0]) {
      return { verdict: "again", word: words[0] };
    }
    return { verdict: lettersOf(pattern).length < this.puzzle.minLength ? "short" : "unknown" };
  }

  /** @returns {number} */
  get hintsUsed() {
    return [...this.hints.values()].reduce((sum, count) => sum + count, 0);
  }

  /** @returns {number} In Strands, how many more bonus words the next hint costs. */
  get hintPrice() {
    const { kind, bonus } = this.puzzle;
    const due = Math.min(bonus.length, WORDS_FOR_A_HINT * (this.hintsUsed + 1));
    return kind === "strands" ? Math.max(0, due - this.foundAmong(bonus).length) : 0;
  }

  /** @returns {Word[]} Those that have had hints and are still to be found. */
  get hinted() {
    return this.remaining.filter((word) => this.hints.has(word.key));
  }

  /** @returns {Word | undefined} The word of which a hint could show more. */
  get nextToHint() {
    // In Strands the first shows a word's tiles, and the second their order.
    const most = this.puzzle.kind === "strands" ? 2 : Infinity;
    return [...this.hinted, ...this.remaining].find(
      ({ key, length }) => (this.hints.get(key) ?? 0) < Math.min(most, length),
    );
  }

  /** @returns {Word | undefined} The word of which more is now shown. */
  takeHint() {
    this.catchUp();
    const word = this.nextToHint;
    if (word) {
      this.hints.set(word.key, (this.hints.get(word.key) ?? 0) + 1);
      this.save();
    }
    return word;
  }

  /**
   * @param {Word} word
   * @returns {string} Its start, as far as hints have shown it.
   */
  shownOf(word) {
    return lettersOf(word.key)
      .slice(0, this.hints.get(word.key) ?? 0)
      .join("");
  }

  /** @returns {void} */
  startTimer() {
    this.catchUp();
    this.endsAt ??= Date.now() + 1000 * (this.puzzle.seconds ?? 0);
    this.save();
  }

  /** @returns {void} */
  giveUp() {
    this.catchUp();
    this.gaveUp = true;
    this.save();
  }

  /** @returns {void} */
  startAgain() {
    this.catchUp();
    this.take(JSON.stringify({ doneOn: this.doneOn }));
    this.save();
  }

  /** @returns {void} */
  save() {
    const { found, hints, gaveUp, endsAt, doneOn } = this;
    try {
      localStorage.setItem(
        this.name,
        JSON.stringify({ found: [...found], hints: [...hints], gaveUp, endsAt, doneOn, scored: [...this.scored] }),
      );
    } catch {
      // A browser may refuse storage. The game then lasts as long as the page is open.
    }
    this.stored = stored(this.name);
  }
}

/**
 * It follows from the tiles and the answers, so progress outlives a change of title or of order.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function storageName(puzzle) {
  let hash = 0;
  for (const character of [puzzle.board.columns, puzzle.keys, puzzle.answers.map((word) => word.key)].join()) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return `boggle-lsp ${puzzle.keys.slice(0, 16).join("")} ${hash}`;
}

/**
 * @param {string} name
 * @returns {string | null}
 */
function stored(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * A better word list changes a puzzle's answers, and so its name. What was found on its tiles still counts.
 * @param {string} name
 * @param {Set<string>} names Those of the page's puzzles.
 * @returns {string | null}
 */
function storedForOtherAnswers(name, names) {
  try {
    const start = name.replace(/\d+$/, "");
    return stored(Object.keys(localStorage).find((other) => other.startsWith(start) && !names.has(other)) ?? name);
  } catch {
    return null;
  }
}
