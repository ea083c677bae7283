// Where the browser keeps a puzzle's progress, and in what form.

/**
 * Each format adds to the one before: the first has three fields, and the second the next three.
 * @typedef {object} Saved
 * @property {string[]} found
 * @property {[string, number][]} hints
 * @property {boolean} gaveUp
 * @property {number} [endsAt]
 * @property {string} [doneOn]
 * @property {[string, number][]} [scored]
 * @property {string} [board]
 * @property {boolean} [sawAnswers]
 * @property {number} [earlierHints]
 */

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function wholeBoard({ board, keys }) {
  return [board.columns, keys].join();
}

/**
 * It follows from the tiles and the answers, so progress outlives a change of title or of order.
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function storageName(puzzle) {
  let hash = 0;
  for (const character of [wholeBoard(puzzle), puzzle.answers.map((word) => word.key)].join()) {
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
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
function store(name, text) {
  try {
    localStorage.setItem(name, text);
  } catch {
    // A browser may refuse storage. The game then lasts as long as the page is open.
  }
}

/**
 * @param {string | null} text
 * @returns {Saved | undefined} Nothing if it is some other page's data of the same name.
 */
function readSaved(text) {
  try {
    /** @type {unknown} */
    const parsed = JSON.parse(text ?? "");
    const saved = /** @type {Saved} */ (parsed);
    const lists = [saved.found, saved.hints, saved.scored];
    return lists.every((list) => list === undefined || Array.isArray(list)) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A better word list changes a puzzle's answers, and so its name. What was found on its tiles still counts.
 * @param {Puzzle} puzzle
 * @param {Set<string>} names Those of the page's puzzles.
 * @returns {string | null}
 */
function storedForOtherAnswers(puzzle, names) {
  const start = storageName(puzzle).replace(/\d+$/, "");
  try {
    const others = Object.keys(localStorage).filter((name) => name.startsWith(start) && !names.has(name));
    return others.map(stored).find((text) => isFor(puzzle, readSaved(text))) ?? null;
  } catch {
    return null;
  }
}

/**
 * The first two formats have only the 16 cells in their name. Those settle it for a small board. On a larger one
 * they have to be mostly letters, unlike the top of a star, and some words that were found have to bear them out.
 * @param {Puzzle} puzzle
 * @param {Saved | undefined} saved
 * @returns {boolean}
 */
function isFor(puzzle, saved) {
  if (saved?.board !== undefined) {
    return saved.board === wholeBoard(puzzle);
  }
  const [letters, found] = [puzzle.board.tiles.slice(0, 16).filter(Boolean), saved?.found ?? []];
  const isBorneOut = found.length > 0 && found.every((key) => !followLetters(puzzle, key).isOffBoard);
  return saved !== undefined && (puzzle.keys.length <= 16 || (letters.length >= 10 && isBorneOut));
}
