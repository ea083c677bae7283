// What is printed: a worksheet for each puzzle, or the answer key for all of them.

/** With more words than this, a sheet has neither room for a bank nor a line for each. */
const MOST_LISTED = 60;
const MOST_IN_A_SEARCH = 120;
const LINES_FOR_MANY = 40;
/** In characters: what one row of the word bank holds, and so how wide its columns can be. */
const BANK_WIDTH = 72;
/** Paths on a board of up to this many tiles overlap so much that each needs a picture of its own. */
const MOST_TILES_FOR_THUMBNAILS = 64;

/**
 * @param {PageData} page
 * @param {Puzzle} puzzle
 * @returns {HTMLElement}
 */
function worksheet(page, puzzle) {
  const own = ownLanguage(page);
  const count = puzzle.answers.length;
  // Not knowing the words is the point of Strands, while a word search is nothing without them.
  const hasBank =
    puzzle.wordBank && count <= { boggle: MOST_LISTED, "word-search": MOST_IN_A_SEARCH, strands: 0 }[puzzle.kind];
  let goal = count > MOST_LISTED ? "Find as many words as you can." : `Find ${plural(count, "word")}.`;
  if (hasBank) {
    goal = count === 1 ? "Find the word below." : `Find the ${count} words below.`;
  }
  const heading = puzzle.isNamed || page.puzzles.length > 1 ? [element("h2", own, puzzle.heading)] : [];
  return element(
    "section",
    { class: `sheet ${puzzle.kind}` },
    element("header", {}, element("h1", own, page.title), ...heading),
    element("p", { class: "name" }, "Name"),
    puzzle.hasOwnHowTo
      ? element("p", own, puzzle.howTo)
      : element("p", {}, element("strong", {}, goal), " ", puzzle.howTo),
    element("div", { class: "stage" }, new BoardView(false).draw(drawingOf(page, puzzle)).element),
    hasBank ? wordBank(page, puzzle.answers) : numberedLines(count > MOST_LISTED ? LINES_FOR_MANY : count),
  );
}

/**
 * @param {PageData} page
 * @param {Puzzle} puzzle
 * @returns {HTMLElement}
 */
function answerKey(page, puzzle) {
  const own = ownLanguage(page);
  const hasThumbnails =
    puzzle.kind === "boggle" && puzzle.hidden.length > 0 && puzzle.keys.length <= MOST_TILES_FOR_THUMBNAILS;
  /** @type {(words: Word[]) => HTMLElement} */
  const picture = (words) => {
    const paths = words.map(({ path, key }) => ({
      path,
      kind: key === puzzle.spangram ? "answer spangram" : "answer",
    }));
    return new BoardView(false).draw(drawingOf(page, puzzle)).drawPaths(paths).element;
  };
  const key = element("section", { class: `key ${puzzle.kind}` }, element("h2", own, puzzle.heading));
  const drawn = new Set(puzzle.hidden.map((word) => word.key));
  const listed = alphabetical(page, puzzle.answers).filter((word) => !hasThumbnails || !drawn.has(word.key));
  if (hasThumbnails) {
    const figures = alphabetical(page, puzzle.hidden).map((word) =>
      element("figure", {}, picture([word]), element("figcaption", own, inCase(page, word.spelling))),
    );
    key.append(element("div", { class: "thumbnails" }, ...figures));
  } else {
    key.append(element("div", { class: "whole" }, picture(puzzle.hidden)));
  }
  key.append(element("p", own, listed.map((word) => inCase(page, word.spelling)).join(", ")));
  return key;
}

/**
 * @param {PageData} page
 * @param {Word[]} words
 * @returns {HTMLElement}
 */
function wordBank(page, words) {
  const longest = Math.max(...words.map((word) => word.spelling.length));
  const items = alphabetical(page, words).map((word) => element("li", {}, inCase(page, word.spelling)));
  const bank = element("ul", { class: "bank", ...ownLanguage(page) }, ...items);
  bank.style.setProperty(
    "--across",
    String(Math.max(1, Math.min(words.length > 30 ? 6 : 5, Math.floor(BANK_WIDTH / (longest + 4))))),
  );
  bank.classList.toggle("dense", words.length * Math.max(longest, 10) > 300);
  return bank;
}

/**
 * @param {number} count
 * @returns {HTMLElement}
 */
function numberedLines(count) {
  const lines = element("ol", { class: "lines" }, ...Array.from({ length: count }, () => element("li")));
  lines.style.setProperty("--across", String(Math.max(Math.min(count, 2), Math.min(5, Math.ceil(count / 8)))));
  return lines;
}
