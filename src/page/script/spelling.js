// Between letters and paths: what a path spells, and where typed letters lie.

const MOST_STEPS = 50000;

/**
 * @param {string} text
 * @returns {string[]} Each letter with its marks.
 */
function lettersOf(text) {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/**
 * @param {string} typed
 * @returns {string} The form in which it is compared.
 */
function foldTyped(typed) {
  /** @type {(character: string) => string} */
  const foldPart = (character) => PAGE.folds[character] ?? character.toUpperCase();
  const letters = lettersOf(typed.normalize().replace(/\s/g, ""));
  return letters.map((letter) => PAGE.folds[letter] ?? [...letter].map(foldPart).join("")).join("");
}

/**
 * @param {string} pattern The keys of some tiles, in which ? is any one letter.
 * @returns {(key: string) => boolean}
 */
function spells(pattern) {
  if (!pattern.includes("?")) {
    return (key) => key === pattern;
  }
  const wanted = lettersOf(pattern);
  return (key) => {
    const letters = lettersOf(key);
    return letters.length === wanted.length && wanted.every((letter, at) => letter === "?" || letter === letters[at]);
  };
}

/**
 * The path that gets furthest along some typed letters. The last tile may have more, as Qu has for Q.
 * @param {Puzzle} puzzle
 * @param {string} key
 * @returns {{ path: number[], isOffBoard: boolean }}
 */
function followLetters(puzzle, key) {
  let best = { path: /** @type {number[]} */ ([]), left: key.length };
  let steps = 0;
  /** @type {(path: number[], rest: string, cells: Iterable<number>) => void} */
  const extend = (path, rest, cells) => {
    if (rest.length < best.left) {
      best = { path, left: rest.length };
    }
    for (const cell of cells) {
      const tile = (puzzle.keys[cell] === "?" ? lettersOf(rest)[0] : puzzle.keys[cell]) ?? "";
      const fits = rest.startsWith(tile) || tile.startsWith(rest);
      if (
        best.left > 0 &&
        fits &&
        puzzle.board.tiles[cell] &&
        (puzzle.reuse || !path.includes(cell)) &&
        steps++ < MOST_STEPS
      ) {
        extend([...path, cell], rest.slice(tile.length), puzzle.next[cell] ?? []);
      }
    }
  };
  extend([], key, puzzle.keys.keys());
  return { path: best.path, isOffBoard: best.left > 0 && steps < MOST_STEPS };
}
