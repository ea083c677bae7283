// Shows the game, or a button above the printed pages.

/** @returns {void} */
function start() {
  const paper = /** @type {Element} */ (document.querySelector(".paper"));
  if (PAGE.view !== "game") {
    paper.before(
      element(
        "div",
        { class: "screen options" },
        button(say("Print"), () => print(), { class: "main" }),
      ),
    );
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
