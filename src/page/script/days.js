// Puzzles with dates: which are on offer, the streak, and the answers of the day before.

/**
 * @param {number} time
 * @returns {string} By the player's own calendar.
 */
function dayOf(time) {
  const day = new Date(time);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
}

/** @returns {string} */
function today() {
  return dayOf(Date.now());
}

/**
 * @param {string} date
 * @returns {string}
 */
function dayName(date) {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return new Date(`${date}T12:00`).toLocaleDateString(PAGE.language ?? "en", {
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
  });
}

/**
 * A puzzle that has been started stays on offer when a journey turns the calendar back.
 * @param {Progress} progress
 * @returns {boolean}
 */
function isOffered({ puzzle, isStarted }) {
  return (puzzle.date ?? "") <= today() || isStarted || PAGE.offersAllDays;
}

/**
 * @param {Progress[]} all
 * @returns {Progress[]} The latest first. Those without a date come last, in their own order.
 */
function byDate(all) {
  return [...all].sort((a, b) => (b.puzzle.date ?? "").localeCompare(a.puzzle.date ?? ""));
}

/**
 * How many puzzle days running have been done on the day. Today's still has time.
 * @param {Progress[]} all
 * @returns {number}
 */
function streakOf(all) {
  /** @type {Map<string, boolean>} */
  const days = new Map();
  for (const { puzzle, doneOn, remaining, sawAnswers } of byDate(all)) {
    // The first format of saved progress has no day.
    const isDone = doneOn ? doneOn <= (puzzle.date ?? "") : remaining.length === 0 && !sawAnswers;
    if (puzzle.date && (isDone || puzzle.date < today())) {
      days.set(puzzle.date, isDone || days.get(puzzle.date) === true);
    }
  }
  return [...days.values(), false].indexOf(false);
}

/**
 * @param {Progress[]} all
 * @param {Progress} current
 * @returns {HTMLElement[]} For the puzzle before today's.
 */
function earlierAnswers(all, current) {
  const earlier = byDate(all).find(({ puzzle }) => puzzle.date && puzzle.date < today());
  if (!earlier?.puzzle.date || current.puzzle.date !== today()) {
    return [];
  }
  const words = alphabetical(earlier.puzzle.answers).map((word) =>
    element(
      "li",
      { class: earlier.found.has(word.key) ? "word found" : "word missed", ...OWN_TEXT },
      lookUp(word, inCase(word.spelling)),
    ),
  );
  const isYesterday = Date.parse(today()) - Date.parse(earlier.puzzle.date) === 86_400_000;
  const title = isYesterday ? say("Yesterday's answers") : say("Answers: {}", dayName(earlier.puzzle.date));
  const list = element("ul");
  words.forEach((word) => list.append(word));
  const details = element("details", { class: "earlier" }, element("summary", {}, title), list);
  details.addEventListener("toggle", () => earlier.seeAnswers());
  return [details];
}
