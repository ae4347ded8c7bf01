// How typed text becomes the capitals in cells. `crosswords/engine/letters.py` does the same.

const DOTTED_I_LANGUAGES = ["tr", "az", "crh", "gag"];
const APOSTROPHES = /['`´‘’ʻʼ]/g;
const READING_AIDS = /([Ѐ-ӿ])[\u0300\u0301]|([ΪΫ])\u0301|[\u0591-\u05bd\u05c1\u05c2\u05c7\u0640\u064b-\u0652]/g;
const [VARIANTS, PLAIN] = ["ΆΈΉΊΌΎΏךםןףץ", "ΑΕΗΙΟΥΩכמנפצ"];

/** @param {string} text @param {{language: string, plain_letters?: Record<string, string>}} view @returns {string[]} */
export function cellsOf(text, { language, plain_letters: plain }) {
  text = text.replace(APOSTROPHES, "").normalize("NFKC");
  if (DOTTED_I_LANGUAGES.includes(language.split("-")[0])) text = text.replaceAll("i", "İ");
  text = text.toUpperCase().replaceAll("ẞ", "SS").normalize("NFC").replace(READING_AIDS, "$1$2");
  text = Array.from(text, (letter) => PLAIN[VARIANTS.indexOf(letter)] ?? letter).join("");
  const cells = text.match(/[\p{L}\p{Nd}]\p{M}*/gu) ?? [];
  return plain ? cells.flatMap((cell) => withoutAccents(cell, plain)) : cells;
}

/** A Latin letter loses its marks, unless it is one of the language's exceptions. */
function withoutAccents(cell, exceptions) {
  const [base] = cell.normalize("NFD");
  const letters = exceptions[cell] ?? (/[A-Z0-9]/.test(base) ? base : exceptions[base]);
  return letters ? [...letters] : [cell];
}

/** A row of the solution, in which a letter may be followed by its accents. @param {string} row */
export const cellsOfRow = (row) => row.match(/\P{M}\p{M}*/gu);
