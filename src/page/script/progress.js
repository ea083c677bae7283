// What a player has found in one puzzle. It is kept in the browser, so that a reload loses nothing.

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
    this.play = PLAYS[puzzle.kind];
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
     * The day on which it was first solved, or a timed round begun, with the answers unseen.
     * @type {string | undefined}
     */
    this.doneOn = undefined;
    /** These two outlast Start again. */
    this.sawAnswers = false;
    this.earlierHints = 0;
    /** What the browser had when this tab last looked. */
    this.stored = stored(this.name);
    this.take(this.stored ?? storedForOtherAnswers(puzzle, names));
  }

  /**
   * @param {string | null} text
   * @returns {void}
   */
  take(text) {
    const saved = readSaved(text);
    [this.found, this.hints, this.scored] = [new Set(saved?.found), new Map(saved?.hints), new Map(saved?.scored)];
    [this.gaveUp, this.endsAt, this.doneOn] = [saved?.gaveUp ?? false, saved?.endsAt, saved?.doneOn];
    [this.sawAnswers, this.earlierHints] = [saved?.sawAnswers ?? false, saved?.earlierHints ?? 0];
    // The second format left out the day of a timed round in which nothing was found.
    if (this.endsAt !== undefined && !this.sawAnswers) {
      this.doneOn ??= dayOf(this.endsAt - 1000 * (this.puzzle.seconds ?? 0));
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
   * @param {number[]} traced None for a typed word, which scores its best path.
   * @returns {number}
   */
  pointsAlong(word, traced) {
    if (!this.puzzle.worth || traced.length === 0) {
      return word.points;
    }
    const worth = traced.map((cell) => this.puzzle.worth?.[cell] ?? [0, 1]);
    const sum = worth.reduce((sum, [value = 0]) => sum + value, 0);
    const multiplied = worth.reduce((product, [, factor = 1]) => product * factor, sum);
    return multiplied + (this.puzzle.lengthBonus[word.length] ?? 0);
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
   * @returns {{ verdict: "found" | "bonus" | "better" | "again" | "elsewhere", word: Word } | { verdict: "short" | "unknown" }}
   */
  attempt(pattern, traced) {
    this.catchUp();
    const { keys, answers, bonus } = this.puzzle;
    const readings = [pattern];
    if (this.play.isDragged) {
      // A line is marked from either end, and may hold a word each way, as STOP and POTS do.
      const backwards = [...traced].reverse().map((cell) => keys[cell]);
      readings.push(backwards.join(""));
    }
    const words = readings
      .map(spells)
      .flatMap((isSpelled) => [...answers, ...bonus].filter(({ key }) => isSpelled(key)));
    const word = words.find(({ key }) => !this.found.has(key));
    /** @type {(answer: Word) => boolean} */
    const isOn = ({ path }) => traced.every((cell) => path.includes(cell));
    if (word && answers.includes(word) && !isOn(word) && this.play.needsOwnTiles(answers, traced)) {
      return { verdict: "elsewhere", word };
    }
    const better = word ?? words.find((own) => this.pointsAlong(own, traced) > this.pointsOf(own));
    if (better) {
      this.found.add(better.key);
      // A word that stands in two places is drawn where the player saw it.
      better.path = this.play.isDragged && !isOn(better) ? traced : better.path;
      if (this.puzzle.worth) {
        this.scored.set(better.key, this.pointsAlong(better, traced));
      }
      if (this.remaining.length === 0) {
        this.markAsDone();
      }
      this.save();
      return { verdict: !word ? "better" : answers.includes(word) ? "found" : "bonus", word: better };
    }
    if (words[0]) {
      return { verdict: "again", word: words[0] };
    }
    return { verdict: lettersOf(pattern).length < this.puzzle.minLength ? "short" : "unknown" };
  }

  /** @returns {number} */
  get hintsUsed() {
    return [...this.hints.values()].reduce((sum, count) => sum + count, this.earlierHints);
  }

  /** @returns {number} How many more bonus words the next hint costs. */
  get hintPrice() {
    const { bonus } = this.puzzle;
    const due = Math.min(bonus.length, this.play.hints.price * (this.hintsUsed - this.earlierHints + 1));
    return Math.max(0, due - this.foundAmong(bonus).length);
  }

  /** @returns {Word[]} Those that have had hints and are still to be found. */
  get hinted() {
    return this.remaining.filter((word) => this.hints.has(word.key));
  }

  /** @returns {Word | undefined} The word of which a hint could show more. */
  get nextToHint() {
    // A word with a role tells the theme, so it waits until all the other words are found.
    const others = this.remaining.filter(({ key }) => !this.puzzle.roles[key]);
    return [...this.hinted, ...(others.length > 0 ? others : this.remaining)].find(
      ({ key, length }) => (this.hints.get(key) ?? 0) < Math.min(this.play.hints.most, length),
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

  /**
   * @param {Word} word
   * @returns {string} The same as it is written, with the spaces of a phrase.
   */
  writtenStartOf(word) {
    const [start, letters] = [this.shownOf(word), lettersOf(word.spelling)];
    const count = letters.findIndex((_, at) => foldTyped(letters.slice(0, at).join("")).length >= start.length);
    return (count < 0 ? letters : letters.slice(0, count)).join("");
  }

  /** @returns {void} */
  startTimer() {
    this.catchUp();
    this.endsAt ??= Date.now() + 1000 * (this.puzzle.seconds ?? 0);
    this.markAsDone();
    this.save();
  }

  /** @returns {void} */
  markAsDone() {
    if (!this.sawAnswers) {
      this.doneOn ??= today();
    }
  }

  /** @returns {void} For answers that are shown elsewhere than on the puzzle itself. */
  seeAnswers() {
    this.catchUp();
    this.sawAnswers ||= this.remaining.length > 0;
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
    const sawAnswers = this.sawAnswers || this.isRevealed;
    this.take(JSON.stringify({ doneOn: this.doneOn, sawAnswers, earlierHints: this.hintsUsed }));
    this.save();
  }

  /** @returns {void} */
  save() {
    const { gaveUp, endsAt, doneOn, sawAnswers, earlierHints } = this;
    const lists = { found: [...this.found], hints: [...this.hints], scored: [...this.scored] };
    const board = wholeBoard(this.puzzle);
    store(this.name, JSON.stringify({ ...lists, gaveUp, endsAt, doneOn, board, sawAnswers, earlierHints }));
    this.stored = stored(this.name);
  }
}
