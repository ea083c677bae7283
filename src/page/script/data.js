// The page's data, which has its phrases too.

/** @type {unknown} */
const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
const PAGE = /** @type {PageData} */ (DATA);
[SPEECH.locale, SPEECH.phrases] = [PAGE.locale, PAGE.phrases];

/**
 * For a phrase with the setter's or the player's text in it, which may run in the other direction.
 * @param {string} english
 * @param {(string | number)[]} values
 * @returns {(Node | string)[]}
 */
function sayAround(english, ...values) {
  return piecesOf(
    english,
    values.map((value) => (typeof value === "number" ? value : element("bdi", {}, value))),
  );
}
