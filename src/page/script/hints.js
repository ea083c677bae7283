// What a hint says and shows. In Strands it gives a word's tiles, and then their order.

/**
 * @param {PageData} page
 * @param {Progress} progress
 * @param {Word} word
 * @returns {string}
 */
function hintText(page, progress, word) {
  const { kind, board, wordBank } = progress.puzzle;
  const start = word.path[0] ?? 0;
  const place = `row ${Math.floor(start / board.columns) + 1}, column ${(start % board.columns) + 1}`;
  if (kind === "strands") {
    return progress.hints.get(word.key) === 1
      ? `Hint: the ${word.path.length} marked tiles make a word`
      : `Hint: it starts at ${place}`;
  }
  if (kind === "word-search") {
    return `Hint: ${wordBank ? inCase(page, word.spelling) : "a word"} starts at ${place}`;
  }
  return `Hint: ${plural(word.length, "letter")}, starting with ${inCase(page, progress.shownOf(word))}`;
}

/**
 * @param {Progress} progress
 * @returns {{ tiles: number[], path: number[] }} The tiles to mark, and the path to draw.
 */
function hintMarks(progress) {
  const word = progress.gaveUp ? undefined : progress.hinted;
  if (word && progress.puzzle.kind === "strands") {
    return { tiles: word.path, path: progress.hints.get(word.key) === 1 ? [] : word.path };
  }
  let letters = word ? lettersOf(progress.shownOf(word)).length : 0;
  const path = (word?.path ?? []).filter((cell) => {
    const isShown = letters > 0;
    letters -= lettersOf(progress.puzzle.keys[cell] ?? "").length;
    return isShown;
  });
  return { tiles: [], path };
}
