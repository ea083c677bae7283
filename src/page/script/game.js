// One puzzle on the screen: the board, the word being made, the progress and the finish.

/** @typedef {{ next?: () => void, onProgress: () => void, streak: () => number, extras: HTMLElement[] }} Outside */

/** More tiles than this in a line are small for a finger on a phone. */
const MOST_UNZOOMED = 12;

class Game {
  /**
   * @param {Progress} progress
   * @param {Element} picture The board, as it stands on the puzzle's printed sheet.
   * @param {Outside} outside
   */
  constructor(progress, picture, outside) {
    this.progress = progress;
    this.outside = outside;
    this.puzzle = progress.puzzle;
    this.play = progress.play;
    /** With only a few hidden words, the tiles that stay bright would show where they lie. */
    this.fadesTiles = !this.play.keepsPaths && !this.puzzle.isClaimed;
    this.board = new BoardView(true).draw(this.puzzle.board, picture);
    this.board.picture.setAttribute("lang", OWN_TEXT.lang);
    this.trace = new this.play.Trace(this.puzzle, () => this.drawTrace());
    listenToPointer(this.board, this.trace, this);

    const plain = {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "none",
      spellcheck: "false",
      enterkeyhint: "go",
    };
    const placeholder = this.play.isDragged ? say("Drag along a word") : say("Trace or type a word");
    this.input = element("input", { "aria-label": say("Your word"), placeholder, ...plain, ...OWN_TEXT });
    this.input.readOnly = this.play.isDragged;
    this.input.addEventListener("input", () => this.trace.type(this.input.value));
    this.status = element("p", { class: "status", role: "status" });
    this.count = element("p", { class: "count" });
    this.rank = element("p", { class: "rank" });
    this.legend = element("p", { class: "legend" });
    this.clock = element("b", { role: "timer" });
    this.bar = element("progress", { max: String(this.puzzle.answers.length), "aria-label": say("Words") });
    this.finish = element("section", { class: "finish", tabindex: "-1", "aria-label": say("Result") });
    this.words = element("div", { class: "words" });
    this.startButton = button(say("Start"), () => this.change(() => progress.startTimer()), { class: "main start" });
    this.hintButton = button("", () => this.hint(), { "aria-label": say("Hint") });
    this.dialog = element("dialog", { "aria-label": PAGE.title });
    this.giveUpButton = button(say("Give up"), () =>
      this.confirm(say("Show the words that are left?"), say("Show the words"), () => progress.giveUp()),
    );
    this.printButton = button(say("Print"), () => print());
    this.element = this.layOut();
    this.drawProgress();
  }

  /** @returns {HTMLElement} */
  layOut() {
    const [back, enter] = [
      button(say("Back"), () => this.trace.backUp()),
      button(say("Enter"), () => this.submit(), { class: "main" }),
    ];
    const stage = element("div", { class: "stage" }, this.board.element, this.startButton);
    const turn = button("↻", () => this.board.turn(), { class: "turn", "aria-label": say("Turn the board") });
    const zoom = button(
      say("Zoom"),
      () => zoom.setAttribute("aria-pressed", String(stage.classList.toggle("zoomed"))),
      {
        "aria-pressed": "false",
      },
    );
    const { columns } = this.puzzle.board;
    const controls = element(
      "div",
      { class: "buttons controls" },
      ...(this.input.readOnly ? [this.hintButton] : [back, this.hintButton, enter]),
      this.play.keepsPaths ? "" : turn,
      Math.max(columns, this.board.rows) > MOST_UNZOOMED ? zoom : "",
    );
    const again = button(say("Start again"), () =>
      this.confirm(say("Forget the words that you found here?"), say("Forget them"), () => this.progress.startAgain()),
    );
    const more = [this.giveUpButton, again, button(say("Share"), () => this.share()), this.printButton];
    const help = [
      this.input.readOnly
        ? say("Drag from a word's first letter to its last, or tap those two.")
        : say("Drag across the tiles, tap them one by one, or type the word. Drag back to undo a step."),
      say("The arrow keys and the space bar choose tiles too."),
      this.play.hints.price > 0 && say("Every three other words that you find earn a hint."),
      this.fadesTiles && say("A tile fades once you have found every word that uses it."),
    ];
    const side = [
      element("p", { class: "how-to", ...OWN_TEXT }, this.puzzle.howTo),
      element("h2", { class: "unseen" }, say("Words")),
      this.words,
      ...this.outside.extras,
      element(
        "details",
        {},
        element("summary", {}, say("How to play")),
        element("p", {}, help.filter(Boolean).join(" ")),
      ),
      element("div", { class: "buttons quiet" }, ...more),
    ];
    return element(
      "main",
      { class: `game ${this.puzzle.kind}` },
      element("div", { class: "score" }, this.count, this.bar, this.rank, this.finish),
      element("div", { class: "play" }, this.input, this.status, stage, controls, this.legend),
      element("div", { class: "side" }, ...side),
      this.dialog,
    );
  }

