const MS_PER_CELL = 10;

/** A dot and its trail. The rules use `position` at once; the dot catches up at its own speed. */
export class Walker {
  /** The cells still to be crossed on screen, each with the time at which the dot gets there. */
  #ahead = [];

  /** @param {number} start */
  constructor(start) {
    this.position = start;
    this.trail = [start];
  }

  get shownAt() {
    return this.trail.at(-1);
  }

  get travelling() {
    return this.#ahead.length > 0;
  }

  /** An input made while the dot travels waits its turn. @param {number[]} cells @param {number} now */
  travel(cells, now, msPerCell = MS_PER_CELL) {
    let due = Math.max(now - msPerCell, this.#ahead.at(-1)?.due ?? -Infinity);
    for (const cell of cells) this.#ahead.push({ cell, due: (due += msPerCell) });
    this.position = cells.at(-1) ?? this.position;
  }

  /** Bring the dot up to a time. Walking back rubs the trail out. */
  advance(now = Infinity) {
    while (this.#ahead.length && this.#ahead[0].due <= now) {
      const { cell } = this.#ahead.shift();
      if (this.trail.at(-2) === cell) this.trail.pop();
      else this.trail.push(cell);
    }
  }
}
