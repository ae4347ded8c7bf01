// Where a mouse has been, and how often, at any step of its path.

import { cellAt } from "../game/maze.js";

const PALEST = 0.15;
const DEEPEST = 0.7;
/** Early on, a second visit should not already get the deepest shade. */
const LEAST_RANGE = 4;

export class Tracks {
  /** How many cells of the path have been counted. */
  #counted = 0;

  /** @param {import("../game/maze.js").Maze} maze @param {number[][]} path */
  constructor(maze, path) {
    this.maze = maze;
    this.path = path.map((point) => cellAt(maze, point));
    this.visits = Array(maze.centres.length).fill(0);
    this.goTo(0);
  }

  /** Counts only the steps between here and there, since a path may have 100,000. */
  goTo(/** @type {number} */ step) {
    while (this.#counted <= step) this.#count(this.#counted++, 1);
    while (this.#counted > step + 1) this.#count(--this.#counted, -1);
  }

  /** The number of visits that gets the deepest shade. */
  get range() {
    return Math.max(LEAST_RANGE, ...this.visits);
  }

  /** A mouse facing the way it came, on cells shaded by how often it trod them. */
  asWalk() {
    const perVisit = (DEEPEST - PALEST) / Math.log(this.range);
    const shades = this.visits.map((visits) => visits && PALEST + perVisit * Math.log(visits));
    return { shades, trail: this.path.slice(Math.max(0, this.#counted - 2), this.#counted), mouse: true };
  }

  /** A search, with the cells from which it has yet to spread shaded deepest. */
  asSearch() {
    const leadsOn = (/** @type {number} */ cell) => this.maze.links[cell].some((next) => !this.visits[next]);
    const shades = this.visits.map((visits, cell) => visits && (leadsOn(cell) ? DEEPEST : PALEST));
    const arrived = this.#counted === this.path.length;
    return { shades, trail: [arrived ? this.maze.exit : this.maze.entrance] };
  }

  /** A turn spent bumping into a wall treads no cell. */
  #count(/** @type {number} */ step, /** @type {number} */ change) {
    if (this.path[step] !== this.path[step - 1]) this.visits[this.path[step]] += change;
  }
}