  /** @returns {void} */
  focus() {
    const tile = this.board.tiles.find(({ tabIndex }) => tabIndex === 0);
    (this.progress.isOver ? this.finish : this.progress.isWaiting ? this.startButton : tile)?.focus();
  }

  /** @returns {void} */
  submit() {
    const { pattern, isOffBoard, typed, path } = this.trace;
    this.trace.set([]);
    if (!pattern || this.progress.isWaiting) {
      return;
    } else if (this.progress.isRevealed || this.progress.isTimeUp) {
      return this.tell("again", [say("The answers are shown. Start again to play.")]);
    }
    const wasOver = this.progress.isOver;
    const result = this.progress.attempt(pattern, typed ? [] : path);
    const word = "word" in result ? result.word : undefined;
    const shown = word ? inCase(word.spelling) : asWord(pattern);
    const points = word && word.points > 0 && this.play.hasPoints ? ` +${this.progress.pointsOf(word)}` : "";
    const role = result.verdict === "found" ? this.puzzle.roles[result.word.key] : undefined;
    const messages = {
      found: [...(role && this.play.sayRole ? this.play.sayRole(shown) : sayAround("Found: {}", shown)), points],
      elsewhere: sayAround("Right word, but on other tiles: {}", shown),
      bonus: [...sayAround("Bonus word: {}", shown), points],
      better: [...sayAround("Better path: {}", shown), points],
      again: sayAround("Already found: {}", shown),
      short: [say("Words have {} letters or more.", this.puzzle.minLength)],
      unknown: isOffBoard
        ? sayAround("Not on the board: {}", shown)
        : sayAround("Not a word in this puzzle: {}", shown),
    };
    this.drawProgress();
    this.tell(role ?? result.verdict.replace("better", "found"), messages[result.verdict]);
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
    if (mayCross && !isNew && !this.play.isDragged) {
      this.tell("again", [say("Go on from the opposite edge, or press Enter")]);
    } else {
      this.submit();
    }
  }

  /** @returns {void} */
  hint() {
    const price = this.progress.hintPrice;
    if (price > 0) {
      return this.tell("again", [say("Find {} other word to earn a hint|Find {} other words to earn a hint", price)]);
    }
    const word = this.progress.takeHint();
    this.trace.set([]);
    this.drawProgress();
    this.tell("hinted", word ? this.play.hints.text(this.progress, word) : []);
  }

  /** @returns {void} */
  share() {
    showResult(this.dialog, (player) => resultToShare(this.progress, this.outside.streak(), player));
  }

  /**
   * @param {string} question
   * @param {string} answer
   * @param {() => void} act
   * @returns {void}
   */
  confirm(question, answer, act) {
    const agree = button(answer, () => (this.dialog.close(), this.change(act)), { class: "main" });
    const choices = element(
      "div",
      { class: "buttons" },
      button(say("Cancel"), () => this.dialog.close()),
      agree,
    );
    this.dialog.replaceChildren(element("p", {}, question), choices);
    this.dialog.showModal();
  }

  /**
   * For whatever starts or ends the play.
   * @param {() => void} act
   * @returns {void}
   */
  change(act) {
    act();
    this.trace.set([]);
    this.drawProgress();
    this.tell("again", []);
    this.focus();
  }

  /** @returns {void} */
  tick() {
    this.drawClock();
    if (this.progress.isOver && this.finish.hidden) {
      this.change(() => undefined);
    }
  }

