// Unpacks a puzzle's data, and shows its text in the case that the setter chose.

/**
 * @param {PuzzleData} data
 * @returns {Puzzle}
 */
function readPuzzle(data) {
  const oneCell = new RegExp(`.{${(data.keys.length - 1).toString(36).length}}`, "g");
  /** @type {(text: string) => number[]} */
  const cellsIn = (text) => (text.match(oneCell) ?? []).map((digits) => parseInt(digits, 36));
  /** @type {(group: Group) => Word[]} */
  const read = ({ length, points, words }) =>
    words.map((entry) => {
      const [spelling = "", path = "", others = "", key = spelling.toUpperCase()] = entry.split("/");
      const cells = others === "*" ? [...data.keys.keys()] : cellsIn(path + others);
      return { spelling, key, length, points, path: cellsIn(path), cells };
    });
  return { ...data, answers: data.answers.flatMap(read), bonus: data.bonus.flatMap(read) };
}

/**
 * @param {PageData} page
 * @param {string} text
 * @returns {string}
 */
function inCase(page, text) {
  return page.lowerCase ? text.toLocaleLowerCase(page.language ?? "en") : text;
}

/**
 * @param {PageData} page
 * @param {Puzzle} puzzle
 * @returns {Drawing}
 */
function drawingOf(page, { board }) {
  return { columns: board.columns, tiles: board.tiles.map((label) => label && inCase(page, label)) };
}

/**
 * For an element that holds the setter's text.
 * @param {PageData} page
 * @returns {Record<string, string>}
 */
function ownLanguage(page) {
  return { lang: page.language ?? "en", dir: "auto" };
}

/**
 * @param {PageData} page
 * @param {Word[]} words
 * @returns {Word[]}
 */
function alphabetical(page, words) {
  const collator = new Intl.Collator(page.language ?? "en");
  return [...words].sort((a, b) => collator.compare(a.spelling, b.spelling));
}
