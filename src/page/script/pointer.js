// Tracing with a finger or a mouse: in one stroke, or a tap for each tile.

/**
 * @param {BoardView} board
 * @param {Trace} trace
 * @param {{ submit: () => void, endStroke: () => void }} game
 * @returns {void}
 */
function listenToPointer(board, trace, game) {
  /** @type {{ id: number, x: number, y: number, start: number, hasMoved: boolean, wasLast: boolean, goesOn: boolean, before: number[] } | undefined} */
  let stroke;
  let liftedAt = -Infinity;
  /** @type {(x: number, y: number, reach: number) => number | undefined} */
  const cellNear = (x, y, reach) => {
    const cell = Math.floor(y) * board.drawing.columns + Math.floor(x);
    const isInside = x >= 0 && y >= 0 && x < board.drawing.columns && Boolean(board.drawing.tiles[cell]);
    return isInside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach ? cell : undefined;
  };

  board.element.addEventListener("pointerdown", (event) => {
    const { x, y } = board.pointOf(event);
    const start = cellNear(x, y, 1);
    if (start === undefined || !event.isPrimary || event.button !== 0) {
      return;
    }
    board.element.setPointerCapture(event.pointerId);
    const wasLast = start === trace.last;
    const crossesEdge = trace.canAdd(start) && !board.touches(trace.last ?? start, start);
    stroke = {
      id: event.pointerId,
      x,
      y,
      start,
      hasMoved: false,
      wasLast,
      goesOn: wasLast || crossesEdge,
      before: [...trace.path],
    };
    if (!stroke.wasLast) {
      trace.choose(start);
    }
  });

  board.element.addEventListener("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) {
      return;
    }
    // A quick stroke passes whole tiles between two events.
    const { x, y } = board.pointOf(event);
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) * 5);
    for (let step = 1; step <= steps; step++) {
      const cell = cellNear(
        stroke.x + ((x - stroke.x) * step) / steps,
        stroke.y + ((y - stroke.y) * step) / steps,
        trace.reach,
      );
      if (cell !== undefined && cell !== trace.last && (stroke.hasMoved || cell !== stroke.start)) {
        // A drag is a word of its own, whatever was tapped before it.
        if (!stroke.hasMoved && !stroke.goesOn) {
          trace.set([stroke.start]);
        }
        stroke.hasMoved = true;
        trace.slideTo(cell);
      }
    }
    Object.assign(stroke, { x, y });
  });

  board.element.addEventListener("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) {
      return;
    }
    const { hasMoved, wasLast } = stroke;
    [stroke, liftedAt] = [undefined, event.timeStamp];
    if ((hasMoved || wasLast) && trace.path.length < 2) {
      trace.set([]);
    } else if (hasMoved) {
      game.endStroke();
    } else if (wasLast || trace.isWhole) {
      game.submit();
    }
  });

  // The finger was moving a zoomed board, and chose nothing.
  board.element.addEventListener("pointercancel", () => {
    trace.set(stroke?.before ?? trace.path);
    stroke = undefined;
  });

  // The space bar and screen readers click without a pointer.
  board.element.addEventListener("click", (event) => {
    const cell = board.cellOf(event);
    if (cell >= 0 && (event.detail === 0 || event.timeStamp - liftedAt > 500)) {
      trace.choose(cell);
      if (trace.isWhole) {
        game.submit();
      }
    }
  });
}
