// Shows the game, or the tools above the printed pages.

/**
 * @param {Element} paper
 * @returns {HTMLElement}
 */
function printOptions(paper) {
  const box = element("input", { type: "checkbox" });
  box.checked = paper.classList.contains("lower-case");
  box.addEventListener("change", () => paper.classList.toggle("lower-case", box.checked));
  const tools = [element("label", {}, box, say("Lower case")), button(say("Print"), () => print(), { class: "main" })];
  return element("div", { class: "screen options" }, ...tools);
}

/** @returns {void} */
function start() {
  const paper = /** @type {Element} */ (document.querySelector(".paper"));
  if (PAGE.phrases.Print) {
    document.documentElement.lang = PAGE.language ?? "en";
  }
  if (PAGE.view !== "game") {
    paper.before(printOptions(paper));
  } else if (CSS.supports("selector(:has(a))")) {
    paper.before(new PlayArea(PAGE.puzzles.map(readPuzzle)).element);
    paper.classList.add("behind");
  } else {
    paper.before(
      element(
        "p",
        { class: "screen" },
        say("To play this on the screen, you need a newer browser, such as Safari 16. You can still print it."),
      ),
    );
  }
  if (PAGE.printsAtOnce) {
    requestAnimationFrame(() => print());
  }
}

start();
