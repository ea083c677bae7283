// Makes the server's picture of a board playable, for the game and the editor's preview.
// A clear button lies on each tile, and paths are drawn between the dice and their letters.

/** The side of a tile in the picture. */
const TILE = 60;
const ARROWS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 * @returns {SVGElement}
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

class BoardView {
  /**
   * @param {boolean} isInteractive The tiles are buttons, with the arrow keys to move among them.
   */
  constructor(isInteractive) {
    this.isInteractive = isInteractive;
    /** Quarter turns, clockwise. */
    this.turns = 0;
    /** @type {Drawing} */
    this.drawing = { columns: 1, tiles: [] };
    /** @type {HTMLElement[]} */
    this.tiles = [];
    /** @type {Element[][]} For each cell, its letter and its die in the picture. */
    this.parts = [];
    this.picture = svgElement("svg", { "aria-hidden": "true" });
    this.lines = svgElement("g", { class: "paths", transform: `scale(${TILE})` });
    this.element = element("div", { class: "board", role: "group", "aria-label": say("Board") }, this.picture);
    this.element.addEventListener("keydown", (event) => this.moveFocus(event));
    this.element.addEventListener("focusin", (event) => this.setTabStop(this.cellOf(event)));
  }

  /** @returns {number} */
  get rows() {
    return Math.ceil(this.drawing.tiles.length / this.drawing.columns) || 1;
  }

  /**
   * Keeps the buttons that it has, so that the focus stays where it is.
   * @param {Drawing} drawing
   * @param {Element | string} picture Its group of class `grid`, or the text of an SVG that has one.
   * @returns {this}
   */
  draw(drawing, picture) {
    this.drawing = { columns: drawing.columns || 1, tiles: drawing.tiles };
    this.element.style.setProperty("--columns", String(this.drawing.columns));
    this.element.style.setProperty("--rows", String(this.rows));
    const grid =
      typeof picture === "string"
        ? new DOMParser().parseFromString(picture, "image/svg+xml").querySelector(".grid")
        : picture.cloneNode(true);
    this.picture.setAttribute("viewBox", `0 0 ${this.drawing.columns * TILE} ${this.rows * TILE}`);
    this.picture.replaceChildren(grid ?? "");
    this.picture.querySelector(".letters")?.before(this.lines);
    const groups = [...this.picture.querySelectorAll(".letters, .dice")].map(({ children }) => [...children].reverse());
    this.parts = drawing.tiles.map((label) => (label === null ? [] : groups.flatMap((group) => group.pop() ?? [])));
    this.tiles.splice(drawing.tiles.length).forEach((tile) => tile.remove());
    drawing.tiles.forEach((label, cell) => {
      const tile = this.tiles[cell] ?? this.addTile();
      const [row, column] = this.place(cell);
      const [mark = "", value = ""] = drawing.corners?.[cell] ?? [];
      tile.classList.toggle("hole", label === null);
      if (this.isInteractive) {
        const place = say("row {}, column {}", row + 1, column + 1);
        tile.setAttribute(
          "aria-label",
          `${[label === "?" ? say("Any letter") : label, value, mark].filter(Boolean).join(" ")}, ${place}`,
        );
      }
    });
    if (this.isInteractive && !this.element.querySelector('[tabindex="0"]:not(.hole)')) {
      this.setTabStop(drawing.tiles.findIndex((label) => label !== null));
    }
    return this;
  }

  /**
   * @param {{ path: number[], kind: string }[]} paths Each is drawn with its kind as its class, and `arrows` has an arrow at each step.
   * @returns {this}
   */
  drawPaths(paths) {
    /** @type {(cell: number) => SVGElement} */
    const disc = (cell) => {
      const [row, column] = this.place(cell);
      return svgElement("circle", { cx: String(column + 0.5), cy: String(row + 0.5), r: "0.4" });
    };
    /** @type {(from: number, to: number) => SVGElement[]} */
    const arrow = (from, to) => {
      const [[row, column], [nextRow, nextColumn]] = [this.place(from), this.place(to)];
      const angle = (Math.atan2(nextRow - row, nextColumn - column) * 180) / Math.PI;
      // It stands short of the middle, so that two steps that cross do not hide each other's.
      const transform = `translate(${column + 0.5} ${row + 0.5}) rotate(${angle}) translate(0.5)`;
      return this.touches(from, to) ? [svgElement("polygon", { points: "-.1,-.14 .14,0 -.1,.14", transform })] : [];
    };
    const groups = paths
      .filter(({ path }) => path.length > 0)
      .map(({ path, kind }) =>
        svgElement(
          "g",
          { class: kind },
          svgElement("path", { d: this.outline(path) }),
          ...path.map(disc),
          ...(kind === "arrows" ? path.slice(1).flatMap((cell, at) => arrow(path[at] ?? cell, cell)) : []),
        ),
      );
    this.lines.replaceChildren(...groups);
    return this;
  }

