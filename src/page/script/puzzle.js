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
      const [spelling = "", path = "", others = "", key = "", otherStarts = ""] = entry.split("/");
      const cells = others === "*" ? [...data.keys.keys()] : cellsIn(path + others);
      const starts = others === "*" ? null : [...cellsIn(path).slice(0, 1), ...cellsIn(otherStarts)];
      return { spelling, key: key || spelling.toUpperCase(), length, points, path: cellsIn(path), cells, starts };
    });
  return { ...data, answers: data.answers.flatMap(read), bonus: data.bonus.flatMap(read) };
}

/**
 * @param {string} text
 * @returns {string}
 */
function inCase(text) {
  return PAGE.lowerCase ? text.toLocaleLowerCase(PAGE.language ?? "en") : text;
}

/**
 * @param {string} letters Those of some tiles.
 * @returns {string} As a word is written, which in Hebrew may have another last letter.
 */
function asWord(letters) {
  return inCase(letters.replace(/(?!^).$/u, (last) => PAGE.finals[last] ?? last));
}

/** For an element that holds the setter's text. */
const OWN_TEXT = { lang: PAGE.language ?? "en", dir: "auto" };

/**
 * Nothing is fetched until it is followed. A search finds the word whatever its capitals.
 * @param {Word} word
 * @param {(Node | string)[]} label
 * @returns {HTMLElement}
 */
function lookUp({ spelling }, ...label) {
  const language = PAGE.language?.replace(/^n[bn]$/, "no") ?? "en";
  const href = `https://${language}.wiktionary.org/w/index.php?search=${encodeURIComponent(spelling)}`;
  return element("a", { href, target: "_blank", rel: "noreferrer" }, ...label);
}

/**
 * @param {Word[]} words
 * @returns {Word[]}
 */
function alphabetical(words) {
  const collator = new Intl.Collator(PAGE.language ?? "en");
  return [...words].sort((a, b) => collator.compare(a.spelling, b.spelling));
}
