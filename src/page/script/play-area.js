// The header and the menu of puzzles, and which puzzle is open.

class PlayArea {
  /** @param {Puzzle[]} puzzles */
  constructor(puzzles) {
    this.all = Progress.ofEach(puzzles);
    this.day = today();
    /** @type {Game | undefined} */
    this.game = undefined;
    this.menu = element("select", { "aria-label": say("Puzzles") });
    this.heading = element("p", { class: "heading", ...OWN_TEXT });
    this.notice = element("p", { class: "notice" });
    const header = element(
      "header",
      {},
      element("div", {}, element("h1", { title: PAGE.title, ...OWN_TEXT }, PAGE.title), this.heading),
      this.menu,
    );
    const attributes = {
      class: PAGE.lowerCase ? "screen" : "screen capitals",
      dir: PAGE.isRightToLeft ? "rtl" : "ltr",
    };
    this.element = element("div", attributes, header, this.notice);
    this.menu.addEventListener("change", () => this.goTo(this.all[Number(this.menu.value)]));
    addEventListener("hashchange", () => this.open(this.asked));
    addEventListener("keydown", (event) => this.game && handleKey(event, this.game));
    addEventListener("storage", () => this.catchUp());
    addEventListener("pageshow", () => this.catchUp());
    setInterval(() => this.tick(), 250);
    this.open(this.asked);
  }

  /** @returns {Progress | undefined} Today's, or else the latest, or the first of those without dates. */
  get usual() {
    const offered = byDate(this.all).filter(isOffered);
    return offered.find(({ puzzle }) => (puzzle.date ?? "") <= today()) ?? offered.at(-1);
  }

  /** @returns {Progress | undefined} The address may end in a puzzle's number or its date. */
  get asked() {
    const name = location.hash.slice(1);
    const named = this.all[Number(name) - 1] ?? this.all.find(({ puzzle }) => puzzle.date === name);
    return named && isOffered(named) ? named : this.usual;
  }

  /**
   * The usual puzzle has no name in the address, so that a bookmark opens on a new one each day.
   * @param {Progress | undefined} progress
   * @returns {void}
   */
  goTo(progress) {
    const isFirstOfDay = progress === this.all.find(({ puzzle }) => puzzle.date === progress?.puzzle.date);
    const name = (isFirstOfDay && progress?.puzzle.date) || String(this.all.findIndex((own) => own === progress) + 1);
    this.open(progress);
    location.hash = progress === this.usual ? "" : name;
  }

  /**
   * @param {Progress | undefined} progress
   * @returns {void}
   */
  open(progress) {
    if (progress && progress !== this.game?.progress) {
      const following = this.all.slice(this.all.indexOf(progress) + 1).find(isOffered);
      const next = following && (() => (this.goTo(following), this.game?.focus()));
      const outside = {
        next,
        onProgress: () => (this.drawMenu(), this.choosePages()),
        streak: () => streakOf(this.all),
        extras: earlierAnswers(this.all, progress),
      };
      this.game?.element.remove();
      const picture = document.querySelector(`.paper .puzzle-${this.all.indexOf(progress)} .grid`);
      this.game = new Game(progress, /** @type {Element} */ (picture), outside);
      this.element.append(this.game.element);
    }
    this.drawMenu();
    this.choosePages();
  }

  /** @returns {void} Paper shows no board that the screen hides: none of another day, and none before its Start. */
  choosePages() {
    const isDaily = this.all.some(({ puzzle }) => puzzle.date);
    for (const sheet of document.querySelectorAll(".paper .sheet")) {
      const progress = this.all[Number(/puzzle-(\d+)/.exec(sheet.classList.value)?.[1])];
      sheet.classList.toggle("unwanted", progress?.isWaiting || (isDaily && progress !== this.game?.progress));
    }
    for (const leaf of document.querySelectorAll(".paper > svg")) {
      const isEmpty = !leaf.querySelector(".sheet:not(.unwanted)");
      leaf.classList.toggle("unwanted", isEmpty && (isDaily || leaf.querySelector(".sheet") !== null));
    }
  }

  /** @returns {void} */
  catchUp() {
    if (this.all.map((progress) => progress.catchUp()).includes(true)) {
      this.game?.drawProgress();
    }
  }

  /** @returns {void} */
  tick() {
    this.game?.tick();
    if (this.day !== today()) {
      this.day = today();
      // Midnight does not take a puzzle from under the player's hands.
      const current = this.game?.progress;
      this.open(current?.isStarted && !current.isOver ? current : this.asked);
    }
  }

  /** @returns {void} */
  drawMenu() {
    const [offered, current] = [byDate(this.all).filter(isOffered), this.game?.progress];
    const options = offered.map((progress) => {
      const { puzzle, remaining, isStarted } = progress;
      const name = [puzzle.date && dayName(puzzle.date), (puzzle.isNamed || !puzzle.date) && puzzle.heading]
        .filter(Boolean)
        .join(" · ");
      const state =
        remaining.length === 0
          ? " ✓"
          : isStarted
            ? ` (${puzzle.answers.length - remaining.length}/${puzzle.answers.length})`
            : "";
      return new Option(name + state, String(this.all.indexOf(progress)), false, progress === current);
    });
    this.menu.replaceChildren(...options);
    this.menu.hidden = offered.length < 2;
    const { date, isNamed, heading } = current?.puzzle ?? {};
    const streak = streakOf(this.all);
    const parts = [
      isNamed && heading,
      date && this.menu.hidden && dayName(date),
      streak > 0 && say("Streak: {}", streak),
    ];
    this.heading.textContent = parts.filter(Boolean).join(" · ");
    this.notice.replaceChildren(...this.noticeFor(current));
  }

  /**
   * @param {Progress | undefined} current
   * @returns {(Node | string)[]}
   */
  noticeFor(current) {
    const [usual, coming] = [
      this.usual,
      byDate(this.all)
        .filter(({ puzzle }) => (puzzle.date ?? "") > today())
        .at(-1),
    ];
    if (coming && PAGE.offersAllDays) {
      return [say("This trial also shows the days to come.")];
    } else if (usual?.puzzle.date === today()) {
      return current?.puzzle.date === today()
        ? []
        : [button(say("Today's puzzle"), () => (this.goTo(usual), this.game?.focus()))];
    }
    const next = coming?.puzzle.date ? [" ", say("The next puzzle comes on {}.", dayName(coming.puzzle.date))] : [];
    return this.all.some(({ puzzle }) => puzzle.date) ? [say("There is no puzzle for today."), ...next] : [];
  }
}