  /** @returns {void} */
  drawClock() {
    const { endsAt, isOver } = this.progress;
    const left = endsAt === undefined ? this.puzzle.seconds : Math.ceil((endsAt - Date.now()) / 1000);
    const isShown = this.puzzle.seconds !== null && left !== null && !isOver;
    this.clock.textContent = isShown ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
  }

  /**
   * The element inside is new each time, so that the same message is read out and animated again.
   * @param {string} kind
   * @param {(Node | string)[]} message
   * @returns {void}
   */
  tell(kind, message) {
    this.status.replaceChildren(...(message.length > 0 ? [element("span", { class: kind }, ...message)] : []));
  }

  /** @returns {void} */
  drawTrace() {
    const { path, typed, pattern, isOffBoard } = this.trace;
    const text = typed || asWord(pattern);
    if (this.input.value !== text) {
      this.input.value = text;
    }
    this.input.setAttribute("aria-invalid", String(isOffBoard));
    this.board.mark("chosen", path);
    this.board.tiles.forEach((tile, cell) => tile.setAttribute("aria-pressed", String(path.includes(cell))));
    const hinted = this.progress.isRevealed ? [] : this.progress.hinted;
    const marks = hinted.map((word) => this.play.hints.marks(this.progress, word));
    this.board.mark(
      "marked",
      marks.flatMap(({ tiles }) => tiles),
    );
    this.board.drawPaths([
      ...this.keptPaths(),
      ...marks.filter(({ path }) => path.length > 0).map(({ path }) => ({ path, kind: "hinted" })),
      { path, kind: "traced" },
    ]);
    if (pattern) {
      this.tell("again", []);
    }
  }

  /** @returns {{ path: number[], kind: string }[]} */
  keptPaths() {
    const { progress, puzzle } = this;
    const kept = puzzle.answers.filter(
      ({ key }) => this.play.keepsPaths && (progress.isRevealed || progress.found.has(key)),
    );
    return kept.map(({ key, path }) => ({ path, kind: `kept ${puzzle.roles[key] ?? ""}`.trim() }));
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
    this.tell("again", [lookUp(word, ...sayAround("Look up {} in Wiktionary", word.spelling))]);
    this.board.element.scrollIntoView({ block: "nearest" });
    this.status.scrollIntoView({ block: "nearest" });
  }

  /** @returns {void} */
  drawProgress() {
    const { progress, puzzle } = this;
    const [found, [count, more]] = [progress.foundAmong(puzzle.answers), scoreOf(progress)];
    this.count.replaceChildren(element("strong", {}, count), " ", this.clock, element("span", {}, more));
    this.bar.value = found.length;

    const needed = new Set(progress.remaining.flatMap((word) => word.cells));
    const spent = found
      .flatMap((word) => word.cells)
      .filter((cell) => !needed.has(cell) && !progress.isOver && this.fadesTiles);
    this.board.mark("spent", spent);
    if (this.fadesTiles) {
      const { name, next } = rankOf(progress);
      this.rank.replaceChildren(element("strong", {}, name), element("span", {}, progress.isOver ? "" : next));
      this.legend.replaceChildren(...drawCounts(this.board, progress));
    }
    this.words.replaceChildren(...wordList(progress, (word) => this.show(word)));
    this.element.classList.toggle("waiting", progress.isWaiting);
    this.input.disabled = this.printButton.disabled = progress.isWaiting;
    this.giveUpButton.disabled = progress.isOver;
    drawHintButton(this.hintButton, progress);
    this.drawFinish();
    this.drawClock();
    this.drawTrace();
    this.outside.onProgress();
  }

  /** @returns {void} */
  drawFinish() {
    const { isOver, isRevealed } = this.progress;
    const next = this.outside.next ? [button(say("Next puzzle"), this.outside.next, { class: "main" })] : [];
    const buttons = element(
      "div",
      { class: "buttons" },
      button(say("Share"), () => this.share()),
      ...next,
    );
    this.finish.hidden = !isOver;
    this.finish.classList.toggle("won", !isRevealed);
    this.finish.replaceChildren(...(isOver ? [verdictOf(this.progress), buttons] : []));
  }
}
