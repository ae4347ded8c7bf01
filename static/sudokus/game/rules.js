// The rules. A grid is 81 digits, row by row, with 0 for an empty cell.

import { gettext } from "../../i18n/gettext.js";

export const CELLS = [...Array(81).keys()];

const rowOf = (/** @type {number} */ cell) => Math.floor(cell / 9);
const boxOf = (/** @type {number} */ cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** For each cell, the others in its row, column and box. */
export const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && (rowOf(other) === rowOf(cell) || other % 9 === cell % 9 || boxOf(other) === boxOf(cell))),
);

/** @param {string} text @returns {number[]} */
export const readGrid = (text) => [...text].map((character) => Number(character) || 0);

/** @param {number[]} grid @param {number} cell @returns {number[]} the cells that repeat this one's digit */
export const clashesWith = (grid, cell) => (grid[cell] ? PEERS[cell].filter((peer) => grid[peer] === grid[cell]) : []);

/** There is one solution, so a full grid with no clash is it. */
export const isSolved = (/** @type {number[]} */ grid) => CELLS.every((cell) => grid[cell] && !clashesWith(grid, cell).length);

export const nameOf = (/** @type {number} */ cell) => gettext("row %(row)s, column %(column)s", { row: rowOf(cell) + 1, column: (cell % 9) + 1 });

/** @param {number} cell @param {number} digit */
export const moveFor = (cell, digit) => `${cell % 9},${rowOf(cell)}=${digit || ""}`;

/** @param {string} move @returns {{cell: number, digit: number}} */
export function readMove(move) {
  const [x, y, digit] = move.split(/[,=]/).map(Number);
  return { cell: y * 9 + x, digit };
}