  /** @returns {void} The letters stay upright. A board that is not square would change its shape, so it turns by halves. */
  turn() {
    this.turns += this.rows === this.drawing.columns ? 1 : 2;
    this.element.style.setProperty("--turn", `${90 * this.turns}deg`);
    for (const part of this.picture.querySelectorAll(".letters > *, .corners > *")) {
      const { x, y, width, height } = /** @type {SVGGraphicsElement} */ (part).getBBox();
      const middle = [x + width / 2, y + height / 2].map((at) => (Math.floor(at / TILE) + 0.5) * TILE);
      part.setAttribute("transform", `rotate(${-90 * this.turns} ${middle.join(" ")})`);
    }
  }

  /**
   * @param {number} right
   * @param {number} down
   * @returns {[number, number]} A step on the screen, as a step on the board.
   */
  unturned(right, down) {
    for (let turn = 0; turn < this.turns % 4; turn++) {
      [right, down] = [down, -right];
    }
    return [right, down];
  }

  /**
   * @param {PointerEvent} event
   * @returns {{ x: number, y: number }} In tiles, from the board's first corner.
   */
  pointOf({ clientX, clientY }) {
    const [box, { columns }] = [this.element.getBoundingClientRect(), this.drawing];
    const [x, y] = this.unturned(clientX - box.left - box.width / 2, clientY - box.top - box.height / 2);
    return { x: (x / box.width + 0.5) * columns, y: (y / box.height + 0.5) * this.rows };
  }

  /**
   * Gives a class to these cells, and takes it from the others.
   * @param {string} name
   * @param {Iterable<number>} cells
   * @returns {void}
   */
  mark(name, cells) {
    const marked = new Set(cells);
    this.tiles.forEach((tile, cell) =>
      [tile, ...(this.parts[cell] ?? [])].forEach((part) => part.classList.toggle(name, marked.has(cell))),
    );
  }

  /**
   * @param {number} cell
   * @returns {[number, number]} Its row and column.
   */
  place(cell) {
    return [Math.floor(cell / this.drawing.columns), cell % this.drawing.columns];
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {boolean} Whether the two cells are drawn side by side or corner to corner.
   */
  touches(from, to) {
    const [a, b] = [this.place(from), this.place(to)];
    return Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
  }

  /**
   * @param {Event} event
   * @returns {number} The cell that it happened on, or -1.
   */
  cellOf(event) {
    return this.tiles.findIndex((tile) => tile.contains(/** @type {Node} */ (event.target)));
  }

  /**
   * A step over an edge leaves the board there, and comes in again on the other side.
   * @param {number[]} path
   * @returns {string}
   */
  outline(path) {
    /** @type {(distance: number) => number} */
    const direction = (distance) => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
    /** @type {(row: number, column: number) => string} */
    const point = (row, column) => `${column + 0.5} ${row + 0.5}`;
    const steps = path.map((cell, index) => {
      const [before, [row, column]] = [path[index - 1], this.place(cell)];
      if (before === undefined || this.touches(before, cell)) {
        return `${index ? "L" : "M"}${point(row, column)}`;
      }
      const [fromRow, fromColumn] = this.place(before);
      const [down, right] = [direction(row - fromRow) / 2, direction(column - fromColumn) / 2];
      return `L${point(fromRow + down, fromColumn + right)}M${point(row - down, column - right)}L${point(row, column)}`;
    });
    return steps.join("");
  }

  /** @returns {HTMLElement} */
  addTile() {
    const tile = this.isInteractive ? element("button", { type: "button", tabindex: "-1" }) : element("div");
    tile.className = "tile";
    this.tiles.push(this.element.appendChild(tile));
    return tile;
  }

  /**
   * The board is one stop for the Tab key.
   * @param {number} stop
   * @returns {void}
   */
  setTabStop(stop) {
    this.tiles.forEach((tile, cell) => (tile.tabIndex = cell === stop ? 0 : -1));
  }

  /**
   * The arrows pass over holes, and go round at the edges.
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  moveFocus(event) {
    const [toFoot, toRight] = ARROWS.get(event.key) ?? [];
    if (toFoot === undefined || toRight === undefined || this.cellOf(event) < 0) {
      return;
    }
    const [right, down] = this.unturned(toRight, toFoot);
    event.preventDefault();
    const { columns, tiles } = this.drawing;
    let [row, column] = this.place(this.cellOf(event));
    do {
      [row, column] = [(row + down + this.rows) % this.rows, (column + right + columns) % columns];
    } while (tiles[row * columns + column] === null);
    this.tiles[row * columns + column]?.focus();
  }
}
