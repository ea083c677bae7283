// One puzzle on the screen: the board, the word being made, the progress and the finish.

const TRACING =
  "Drag across the tiles, or tap them one by one and press Enter. Drag back, or press Back, to undo a step. " +
  "With a keyboard, type the word, or move with the arrow keys and choose tiles with the space bar.";
const FADING = " A tile fades once you have found every word that uses it.";
const CONTROLS = {
  boggle: TRACING,
  strands: `${TRACING} Every three other words that you find earn a hint.`,
  "word-search":
    "Drag from a word's first letter to its last, or tap those two. With a keyboard, move with the arrow keys and choose both ends with the space bar.",
};

class Game {
  /**
   * @param {PageData} page
   * @param {Progress} progress
   * @param {{ next?: () => void, onProgress: () => void }} outside
   */
  constructor(page, progress, outside) {
    this.page = page;
    this.progress = progress;
    this.outside = outside;
    this.puzzle = progress.puzzle;
    /** With only a few hidden words, the tiles that stay bright would show where they lie. */
    this.fadesTiles = this.puzzle.kind === "boggle" && !this.puzzle.isClaimed;
    this.board = new BoardView(true).draw(drawingOf(page, this.puzzle));
    const isSearch = this.puzzle.kind === "word-search";
    this.trace = new (isSearch ? LineTrace : Trace)(this.puzzle, () => this.drawTrace());
    listenToPointer(this.board, this.trace, this);

    const plain = { autocomplete: "off", autocapitalize: "none", spellcheck: "false", enterkeyhint: "go" };
    this.input = element("input", {
      "aria-label": "Your word",
      placeholder: isSearch ? "Drag along a word" : "Trace or type a word",
      ...plain,
      ...ownLanguage(page),
    });
    this.input.readOnly = isSearch;
    this.input.addEventListener("input", () => this.trace.type(this.input.value));
    this.status = element("p", { class: "status", role: "status" });
    this.count = element("p", { class: "count" });
    this.bar = element("progress", { max: String(this.puzzle.answers.length), "aria-label": "Words found" });
    this.finish = element("section", { class: "finish", tabindex: "-1", "aria-label": "Result" });
    this.words = element("div", { class: "words" });
    this.hintButton = button("Hint", () => this.hint());
    this.dialog = element("dialog", { "aria-label": "Are you sure?" });
    this.giveUpButton = button("Give up", () =>
      this.confirm("Show the words that are left?", "Show the words", () => progress.giveUp()),
    );
    this.element = this.layOut();
    this.drawProgress();
  }

  /** @returns {HTMLElement} */
  layOut() {
    const back = button("Back", () => this.trace.backUp());
    const enter = button("Enter", () => this.submit(), { class: "main" });
    const play = element(
      "div",
      { class: "play" },
      this.input,
      this.status,
      element("div", { class: "stage" }, this.board.element),
    );
    play.append(
      element(
        "div",
        { class: "buttons" },
        ...(this.input.readOnly ? [this.hintButton] : [back, this.hintButton, enter]),
      ),
    );
    const again = button("Start again", () =>
      this.confirm("Forget the words that you found here?", "Forget them", () => this.progress.startAgain()),
    );
    const more = element(
      "div",
      { class: "buttons quiet" },
      this.giveUpButton,
      again,
      button("Print", () => print()),
    );
    const help = element(
      "details",
      {},
      element("summary", {}, "How to play"),
      element("p", {}, CONTROLS[this.puzzle.kind], this.fadesTiles ? FADING : ""),
    );
    const howTo = element(
      "p",
      { class: "how-to", ...(this.puzzle.hasOwnHowTo ? ownLanguage(this.page) : {}) },
      this.puzzle.howTo,
    );
    const side = element(
      "div",
      { class: "side" },
      howTo,
      element("h2", { class: "unseen" }, "Words"),
      this.words,
      help,
      more,
    );
    const score = element("div", { class: "score" }, this.count, this.bar, this.finish);
    return element("main", { class: `game ${this.puzzle.kind}` }, score, play, side, this.dialog);
  }

  /** @returns {void} */
  submit() {
    const { pattern, isOffBoard, typed, path } = this.trace;
    if (!pattern) {
      return;
    }
    if (this.progress.gaveUp) {
      this.trace.set([]);
      this.say("again", "The answers are shown. Start again to play.");
      return;
    }
    const wasOver = this.progress.isOver;
    const result = this.progress.attempt(pattern, typed ? [] : path);
    const shown = inCase(this.page, "word" in result ? result.word.spelling : pattern);
    const points =
      "word" in result && result.word.points > 0 && this.puzzle.kind === "boggle" ? ` +${result.word.points}` : "";
    const messages = {
      found: `${"word" in result && result.word.key === this.puzzle.spangram ? "Spangram" : "Found"}: ${shown}${points}`,
      elsewhere: `Right word, but on other tiles: ${shown}`,
      bonus: `Bonus word: ${shown}${points}`,
      again: `Already found: ${shown}`,
      short: `Too short: words have ${plural(this.puzzle.minLength, "letter")} or more`,
      unknown: `${isOffBoard ? "Not on the board" : "Not a word in this puzzle"}: ${shown}`,
    };
    this.trace.set([]);
    this.drawProgress();
    this.say(result.verdict, messages[result.verdict]);
    if (this.progress.isOver && !wasOver) {
      this.finish.focus();
    }
  }

