// The ranks of a player who looks for all the words of a board, and the help that comes with them.

/** The ranks at which the tiles show how many words start on them, and how many use them. */
const [RANK_FOR_STARTS, RANK_FOR_USES] = [1, 2];

/**
 * @param {Progress} progress
 * @returns {{ number: number, name: string, next: string }}
 */
function rankOf({ puzzle, remaining }) {
  const names = [say("Beginner"), say("Explorer"), say("Word hunter"), say("Expert"), say("Master"), say("Genius")];
  const needs = [0, 0.1, 0.25, 0.5, 0.75, 1].map((share) => Math.ceil(share * puzzle.answers.length));
  const found = puzzle.answers.length - remaining.length;
  const number = needs.filter((need) => need <= found).length - 1;
  const next = needs.find((need) => need > found);
  return {
    number,
    name: names[number] ?? "",
    next: next ? say("{} more word to the next rank|{} more words to the next rank", next - found) : "",
  };
}

/**
 * @param {BoardView} board
 * @param {Progress} progress
 * @returns {HTMLElement[]} What the numbers mean.
 */
function drawCounts(board, progress) {
  const { remaining, isOver, puzzle } = progress;
  const rank =
    isOver || puzzle.seconds !== null || remaining.some(({ starts }) => !starts) ? 0 : rankOf(progress).number;
  const kinds = [
    {
      kind: "starts",
      from: RANK_FOR_STARTS,
      meaning: say("words that start here"),
      cells: remaining.flatMap(({ starts }) => starts ?? []),
    },
    {
      kind: "uses",
      from: RANK_FOR_USES,
      meaning: say("words that use this tile"),
      cells: remaining.flatMap(({ cells }) => [...new Set(cells)]),
    },
  ].filter(({ from }) => rank >= from);
  board.tiles.forEach((tile, cell) => {
    const counts = kinds.map((own) => ({ ...own, count: own.cells.filter((other) => other === cell).length }));
    const shown = counts.filter(({ count }) => count > 0);
    tile.replaceChildren(...shown.map(({ kind, count }) => element("small", { class: kind }, String(count))));
    tile.title = shown.map(({ meaning, count }) => `${meaning}: ${count}`).join(", ");
  });
  return kinds.map(({ kind, meaning }) => element("span", { class: kind }, meaning));
}
