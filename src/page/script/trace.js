// The word that the player is making, by choosing tiles or by typing.

class Trace {
  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onChange
   */
  constructor(puzzle, onChange) {
    this.puzzle = puzzle;
    this.onChange = onChange;
    /** @type {number[]} */
    this.path = [];
    /** Empty unless the path follows typed letters. */
    this.typed = "";
    this.isOffBoard = false;
    /** Nothing can be added, so there is no need to wait for Enter. */
    this.isWhole = false;
    /** In tiles. A stroke has to come this near a tile's middle, so that a diagonal misses those beside it. */
    this.reach = 0.42;
  }

  /** @returns {number | undefined} */
  get last() {
    return this.path.at(-1);
  }

  /** @returns {string} */
  get pattern() {
    return this.typed ? foldTyped(this.typed) : this.path.map((cell) => this.puzzle.keys[cell]).join("");
  }

  /**
   * @param {number[]} path
   * @returns {void}
   */
  set(path) {
    [this.path, this.typed, this.isOffBoard, this.isWhole] = [path, "", false, false];
    this.onChange();
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  type(text) {
    this.typed = text.replaceAll("?", "");
    ({ path: this.path, isOffBoard: this.isOffBoard } = followLetters(this.puzzle, foldTyped(this.typed)));
    this.onChange();
  }

  /** @returns {void} */
  backUp() {
    if (this.typed) {
      this.type([...this.typed].slice(0, -1).join(""));
    } else {
      this.set(this.path.slice(0, -1));
    }
  }

  /**
   * A tile is chosen on its own. One that cannot come next cuts the path back to it, or begins another.
   * @param {number} cell
   * @returns {void}
   */
  choose(cell) {
    if (cell === this.last) {
      this.set(this.path.slice(0, -1));
    } else if (this.canAdd(cell)) {
      this.set([...this.path, cell]);
    } else {
      this.set([...this.path.slice(0, Math.max(0, this.path.indexOf(cell))), cell]);
    }
  }

  /**
   * A finger slides onto a tile. Sliding back undoes a step, unless a word may return to a tile.
   * @param {number} cell
   * @returns {void}
   */
  slideTo(cell) {
    if (this.canAdd(cell)) {
      this.set([...this.path, cell]);
    } else if (cell === this.path.at(-2)) {
      this.set(this.path.slice(0, -1));
    }
  }

  /**
   * @param {number} cell
   * @returns {boolean}
   */
  canAdd(cell) {
    const isNext = this.last !== undefined && Boolean(this.puzzle.next[this.last]?.includes(cell));
    return isNext && (this.puzzle.reuse || !this.path.includes(cell));
  }
}
