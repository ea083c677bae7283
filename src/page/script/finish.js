// The end of a puzzle, and the result that a player can pass on.

/**
 * @param {Progress} progress
 * @returns {HTMLElement}
 */
function verdictOf(progress) {
  const { isRevealed, gaveUp, remaining, hintsUsed, puzzle } = progress;
  const title = !isRevealed ? say("You found them all!") : gaveUp ? say("Here are the answers") : say("Time is up");
  let detail = hintsUsed ? say("Solved with {} hint.|Solved with {} hints.", hintsUsed) : say("Solved with no hints.");
  if (isRevealed) {
    detail = say("You missed {} word.|You missed {} words.", remaining.length);
  } else if (progress.sawAnswers) {
    detail = say("Solved after seeing the answers.");
  }
  const message = puzzle.message ? [element("p", {}, ...sayAround("Message: {}", puzzle.message))] : [];
  return element("div", {}, element("h2", {}, title), element("p", {}, detail), ...message);
}

/**
 * @param {Progress} progress
 * @returns {[string, string]} The words found, and the other figures.
 */
function scoreOf(progress) {
  const { answers, bonus } = progress.puzzle;
  const [found, others] = [progress.foundAmong(answers).length, progress.foundAmong(bonus).length];
  const more = [
    others > 0 && say("{} bonus", others),
    progress.play.hasPoints && say("{} point|{} points", progress.points),
  ];
  const count = say("{} of {} word|{} of {} words", found, answers.length);
  return [count, more.filter(Boolean).join(" · ")];
}

/**
 * It leaves out the puzzle's name, which may be one of its answers.
 * @param {Progress} progress
 * @param {number} streak
 * @returns {string}
 */
function resultToShare(progress, streak) {
  const { puzzle, hintsUsed, remaining } = progress;
  const squares = Math.min(10, puzzle.answers.length);
  const green = Math.floor(squares * (1 - remaining.length / puzzle.answers.length) + 1e-9);
  const figures = [
    ...scoreOf(progress),
    hintsUsed > 0 && say("{} hint|{} hints", hintsUsed),
    progress.sawAnswers && say("after seeing the answers"),
    streak > 1 && say("Streak: {}", streak),
  ];
  const lines = [
    [PAGE.title, puzzle.date && dayName(puzzle.date)].filter(Boolean).join(" · "),
    "🟩".repeat(green) + "⬜".repeat(squares - green),
    figures.filter(Boolean).join(" · "),
    location.protocol.startsWith("http") && self === top && location.origin + location.pathname,
  ];
  return lines.filter(Boolean).join("\n");
}
