// The figures of a puzzle, and its end.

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
  const closing =
    puzzle.closing && !isRevealed ? [element("p", { class: "closing", ...OWN_TEXT }, puzzle.closing)] : [];
  return element("div", {}, element("h2", {}, title), ...closing, element("p", {}, detail), ...message);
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
