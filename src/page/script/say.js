// Says a phrase in the reader's language. `src/base/phrases.tsv` lists them all, and `phrase.rs` explains their gaps.

/**
 * Whoever shows a screen fills this in first. The phrases go from English into the language.
 * @type {{ locale: string, phrases: Record<string, string> }}
 */
const SPEECH = { locale: "en", phrases: {} };

/**
 * @template T
 * @param {string} english
 * @param {(T | number)[]} values
 * @returns {(T | string)[]} The phrase's pieces, with the values between them.
 */
function piecesOf(english, values) {
  const [one = "", several = one] = (SPEECH.phrases[english] ?? english).split("|");
  const count = values.filter((value) => typeof value === "number").at(-1) ?? 0;
  const form = new Intl.PluralRules(SPEECH.locale).select(count) === "one" ? one : several;
  return form.split(/[{}]/).map((piece, at) => {
    const value = at % 2 === 0 ? piece : values[piece === "" ? (at - 1) / 2 : Number(piece) - 1];
    return typeof value === "number" ? String(value) : (value ?? "");
  });
}

/**
 * @param {string} english
 * @param {(string | number)[]} values
 * @returns {string}
 */
function say(english, ...values) {
  return piecesOf(english, values).join("");
}
