// A board's size and topology. A cell is its index in reading order.

export class Shape {
  /** @param {number} width @param {number} height @param {string} topology */
  constructor(width, height, topology) {
    this.width = width;
    this.height = height;
    this.topology = topology;
    this.wrapsAcross = topology !== "standard";
    this.wrapsDown = topology === "torus";
  }

  /** The cell at a place, which may be just beyond an edge. Null if that edge does not wrap. */
  at(/** @type {number} */ x, /** @type {number} */ y) {
    const { width, height } = this;
    if (this.wrapsAcross) x = (x + width) % width;
    if (this.wrapsDown) y = (y + height) % height;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : null;
  }

  /** @returns {[number, number]} */
  place(/** @type {number} */ cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** The cell and its neighbours, each once. @returns {number[]} */
  block(/** @type {number} */ cell) {
    const [x, y] = this.place(cell);
    const cells = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.at(x + dx, y + dy)));
    return [...new Set(cells)].filter((other) => other !== null);
  }
}
