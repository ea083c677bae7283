// The page's data, and its own words in the player's language. `phrases.tsv` has to list each of them.

/** @type {unknown} */
const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
const PAGE = /** @type {PageData} */ (DATA);

/**
 * @param {string} english
 * @param {(string | number)[]} values They take the places of its `{}`, in order.
 * @returns {string}
 */
function say(english, ...values) {
  return (PAGE.phrases[english] ?? english).replaceAll("{}", () => String(values.shift()));
}

/**
 * @param {number} number
 * @param {string} one
 * @param {string} several
 * @returns {string}
 */
function sayCount(number, one, several) {
  return say(number === 1 ? one : several, number);
}

/**
 * For a phrase with the setter's or the player's text in it, which may run in the other direction.
 * @param {string} english
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function sayAround(english, text) {
  const [before = "", after = ""] = (PAGE.phrases[english] ?? english).split("{}");
  return [before, element("bdi", {}, text), after];
}
