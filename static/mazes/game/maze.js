// Any maze as a graph of numbered cells, and the rules of moving in it.

import { Scenery } from "./scenery.js";
import { readSquares } from "./squares.js";

/** @typedef {[number, number]} Point */
/** @typedef {number | Point} Place A cell as the API names it. */

/**
 * @typedef {object} Maze
 * @property {string} grid
 * @property {Point} size
 * @property {Point[]} centres
 * @property {number[][]} links The cells one step from each. In fog, whole only where it is lit.
 * @property {Set<number> | null} lit Null in daylight.
 * @property {number} entrance
 * @property {number} exit
 * @property {number} room The radius of what fits in a cell.
 * @property {Set<number>} tunnels The cells that lie under a bridge.
 * @property {boolean} lettered Whether its moves are U, R, D and L, and its places are points.
 * @property {boolean} solid Whether whole cells are wall, as in a cheese maze.
 * @property {Scenery} scenery
 * @property {any} [view] What it was read from, if a later view may only add to that.
 */

/** As the server counts them: a traced step out of a fork takes as long as a key press would. */
const STEP_MS = 10;
const TRACED_FORK_MS = 40;

/**
 * @param {any} view
 * @param {Maze} [before] The same maze with less of its fog lifted. It is used up.
 * @returns {Maze}
 */
export function readMaze(view, before) {
  if (!view.graph) return readSquares(view);
  const maze = before && growsFrom(before.view, view) ? before : emptyMaze(view);
  for (const [one, other] of view.graph.links.slice(maze.view?.graph.links.length)) {
    maze.links[one].push(other);
    maze.links[other].push(one);
    if (maze.tunnels.size && !maze.lit) layCorridor(maze, one, other);
  }
  for (const [cell, floor, walls] of view.lit?.slice(maze.view?.lit.length) ?? []) {
    maze.lit?.add(cell);
    maze.scenery.add(maze.centres[cell], { lit: floor, walls });
  }
  return { ...maze, view };
}

/**
 * A view that was patched keeps the very items that it had. One sent whole may have any order.
 * @param {any} before
 * @param {any} view
 */
function growsFrom(before, view) {
  return Boolean(view.lit && before.lit && view.lit[before.lit.length - 1] === before.lit.at(-1));
}

/**
 * @param {any} view
 * @returns {Maze}
 */
function emptyMaze({ grid, size, graph, room, floor, walls, fog }) {
  /** @type {Point[]} */
  const centres = graph.cells;
  const scenery = new Scenery(floor);
  scenery.addWalls(walls);
  return {
    grid,
    size,
    centres,
    links: centres.map(() => []),
    lit: fog ? new Set() : null,
    entrance: graph.entrance,
    exit: graph.exit,
    room,
    tunnels: tunnelsAmong(centres),
    lettered: false,
    solid: false,
    scenery,
  };
}

/**
 * With bridges there are gaps between the corridors, which must not look like floor.
 * @type {(maze: Maze, one: number, other: number) => void}
 */
function layCorridor({ centres, room, scenery }, one, other) {
  const [[x, y], [nextX, nextY]] = [centres[one], centres[other]];
  const [left, right] = [Math.min(x, nextX) - room, Math.max(x, nextX) + room];
  const [top, bottom] = [Math.min(y, nextY) - room, Math.max(y, nextY) + room];
  scenery.add([x, y], { lit: `M${left} ${top}H${right}V${bottom}H${left}Z` });
}

/** Of two cells at one point, the later is the lower. @param {Point[]} centres */
function tunnelsAmong(centres) {
  const [seen, tunnels] = [new Set(), new Set()];
  centres.forEach(([x, y], cell) => {
    const spot = x * 1e6 + y;
    if (seen.has(spot)) tunnels.add(cell);
    seen.add(spot);
  });
  return tunnels;
}

/** @type {(maze: Maze, place: Place) => number} */
export const cellAt = ({ size }, place) =>
  typeof place === "number" ? place : place[1] * size[0] + place[0];

/** @type {(maze: Maze, cell: number) => Place} */
export const placeOf = ({ lettered, size }, cell) =>
  lettered ? [cell % size[0], Math.floor(cell / size[0])] : cell;

/** @type {(maze: Maze, cell: number) => boolean} */
export const isLit = ({ lit }, cell) => lit?.has(cell) ?? true;

/** @type {(maze: Maze, cell: number) => boolean} */
const isCorridor = ({ links, entrance, exit }, cell) =>
  links[cell].length === 2 && cell !== entrance && cell !== exit;

/**
 * The move that steps to a linked cell. With `+` it runs on, and with `~` it was traced.
 * @type {(maze: Maze, from: number, to: number) => string}
 */
export function stepTo({ lettered }, from, to) {
  if (!lettered) return `@${to}`;
  if (Math.abs(to - from) === 1) return to > from ? "R" : "L";
  return to > from ? "D" : "U";
}

/**
 * The cells that a move passes through: none at a wall, and null if fog hides where it ends.
 * @type {(maze: Maze, from: number, move: string) => number[] | null}
 */
export function follow(maze, from, move) {
  const step = move.replace(/[+~]$/, "");
  const first = maze.links[from].find((to) => stepTo(maze, from, to) === step);
  if (first === undefined) return isLit(maze, from) ? [] : null;
  const passed = [first];
  for (let [last, cell] = [from, first]; move.endsWith("+"); passed.push(cell)) {
    if (cell !== maze.exit && !isLit(maze, cell)) return null;
    if (!isCorridor(maze, cell)) break;
    const [one, other] = maze.links[cell];
    [last, cell] = [cell, one === last ? other : one];
  }
  return passed;
}

/**
 * How many milliseconds the dot takes over each cell of a move.
 * @type {(maze: Maze, from: number, move: string) => number}
 */
export const paceOf = (maze, from, move) =>
  move.endsWith("~") && !isCorridor(maze, from) ? TRACED_FORK_MS : STEP_MS;

/**
 * The angle from one cell to another, clockwise from the right.
 * @type {(maze: Maze, from: number, to: number) => number}
 */
export function bearing({ centres }, from, to) {
  return Math.atan2(centres[to][1] - centres[from][1], centres[to][0] - centres[from][0]);
}
