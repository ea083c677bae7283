// What a hint says and shows. In Strands it gives a word's tiles, and then their order.

/**
 * @param {Progress} progress
 * @param {Word} word
 * @returns {(Node | string)[]}
 */
function hintText(progress, word) {
  const { kind, board } = progress.puzzle;
  const start = word.path[0] ?? 0;
  if (kind === "boggle") {
    return [
      say("Hint: {} letters,", word.length),
      " ",
      ...sayAround("starting with {}", inCase(progress.shownOf(word))),
    ];
  } else if (kind === "strands" && progress.hints.get(word.key) === 1) {
    return [say("Hint: the marked tiles make a word")];
  }
  return [
    say("Hint: a word starts at row {}, column {}", Math.floor(start / board.columns) + 1, (start % board.columns) + 1),
  ];
}

/**
 * @param {Progress} progress
 * @returns {{ tiles: number[], paths: number[][] }} The tiles to mark, and the paths to draw.
 */
function hintMarks(progress) {
  const words = progress.isRevealed ? [] : progress.hinted;
  if (progress.puzzle.kind === "strands") {
    const isFirst = (/** @type {Word} */ { key }) => progress.hints.get(key) === 1;
    return {
      tiles: words.filter(isFirst).flatMap(({ path }) => path),
      paths: words.filter((word) => !isFirst(word)).map(({ path }) => path),
    };
  }
  const paths = words.map((word) => {
    let letters = lettersOf(progress.shownOf(word)).length;
    return word.path.filter((cell) => {
      const isShown = letters > 0;
      letters -= lettersOf(progress.puzzle.keys[cell] ?? "").length;
      return isShown;
    });
  });
  return { tiles: [], paths };
}

/**
 * In Strands the button fills up as other words are found.
 * @param {HTMLButtonElement} hintButton
 * @param {Progress} progress
 * @returns {void}
 */
function drawHintButton(hintButton, progress) {
  const earned = Math.max(0, WORDS_FOR_A_HINT - progress.hintPrice);
  const dots = element(
    "span",
    { class: "earned", "aria-hidden": "true" },
    "●".repeat(earned).padEnd(WORDS_FOR_A_HINT, "○"),
  );
  hintButton.replaceChildren(say("Hint"), ...(progress.puzzle.kind === "strands" ? [dots] : []));
  hintButton.disabled = progress.isOver || progress.isWaiting || !progress.nextToHint;
}
