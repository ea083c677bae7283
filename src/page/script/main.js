// Reads the page's data, and shows the game, the worksheets or the key.

/**
 * The address ends in the puzzle's number, so that a reload or a link comes back to it.
 * @param {PageData} page
 * @param {Puzzle[]} puzzles
 * @returns {HTMLElement}
 */
function playArea(page, puzzles) {
  const all = Progress.ofEach(puzzles);
  const select = element("select", { "aria-label": "Puzzle" }, ...puzzles.map(() => element("option")));
  const header = element("header", {}, element("h1", ownLanguage(page), page.title));
  if (puzzles.length > 1) {
    header.append(select);
  } else if (puzzles[0]?.isNamed) {
    header.append(element("p", ownLanguage(page), puzzles[0].heading));
  }
  const area = element("div", { class: page.lowerCase ? "screen" : "screen capitals" }, header);
  const onProgress = () =>
    all.forEach(({ puzzle, remaining }, index) =>
      select.options[index]?.replaceChildren(puzzle.heading, remaining.length ? "" : " ✓"),
    );
  /** @type {(index: number) => void} */
  const goTo = (index) => void (location.hash = String(index + 1));
  /** @type {Game | undefined} */
  let game;
  const open = () => {
    const asked = Number(location.hash.slice(1)) - 1;
    const index = all[asked] ? asked : 0;
    const next = all[index + 1] && (() => (select.focus(), goTo(index + 1)));
    game?.element.remove();
    game = new Game(page, /** @type {Progress} */ (all[index]), { next, onProgress });
    select.selectedIndex = index;
    area.append(game.element);
  };
  select.addEventListener("change", () => goTo(select.selectedIndex));
  addEventListener("hashchange", open);
  addEventListener("keydown", (event) => game && handleKey(event, game));
  open();
  return area;
}

/**
 * @param {Element} paper
 * @returns {HTMLElement}
 */
function printOptions(paper) {
  const box = element("input", { type: "checkbox" });
  box.checked = paper.classList.contains("lower-case");
  box.addEventListener("change", () => paper.classList.toggle("lower-case", box.checked));
  return element(
    "div",
    { class: "screen options" },
    element("label", {}, box, "Lower case"),
    button("Print", () => print(), { class: "main" }),
  );
}

/** @returns {void} */
function start() {
  /** @type {unknown} */
  const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  const page = /** @type {PageData} */ (data);
  const paper = /** @type {Element} */ (document.querySelector(".paper"));
  paper.before(page.view === "game" ? playArea(page, page.puzzles.map(readPuzzle)) : printOptions(paper));
  paper.classList.toggle("behind", page.view === "game");
  if (page.printsAtOnce) {
    requestAnimationFrame(() => print());
  }
}

start();
