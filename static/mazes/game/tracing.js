// Turns the line that a finger draws into steps along passages.

import { isLit } from "./maze.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./maze.js").Point} Point */

// Lengths are in cells.
/** A quick stroke is read in pieces this long, so that it skips no cell. */
const PIECE = 0.25;
/** A cell must be this much nearer to the finger than the dot is, so a wobble moves nothing. */
const MARGIN = 0.25;
/** The dot comes only to a cell this near to the finger. A finger across a wall leaves it behind. */
const REACH = 1.2;
/** The dot takes no step that leads more than this away from the finger. */
const DETOUR = 0.3;
const MOST_STEPS = 4;

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The steps that bring the dot to the finger, round a corner that it has cut.
 * @type {(maze: Maze, from: number, finger: Point) => number[]}
 */
function stepsTowards(maze, from, finger) {
  const away = (/** @type {number} */ cell) => distance(maze.centres[cell], finger);
  const routes = new Map([[from, /** @type {number[]} */ ([])]]);
  let [best, least] = [from, Math.min(REACH, away(from) - MARGIN)];
  for (const [cell, route] of routes) {
    if (away(cell) < least) [best, least] = [cell, away(cell)];
    if (route.length === MOST_STEPS || cell === maze.exit) continue;
    for (const next of maze.links[cell]) {
      if (!routes.has(next) && away(next) <= away(from) + DETOUR)
        routes.set(next, [...route, next]);
    }
  }
  return routes.get(best) ?? [];
}

export class Trace {
  /** Where the finger has been and the dot has not. @type {{point: Point, timeStamp: number}[]} */
  #ahead = [];
  /** @type {Point} */
  #last;

  /** @param {Point} start */
  constructor(start) {
    this.#last = start;
  }

  get isWaiting() {
    return this.#ahead.length > 0;
  }

  /**
   * @param {Point} point
   * @param {number} timeStamp
   */
  extend(point, timeStamp) {
    const [x, y] = this.#last;
    const pieces = Math.ceil(distance(this.#last, point) / PIECE);
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      this.#ahead.push({
        point: [x + (point[0] - x) * share, y + (point[1] - y) * share],
        timeStamp,
      });
    }
    this.#last = point;
  }

  /**
   * The cells to step to. Where fog hides the way on, the rest of the line waits for light.
   * @param {Maze} maze
   * @param {number} from
   */
  take(maze, from) {
    const steps = [];
    let [cell, read] = [from, 0];
    for (; read < this.#ahead.length && cell !== maze.exit && isLit(maze, cell); read++) {
      const { point, timeStamp } = this.#ahead[read];
      for (cell of stepsTowards(maze, cell, point)) steps.push({ cell, timeStamp });
    }
    this.#ahead.splice(0, read);
    return steps;
  }
}
