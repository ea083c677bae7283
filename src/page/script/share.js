// The result that a player can pass on.

const PLAYER = "boggle-lsp player";

/**
 * @param {Progress} progress
 * @returns {string} How much is found.
 */
function shareOfSquares({ puzzle, remaining }) {
  const squares = Math.min(10, puzzle.answers.length);
  const green = Math.floor(squares * (1 - remaining.length / puzzle.answers.length) + 1e-9);
  return "🟩".repeat(green) + "⬜".repeat(squares - green);
}

/**
 * @param {Progress} progress
 * @returns {string} The words as they were found, each after its hints.
 */
function orderOfFinds({ puzzle, found, hints, remaining }) {
  /** @type {(key: string, sign: string) => string} */
  const hinted = (key, sign) => "💡".repeat(hints.get(key) ?? 0) + sign;
  const finds = [...found].filter((key) => puzzle.answers.some((word) => word.key === key));
  const signs = finds.map((key) => hinted(key, puzzle.roles[key] ? "🟡" : "🔵"));
  return [...signs, ...remaining.map(({ key }) => hinted(key, "⚪"))].join("");
}

/**
 * It leaves out the puzzle's name, which may be one of its answers.
 * @param {Progress} progress
 * @param {number} streak
 * @param {string} player
 * @returns {string}
 */
function resultToShare(progress, streak, player) {
  const { puzzle, hintsUsed, play } = progress;
  const figures = [
    ...scoreOf(progress),
    hintsUsed > 0 && say("{} hint|{} hints", hintsUsed),
    progress.sawAnswers && say("after seeing the answers"),
    streak > 1 && say("Streak: {}", streak),
  ];
  const place = puzzle.date && puzzle.date !== today() ? location.hash || `#${puzzle.date}` : location.hash;
  const lines = [
    [PAGE.title, puzzle.date && dayName(puzzle.date)].filter(Boolean).join(" · "),
    player.trim(),
    play.signsOf(progress),
    figures.filter(Boolean).join(" · "),
    location.protocol.startsWith("http") && self === top && location.origin + location.pathname + place,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {(player: string) => string} resultOf
 * @returns {void}
 */
function showResult(dialog, resultOf) {
  const name = element("input", {
    placeholder: say("Your name, if you like"),
    "aria-label": say("Name"),
    maxlength: "40",
    value: stored(PLAYER) ?? "",
  });
  const shown = element("p", { class: "result" }, resultOf(name.value));
  const note = element("p", { class: "how-to", role: "status" });
  // A page on plain HTTP has no clipboard, so there the player copies it.
  const copy = () =>
    void Promise.resolve()
      .then(() => navigator.clipboard.writeText(resultOf(name.value)))
      .then(
        () => note.replaceChildren(say("Copied. Paste it wherever you like.")),
        () => getSelection()?.selectAllChildren(shown),
      );
  name.addEventListener("input", () => {
    [shown.textContent, note.textContent] = [resultOf(name.value), ""];
    store(PLAYER, name.value);
  });
  const buttons = [
    button(say("Copy"), copy, { class: "main", autofocus: "" }),
    button(say("Close"), () => dialog.close()),
  ];
  dialog.replaceChildren(shown, name, note, element("div", { class: "buttons" }, ...buttons));
  dialog.showModal();
  copy();
}
