// What a hint costs, says and shows.

/**
 * @typedef {object} Hints
 * @property {number} price How many bonus words earn one.
 * @property {number} most For one word.
 * @property {boolean} showLetters Whether the list of words shows them too.
 * @property {(progress: Progress, word: Word) => (Node | string)[]} text
 * @property {(progress: Progress, word: Word) => { tiles: number[], path: number[] }} marks
 */

/** @type {Hints} Each gives one more letter. */
const LETTER_HINTS = {
  price: 0,
  most: Infinity,
  showLetters: true,
  text: (progress, word) =>
    sayAround("Hint: {} letters, starting with {}", word.length, inCase(progress.shownOf(word))),
  marks(progress, word) {
    let letters = lettersOf(progress.shownOf(word)).length;
    const path = word.path.filter((cell) => {
      const isShown = letters > 0;
      letters -= lettersOf(progress.puzzle.keys[cell] ?? "").length;
      return isShown;
    });
    return { tiles: [], path };
  },
};

/** @type {Hints} The first gives a word's tiles, and the second their order. */
const TILE_HINTS = {
  price: 3,
  most: 2,
  showLetters: false,
  text: (progress, word) =>
    progress.hints.get(word.key) === 1 ? [say("Hint: the marked tiles make a word")] : placeHint(progress, word),
  marks: ({ hints }, { key, path }) => (hints.get(key) === 1 ? { tiles: path, path: [] } : { tiles: [], path }),
};

/**
 * @param {Progress} progress
 * @param {Word} word
 * @returns {string[]}
 */
function placeHint(progress, word) {
  const [start, { columns }] = [word.path[0] ?? 0, progress.puzzle.board];
  return [say("Hint: a word starts at row {}, column {}", Math.floor(start / columns) + 1, (start % columns) + 1)];
}

/**
 * Where hints have a price, the button fills up as other words are found.
 * @param {HTMLButtonElement} hintButton
 * @param {Progress} progress
 * @returns {void}
 */
function drawHintButton(hintButton, progress) {
  const { price } = progress.play.hints;
  const earned = "●".repeat(Math.max(0, price - progress.hintPrice)).padEnd(price, "○");
  const dots = element("span", { class: "earned", "aria-hidden": "true" }, earned);
  hintButton.replaceChildren(say("Hint"), ...(price > 0 ? [dots] : []));
  hintButton.disabled = progress.isOver || progress.isWaiting || !progress.nextToHint;
}
