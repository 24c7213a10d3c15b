"use strict";
// How a typed answer is read, as in checker/answer.go. A test holds both to testdata/answers.json.

/** @param {string} text */
function foldAnswer(text) {
  const visible = text.replace(/\p{Cf}/gu, "").replace(/[！-～]/g, (sign) => sign.normalize("NFKC")).replace(/\s+/g, " ");
  const plain = visible.toLowerCase().replace(/ё/g, "е").replace(/[‐‑‒–—―−]/g, "-").replace(/、/g, ",");
  return plain.replace(/^[ '‘’`"«»“”]+|[ '‘’`"«»“”]+$/g, "").replace(/[. !]+$/, "");
}

/** @param {string} text It is folded, here and below. */
const isBlank = (text) => /^[-; ]*$/.test(text);

const dateLike = /^\d\d?[./-]\d\d?[./-](19|20)\d\d\b|^(19|20)\d\d[./-]\d\d?[./-]\d\d?\b|^\d\d?:\d\d:\d\d/;
const filler = /^(s|k|с|и|или|при|ответ|отв|это|равно|камень|камня|камней|шт|взять|мин|макс|хода|ходов|чисел|moves|and|or|answer|stones?|take|min|max|smin|smax)$/;

/**
 * The integers of an answer, or null if anything in it may change their meaning.
 * It is loose if a sign between them may be more than a separator.
 * @param {string} text
 * @param {string} label
 * @returns {{values: string[], loose: boolean} | null}
 */
function readNumbers(text, label) {
  for (const opening of [`${label}: `, `${label}) `]) {
    if (text.startsWith(opening)) text = text.slice(opening.length);
  }
  text = text.replace(/\p{L}_?[12₁₂] ?[=:]/gu, " ").replace(/^1\) ?(.+?)[ ,;]+2\) ?(.+)$/, "$1 $2");
  if (!(text.match(/\p{L}+/gu) || []).every((word) => filler.test(word))) return null;
  text = text.replace(/\p{L}+/gu, "s");
  if (/^- |[^-+/\\:_\ds ,;.&=|()[\]{}"']/.test(text)) return null;
  const values = [];
  // A minus is a number's sign unless a digit or a word stands before it.
  const signed = text.replace(/(^|[^\ds])-(?=\d)/g, "$1~");
  const between = signed.replace(/(~?)0*(\d+)/g, (_, minus, digits) => {
    values.push(minus && digits !== "0" ? `-${digits}` : digits);
    return "#";
  });
  const isRange = values.length === 2 && Number(values[1]) > Number(values[0]) + 1 && text.includes("..");
  return values.length === 0 || isRange || values.some((value) => value.length > 19) ? null : { values, loose: /#.*(\.\.|[-+/\\:_])/.test(between) };
}

/**
 * Undoes what habit does to numbers: separators of thousands, a fraction of zeros, and digits run together.
 * @param {string} text
 * @param {string[]} values
 * @param {string[]} key
 */
function fitToKey(text, values, key) {
  if (values.join() === key.join()) return values;
  if (/^-?\d{1,3}([ ,.']\d{3})+$/.test(text) && readNumbers(text.replace(/[ ,.']/g, ""), "").values[0] === key.join("")) return key;
  if (values.length > key.length || (values.length === 2 && values[1] === "0" && !key.includes("0"))) {
    const whole = readNumbers(text.replace(/(^|[ ;])(-?\d+)[.,]00?\b/g, "$1$2"), "");
    if (whole && whole.values.length < values.length) values = whole.values;
  }
  if (values.length !== 1) return values;
  if (values[0] === key.join("") || text === key.join("")) return key;
  const reversed = [...key].reverse();
  return values[0] === reversed.join("") ? reversed : values;
}
