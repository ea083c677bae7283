// The ways of playing. The other scripts ask these objects, and never which game it is.

/**
 * @typedef {object} Play
 * @property {typeof Trace} Trace
 * @property {boolean} isDragged A word is marked by its two ends, either way round, and is never typed.
 * @property {boolean} hasPoints
 * @property {boolean} keepsPaths Found words stay drawn. Where they do not, spent tiles may fade.
 * @property {(answers: Word[], traced: number[]) => boolean} needsOwnTiles Whether an answer counts only on its own path.
 * @property {(word: string) => (Node | string)[]} [sayRole] What is said when a word with a role is found.
 * @property {Hints} hints
 * @property {(progress: Progress) => string} signsOf The row of signs in a shared result.
 */

/** @type {Record<PuzzleData["kind"], Play>} */
const PLAYS = {
  boggle: {
    Trace,
    isDragged: false,
    hasPoints: true,
    keepsPaths: false,
    needsOwnTiles: () => false,
    hints: LETTER_HINTS,
    signsOf: shareOfSquares,
  },
  "word-search": {
    Trace: LineTrace,
    isDragged: true,
    hasPoints: false,
    keepsPaths: true,
    // PLAY is not found inside PLAYED if it has a line of its own.
    needsOwnTiles: (answers, traced) =>
      answers.some(({ path }) => path.length > traced.length && traced.every((cell) => path.includes(cell))),
    hints: { ...LETTER_HINTS, text: placeHint },
    signsOf: shareOfSquares,
  },
  strands: {
    Trace,
    isDragged: false,
    hasPoints: false,
    keepsPaths: true,
    needsOwnTiles: () => true,
    sayRole: (word) => sayAround("Spangram: {}", word),
    hints: TILE_HINTS,
    signsOf: orderOfFinds,
  },
};
