// Playing by keyboard: type a word, or move with the arrows and choose tiles with the space bar.

/**
 * @param {KeyboardEvent} event
 * @param {{ trace: Trace, input: HTMLInputElement, submit: () => void }} game
 * @returns {void}
 */
function handleKey(event, game) {
  const target = /** @type {HTMLElement} */ (event.target);
  // AltGr, which types letters in many languages, looks like Ctrl with Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut || event.isComposing || target.closest("dialog")) {
    return;
  }
  const isOnControl = target.matches("button:not(.tile), summary, select");
  if (event.key === "Enter" && game.trace.pattern && !isOnControl) {
    event.preventDefault();
    game.submit();
  } else if (event.key === "Escape") {
    game.trace.set([]);
  } else if (event.key === "Backspace" && !(target === game.input && game.trace.typed)) {
    event.preventDefault();
    game.trace.backUp();
  } else if (/^(\p{L}|Dead)$/u.test(event.key) && !game.input.readOnly) {
    game.input.focus({ preventScroll: true });
  } else if (/^\p{L}$/u.test(event.key) && target.matches("select")) {
    // A letter would choose another puzzle.
    event.preventDefault();
  }
}
