// Joining the work of two tabs or devices on one game.

/** @typedef {import("./contract.js").Entry} Entry */

/** @param {unknown} value @returns {value is Record<string, any>} */
const hasParts = (value) => typeof value === "object" && value !== null;

/** Whether two JSON values are equal, in whatever order their keys come. @type {(a: unknown, b: unknown) => boolean} */
export function same(a, b) {
  if (!hasParts(a) || !hasParts(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** Every move once, in order of time. @param {Entry[][]} lists @returns {Entry[]} */
export function mergeMoves(...lists) {
  const unique = new Map(lists.flat().map((entry) => [String(entry), entry]));
  return [...unique.values()].sort((a, b) => a[0] - b[0]);
}

/** @param {Entry[]} moves @param {Entry[]} others */
export function without(moves, others) {
  const known = new Set(others.map(String));
  return moves.filter((entry) => !known.has(String(entry)));
}

/**
 * Keep what either side has changed since `base`. Where both changed one value, mine wins.
 * @type {(base: any, mine: any, theirs: any) => any}
 */
export function mergeNotes(base, mine, theirs) {
  if (same(mine, base)) return theirs;
  if (same(theirs, base) || !hasParts(mine) || !hasParts(theirs)) return mine;
  // With no base, as when both sides began from nothing, an empty value counts as unchanged.
  const part = (/** @type {string | number} */ key) =>
    mergeNotes(base?.[key] ?? (mine[key] ? undefined : mine[key]), mine[key], theirs[key]);
  if (!Array.isArray(mine)) {
    return Object.fromEntries(Object.keys({ ...theirs, ...mine }).map((key) => [key, part(key)]));
  }
  // A value for each cell can be merged. A list of things done, such as undo history, cannot.
  const isGrid = mine.length === theirs.length && !mine.some(hasParts);
  return isGrid ? mine.map((_, index) => part(index)) : mine;
}
