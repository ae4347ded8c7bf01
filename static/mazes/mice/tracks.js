// Where a mouse has been, and how often, at any step of its path.

/** @typedef {{width: number, height: number, passages: string[]}} MazeView */

/** Early on, a second visit should not already get the deepest shade. */
const LEAST_RANGE = 4;

export class Tracks {
  /** How many cells of the path have been counted. */
  #counted = 0;

  /** @param {MazeView} maze @param {[number, number][]} path */
  constructor(maze, path) {
    this.maze = maze;
    this.path = path.map(([x, y]) => y * maze.width + x);
    this.visits = new Uint32Array(maze.width * maze.height);
  }

  /** Counts only the steps between here and there, since a path may have 100,000. */
  goTo(/** @type {number} */ step) {
    while (this.#counted <= step) this.#count(this.#counted++, 1);
    while (this.#counted > step + 1) this.#count(--this.#counted, -1);
  }

  get cell() {
    return this.path[this.#counted - 1];
  }

  /** The number of visits that gets the deepest shade. */
  get deepestShade() {
    return Math.max(LEAST_RANGE, ...this.visits);
  }

  /** The reached cells from which a search has yet to spread. */
  frontier() {
    const { width, passages } = this.maze;
    const digits = passages.join("");
    const leadsOn = (/** @type {number} */ cell) =>
      [-width, 1, width, -1].some(
        (offset, bit) => parseInt(digits[cell], 16) & (1 << bit) && !this.visits[cell + offset],
      );
    return this.path.slice(0, this.#counted).filter(leadsOn);
  }

  /** A turn spent bumping into a wall treads no cell. */
  #count(/** @type {number} */ step, /** @type {number} */ change) {
    if (this.path[step] !== this.path[step - 1]) this.visits[this.path[step]] += change;
  }
}
