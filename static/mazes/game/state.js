// A maze and a walk through it, as plain data. A cell is its index, counted along the rows.

export const WAYS = { U: 1, R: 2, D: 4, L: 8 };
export const HIDDEN = -1;
const OPPOSITE = { 1: 4, 2: 8, 4: 1, 8: 2 };

/**
 * @typedef {object} Maze
 * @property {number} width @property {number} height
 * @property {number} entrance @property {number} exit
 * @property {Int8Array} cells The sum of each cell's ways, or HIDDEN in fog.
 * @property {boolean} solid Whether whole cells are wall, as in a cheese maze.
 */

/** @returns {Maze} */
export function readMaze({ width, height, entrance, exit, passages, algorithm }) {
  const cells = Int8Array.from(passages.join(""), (digit) => (digit === "?" ? HIDDEN : parseInt(digit, 16)));
  const maze = { width, height, cells, solid: algorithm === "cheese" };
  return { ...maze, entrance: cellAt(maze, entrance), exit: cellAt(maze, exit) };
}

/** @param {{width: number}} maze @param {number[]} point */
export const cellAt = ({ width }, [x, y]) => y * width + x;

/** @param {{width: number}} maze @param {number} cell */
export const pointOf = ({ width }, cell) => [cell % width, Math.floor(cell / width)];

/**
 * The cells that a move passes through: none at a wall, and null if fog hides where it ends.
 * @param {Maze} maze @param {number} from @param {string} move @returns {number[] | null}
 */
export function follow({ cells, width, entrance, exit }, from, move) {
  const offsets = { 1: -width, 2: 1, 4: width, 8: -1 };
  let way = WAYS[move[0]];
  if (cells[from] === HIDDEN) return null;
  if (!(cells[from] & way)) return [];
  const passed = [from + offsets[way]];
  for (let cell = passed[0]; move[1] === "+" && cell !== exit && cell !== entrance; cell = passed.at(-1)) {
    if (cells[cell] === HIDDEN) return null;
    way = cells[cell] & ~OPPOSITE[way];
    if (!(way in offsets)) break;
    passed.push(cell + offsets[way]);
  }
  return passed;
}

/** The names of the ways out of a cell, for a screen reader. @param {Maze} maze @param {number} cell */
export function waysOut({ cells }, cell) {
  const names = { up: 1, right: 2, down: 4, left: 8 };
  return cells[cell] === HIDDEN ? [] : Object.keys(names).filter((name) => cells[cell] & names[name]);
}
