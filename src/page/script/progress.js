// What a player has found in one puzzle. It is kept in the browser, so that a reload loses nothing.

/** @typedef {{ found: string[], hints: [string, number][], gaveUp: boolean }} Saved */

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
    const saved = loadSaved(this.name, names);
    this.found = new Set(saved?.found);
    /** For a word's key, how many of its letters hints have shown. */
    this.hints = new Map(saved?.hints);
    this.gaveUp = saved?.gaveUp ?? false;
  }

  /** @returns {Word[]} */
  get remaining() {
    return this.puzzle.answers.filter((word) => !this.found.has(word.key));
  }

  /** @returns {boolean} */
  get isOver() {
    return this.gaveUp || this.remaining.length === 0;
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
    const { kind, keys, answers, bonus } = this.puzzle;
    // A line is marked from either end.
    const backwards =
      kind === "word-search"
        ? [
            [...traced]
              .reverse()
              .map((cell) => keys[cell])
              .join(""),
          ]
        : [];
    const readings = [pattern, ...backwards].map(spells);
    const words = [...answers, ...bonus].filter((word) => readings.some((isSpelled) => isSpelled(word.key)));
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
      this.found.add(word.key);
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

  /** @returns {Word | undefined} The word that hints are about until it is found. */
  get hinted() {
    return this.remaining.find((word) => this.hints.has(word.key));
  }

  /** @returns {Word | undefined} The word of which one more letter is now shown. */
  takeHint() {
    const word = this.hinted ?? this.remaining[0];
    if (word) {
      this.hints.set(word.key, Math.min(word.length, (this.hints.get(word.key) ?? 0) + 1));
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
  giveUp() {
    this.gaveUp = true;
    this.save();
  }

  /** @returns {void} */
  startAgain() {
    this.found.clear();
    this.hints.clear();
    this.gaveUp = false;
    this.save();
  }

  /** @returns {void} */
  save() {
    try {
      localStorage.setItem(
        this.name,
        JSON.stringify({ found: [...this.found], hints: [...this.hints], gaveUp: this.gaveUp }),
      );
    } catch {
      // A browser may refuse storage. The game then lasts as long as the page is open.
    }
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
 * A better word list changes a puzzle's answers, and so its name. What was found on its tiles still counts.
 * @param {string} name
 * @param {Set<string>} names Those of the page's puzzles.
 * @returns {Saved | null}
 */
function loadSaved(name, names) {
  try {
    const start = name.replace(/\d+$/, "");
    const earlier = () => Object.keys(localStorage).find((other) => other.startsWith(start) && !names.has(other));
    /** @type {unknown} */
    const saved = JSON.parse(localStorage.getItem(name) ?? localStorage.getItem(earlier() ?? name) ?? "null");
    return /** @type {Saved | null} */ (saved);
  } catch {
    return null;
  }
}
