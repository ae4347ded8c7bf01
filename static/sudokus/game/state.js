// What is on the paper, and the changes that can be undone.

import { PEERS, readGrid } from "./rules.js";

/** @typedef {{cell: number, digit: number, marks: [number, number][]}} Before What a change overwrote. */

/**
 * @typedef {object} State
 * @property {number[]} givens
 * @property {number[]} grid
 * @property {number[]} marks For each cell, bit `digit` is set if that digit is pencilled in.
 * @property {Before[]} history
 * @property {number} selected -1 for none.
 * @property {boolean} pencil
 */

const MOST_UNDOS = 500;

/** @param {string} text the givens @param {Partial<State> | null} notes @returns {State} */
export function createState(text, notes) {
  const givens = readGrid(text);
  return { marks: givens.map(() => 0), history: [], selected: givens.indexOf(0), pencil: false, ...notes, givens, grid: [...givens] };
}

/** What a reload would lose. The digits come back from the run's log. */
export const notesOf = (/** @type {State} */ { marks, history, selected, pencil }) => ({ marks, history, selected, pencil });

/** @param {State} state @param {number} cell @param {number} digit */
export const hasMark = (state, cell, digit) => Boolean(state.marks[cell] & (1 << digit));

/**
 * Write a digit, and rub it out of the marks that it rules out. The cell's own marks wait beneath it.
 * @param {State} state @param {number} cell @param {number} digit
 */
export function write(state, cell, digit) {
  if (state.givens[cell] || state.grid[cell] === digit) return;
  const marked = PEERS[cell].filter((peer) => hasMark(state, peer, digit));
  keep(state, cell, marked);
  state.grid[cell] = digit;
  for (const peer of marked) state.marks[peer] ^= 1 << digit;
}

/** @param {State} state @param {number} cell @param {number} digit */
export function toggleMark(state, cell, digit) {
  if (state.grid[cell]) return;
  keep(state, cell, [cell]);
  state.marks[cell] ^= 1 << digit;
}

/** Clear the cell's digit or, if it has none, its marks. @param {State} state @param {number} cell */
export function erase(state, cell) {
  if (state.grid[cell]) write(state, cell, 0);
  else if (state.marks[cell]) {
    keep(state, cell, [cell]);
    state.marks[cell] = 0;
  }
}

/** Take back the last change, and select its cell. @param {State} state */
export function undo(state) {
  const before = state.history.pop();
  if (!before) return;
  state.selected = before.cell;
  state.grid[before.cell] = before.digit;
  for (const [cell, marks] of before.marks) state.marks[cell] = marks;
}

/** @param {State} state @param {number} cell @param {number[]} marked the cells whose marks will change */
function keep(state, cell, marked) {
  state.history.push({ cell, digit: state.grid[cell], marks: marked.map((each) => [each, state.marks[each]]) });
  if (state.history.length > MOST_UNDOS) state.history.shift();
}
