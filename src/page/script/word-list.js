// The list beside the board: the words found, and how many are left of each length.

/**
 * @param {PageData} page
 * @param {Progress} progress
 * @param {(word: Word) => void} show Draws a word's path.
 * @returns {HTMLElement[]}
 */
function wordList(page, progress, show) {
  const isBank = progress.puzzle.wordBank;
  /** @type {(word: Word, kind: string) => HTMLElement} */
  const chip = (word, kind) => {
    const made = button(inCase(page, word.spelling), () => show(word), { class: `word ${kind}`, ...ownLanguage(page) });
    made.append(element("span", { class: "unseen", lang: "en" }, kind === "missed" ? ", missed" : ""));
    return element("li", {}, made);
  };
  /** @type {(word: Word) => HTMLElement[]} */
  const items = (word) => {
    if (progress.found.has(word.key) || progress.gaveUp) {
      return [chip(word, progress.found.has(word.key) ? "found" : "missed")];
    }
    if (isBank) {
      return [
        element("li", {}, element("span", { class: "word wanted", ...ownLanguage(page) }, inCase(page, word.spelling))),
      ];
    }
    const start = progress.puzzle.kind === "strands" ? "" : inCase(page, progress.shownOf(word));
    return start ? [element("li", {}, element("span", { class: "word hinted" }, `${start}…`))] : [];
  };
  /** @type {(title: string, note: string, words: HTMLElement[]) => HTMLElement} */
  const group = (title, note, words) => {
    const list = element("ul");
    words.forEach((word) => list.append(word));
    return element("section", {}, element("h3", {}, title, " ", element("span", {}, note)), list);
  };

  const clues = new Map(progress.puzzle.clues);
  const withoutClues = progress.puzzle.answers.filter(({ key }) => !clues.has(key));
  /** @type {[string, Word[]][]} */
  const parts = isBank
    ? [["Words", alphabetical(page, withoutClues)]]
    : [...byLength(withoutClues)].map(([length, words]) => [plural(length, "letter"), words]);
  const groups = parts.map(([title, words]) => {
    const left = words.length - progress.foundAmong(words).length;
    const note = left === 0 ? "all found" : `${left} ${progress.gaveUp ? "missed" : "left"}`;
    return group(title, note, words.flatMap(items));
  });
  if (clues.size > 0) {
    const rows = [...clues].map(([key, clue]) => {
      const answers = progress.puzzle.answers.filter((word) => word.key === key);
      return element("li", ownLanguage(page), clue, element("ul", {}, ...answers.flatMap(items)));
    });
    groups.unshift(element("section", {}, element("h3", {}, "Clues"), element("ol", { class: "clues" }, ...rows)));
  }
  const bonus = progress.foundAmong(progress.puzzle.bonus).map((word) => chip(word, "bonus"));
  return bonus.length > 0 ? [...groups, group("Bonus words", `${bonus.length} found`, bonus)] : groups;
}
