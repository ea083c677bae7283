// The word that a player of a word search is making. It is a straight line, chosen by its two ends.

class LineTrace extends Trace {
  /** Only the ends count, so a stroke may end anywhere on its last tile. */
  reach = 1;

  /**
   * The first choice is one end, and the second is the other. A tile out of line begins again.
   * @param {number} cell
   * @returns {void}
   */
  choose(cell) {
    const first = this.path.length === 1 ? this.path[0] : undefined;
    const line = first === undefined ? [] : this.lineTowards(first, cell);
    this.set(cell === first ? [] : line.at(-1) === cell ? line : [cell]);
    this.isWhole = this.path.length > 1;
  }

  /**
   * @param {number} cell
   * @returns {void}
   */
  slideTo(cell) {
    this.set(this.lineTowards(this.path[0] ?? cell, cell));
  }

  /**
   * An answer with those ends, which may run over a joined edge, or else the nearest straight line.
   * @param {number} from
   * @param {number} to
   * @returns {number[]}
   */
  lineTowards(from, to) {
    const { columns, tiles } = this.puzzle.board;
    const ways = this.puzzle.answers.flatMap(({ path }) => [path, [...path].reverse()]);
    const answer = ways.find((path) => path[0] === from && path.at(-1) === to && from !== to);
    const [down, right] = [Math.floor(to / columns) - Math.floor(from / columns), (to % columns) - (from % columns)];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    const line = [from];
    for (let step = 1; step <= steps; step++) {
      const column = (from % columns) + step * Math.round(right / steps);
      const cell = (Math.floor(from / columns) + step * Math.round(down / steps)) * columns + column;
      if (column < 0 || column >= columns || !tiles[cell]) {
        break;
      }
      line.push(cell);
    }
    return answer ?? line;
  }
}
