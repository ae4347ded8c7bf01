// A page names its run, so that opening it again, from any tab, still makes only one.

const LENGTH = 20;
const ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

export function newRunId() {
  const numbers = crypto.getRandomValues(new Uint32Array(LENGTH));
  return Array.from(numbers, (number) => ALPHABET[number % ALPHABET.length]).join("");
}

/**
 * For a finish that version 1 kept with no id. Every tab must come to the same one.
 * @param {string} kept its key, which holds a time, and its moves
 */
export function runIdFor(kept) {
  const modulus = 2n ** 127n - 1n;
  let hash = 0n;
  for (const letter of kept) hash = (hash * 65599n + BigInt(letter.charCodeAt(0))) % modulus;
  return hash.toString(36).padStart(LENGTH, "0").slice(-LENGTH);
}
