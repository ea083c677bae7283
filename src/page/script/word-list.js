// The list beside the board: the clues, the words found, and how many are left of each length.

/**
 * @param {Progress} progress
 * @param {(word: Word) => void} show Draws a word's path.
 * @returns {HTMLElement[]}
 */
function wordList(progress, show) {
  const { puzzle, play, found, isRevealed } = progress;
  /** @type {(word: Word, kind: string, more?: string) => HTMLElement} */
  const chip = (word, kind, more = "") => {
    const made = button(inCase(word.spelling) + more, () => show(word), { class: `word ${kind}`, ...OWN_TEXT });
    made.append(element("span", { class: "unseen" }, kind === "missed" ? `, ${say("missed")}` : ""));
    return element("li", {}, made);
  };
  /** @type {(text: string, kind: string) => HTMLElement} */
  const label = (text, kind) =>
    element("li", {}, element("span", { class: `word ${kind}`, ...OWN_TEXT }, inCase(text)));
  const isRanked = isRevealed && (puzzle.seconds !== null || puzzle.worth !== null);
  /** @type {(word: Word) => HTMLElement[]} */
  const items = (word) => {
    if (found.has(word.key) || isRevealed) {
      return found.has(word.key) ? [chip(word, "found")] : isRanked ? [] : [chip(word, "missed")];
    } else if (puzzle.wordBank) {
      return [label(word.spelling, "wanted")];
    }
    const start = play.hints.showLetters ? progress.writtenStartOf(word) : "";
    return start ? [label(`${start}…`, "hinted")] : [];
  };
  /** @type {(title: string, note: string, words: HTMLElement[], list?: HTMLElement) => HTMLElement} */
  const group = (title, note, words, list = element("ul")) => {
    words.forEach((word) => list.append(word));
    return element("section", {}, element("h3", {}, element("bdi", {}, title), " ", element("span", {}, note)), list);
  };
  /** @type {(words: Word[]) => string} */
  const left = (words) => {
    const count = words.length - progress.foundAmong(words).length;
    return count === 0 ? say("all found") : isRevealed ? say("{} missed", count) : say("{} left", count);
  };

  const groups = [];
  if (isRanked) {
    const missed = alphabetical(progress.remaining).sort((a, b) => b.points - a.points || b.length - a.length);
    const chips = missed.map((word) => chip(word, "missed", play.hasPoints ? ` +${word.points}` : ""));
    groups.push(group(say("Missed, best first"), "", chips));
  }
  const clues = new Map(puzzle.clues);
  const others = puzzle.answers.filter(({ key }) => !clues.has(key));
  if (clues.size > 0) {
    const rows = [...clues].map(([key, clue]) => {
      const answers = puzzle.answers.filter((word) => word.key === key);
      return element("li", OWN_TEXT, clue, element("ul", {}, ...answers.flatMap(items)));
    });
    groups.push(group(say("Clues"), "", rows, element("ol", { class: "clues" })));
  }
  if (puzzle.wordBank) {
    groups.push(
      group(say("Words"), left(others), alphabetical(others).flatMap(items), element("ul", { class: "bank" })),
    );
  }
  for (const [length, words] of puzzle.wordBank ? [] : byLength(others)) {
    groups.push(group(say("{} letter|{} letters", length), left(words), words.flatMap(items)));
  }
  const bonus = progress.foundAmong(puzzle.bonus).map((word) => chip(word, "bonus"));
  return bonus.length > 0 ? [...groups, group(say("Bonus words"), String(bonus.length), bonus)] : groups;
}