  /**
   * A finger has to be lifted to cross a joined edge, so there the path waits unless it is a word.
   * @returns {void}
   */
  endStroke() {
    const { puzzle, trace } = this;
    const last = trace.last ?? 0;
    const isSpelled = spells(trace.pattern);
    const mayCross = puzzle.next[last]?.some((cell) => trace.canAdd(cell) && !this.board.touches(last, cell));
    const isNew = [...puzzle.answers, ...puzzle.bonus].some(
      ({ key }) => isSpelled(key) && !this.progress.found.has(key),
    );
    if (mayCross && !isNew && puzzle.kind !== "word-search") {
      this.say("again", "Go on from the opposite edge, or press Enter");
    } else {
      this.submit();
    }
  }

  /** @returns {void} */
  hint() {
    if (this.progress.hintPrice > 0) {
      this.say("again", `Find ${plural(this.progress.hintPrice, "other word")} to earn a hint`);
      return;
    }
    const word = this.progress.takeHint();
    if (word) {
      this.trace.set([]);
      this.drawProgress();
      this.say("again", hintText(this.page, this.progress, word));
    }
  }

  /**
   * @param {string} question
   * @param {string} answer
   * @param {() => void} act
   * @returns {void}
   */
  confirm(question, answer, act) {
    const agree = () => {
      this.dialog.close();
      act();
      this.trace.set([]);
      this.drawProgress();
      this.say("again", "");
      (this.progress.isOver ? this.finish : this.board.tiles.find((tile) => tile.tabIndex === 0))?.focus();
    };
    const choices = element(
      "div",
      { class: "buttons" },
      button("Cancel", () => this.dialog.close()),
      button(answer, agree, { class: "main" }),
    );
    this.dialog.replaceChildren(element("p", {}, question), choices);
    this.dialog.showModal();
  }

  /**
   * The element inside is new each time, so that the same message is read out and animated again.
   * @param {string} kind
   * @param {string} message
   * @returns {void}
   */
  say(kind, message) {
    this.status.replaceChildren(...(message ? [element("span", { class: kind }, message)] : []));
  }

  /** @returns {void} */
  drawTrace() {
    const { path, typed, pattern, isOffBoard } = this.trace;
    const text = typed || inCase(this.page, pattern);
    if (this.input.value !== text) {
      this.input.value = text;
    }
    this.input.setAttribute("aria-invalid", String(isOffBoard));
    this.board.mark("chosen", path);
    this.board.tiles.forEach((tile, cell) => tile.setAttribute("aria-pressed", String(path.includes(cell))));
    const hint = hintMarks(this.progress);
    this.board.mark("marked", hint.tiles);
    this.board.drawPaths([...this.keptPaths(), { path: hint.path, kind: "hinted" }, { path, kind: "traced" }]);
    if (pattern) {
      this.say("again", "");
    }
  }

  /** @returns {{ path: number[], kind: string }[]} In a word search or a Strands, found words stay drawn. */
  keptPaths() {
    const { progress, puzzle } = this;
    const kept = puzzle.answers.filter(
      ({ key }) => puzzle.kind !== "boggle" && (progress.gaveUp || progress.found.has(key)),
    );
    return kept.map(({ key, path }) => ({ path, kind: key === puzzle.spangram ? "kept spangram" : "kept" }));
  }

  /**
   * @param {Word} word
   * @returns {void}
   */
  show(word) {
    this.trace.set([]);
    this.board.drawPaths([
      ...this.keptPaths(),
      { path: word.path.length > 0 ? word.path : followLetters(this.puzzle, word.key).path, kind: "traced" },
    ]);
    this.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @returns {void} */
  drawProgress() {
    const { progress, puzzle } = this;
    const [found, bonus] = [progress.foundAmong(puzzle.answers), progress.foundAmong(puzzle.bonus)];
    const points = plural(
      [...found, ...bonus].reduce((sum, word) => sum + word.points, 0),
      "point",
    );
    const more = [bonus.length > 0 && `${bonus.length} bonus`, puzzle.kind === "boggle" && points]
      .filter(Boolean)
      .join(" · ");
    this.count.replaceChildren(
      element("strong", {}, `${found.length} of ${plural(puzzle.answers.length, "word")}`),
      " ",
      element("span", {}, more),
    );
    this.bar.value = found.length;

    const needed = new Set(progress.remaining.flatMap((word) => word.cells));
    const spent = found
      .flatMap((word) => word.cells)
      .filter((cell) => !needed.has(cell) && !progress.isOver && this.fadesTiles);
    this.board.mark("spent", spent);
    this.board.tiles.forEach(
      (tile) => (tile.title = tile.classList.contains("spent") ? "No remaining word needs this tile" : ""),
    );
    this.words.replaceChildren(...wordList(this.page, progress, (word) => this.show(word)));
    this.hintButton.disabled = this.giveUpButton.disabled = progress.isOver;
    this.drawFinish();
    this.drawTrace();
    this.outside.onProgress();
  }

  /** @returns {void} */
  drawFinish() {
    const { gaveUp, isOver, remaining, hintsUsed: used } = this.progress;
    const title = gaveUp ? "Here are the answers" : "You found them all!";
    const detail = gaveUp
      ? `You missed ${plural(remaining.length, "word")}. Choose one to see its path.`
      : `Solved with ${used ? plural(used, "hint") : "no hints"}.`;
    const message = this.puzzle.message ? [element("p", {}, `Message: ${this.puzzle.message}`)] : [];
    this.finish.hidden = !isOver;
    this.finish.classList.toggle("won", !gaveUp);
    this.finish.replaceChildren(
      ...(isOver ? [element("div", {}, element("h2", {}, title), element("p", {}, detail), ...message)] : []),
    );
    if (isOver && this.outside.next) {
      this.finish.append(button("Next puzzle", this.outside.next, { class: "main" }));
    }
  }
}
