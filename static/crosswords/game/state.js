// The grid and its cursor as plain data. A cell is named "x,y", as in a move.

/**
 * @typedef {object} Entry
 * @property {number} number
 * @property {"across" | "down"} direction
 * @property {string} clue
 * @property {string} enumeration
 * @property {boolean} in_bank
 * @property {string[]} cells
 */

/** @param {string} cell @returns {number[]} */
export const position = (cell) => cell.split(",").map(Number);

export class State {
  /** @type {Map<string, string>} */
  letters = new Map();
  /** @type {Map<string, Entry[]>} */
  through = new Map();
  /** Letters that an input method has yet to commit. @type {Map<string, string>} */
  draft = new Map();
  /** Cells that Check found wrong, until they are changed. */
  wrong = new Set();
  /** Cells that a ghost has filled. */
  ghost = new Set();
  /** @type {Map<string, string> | null} */
  solution = null;
  solutionShown = false;

  constructor(view) {
    this.view = view;
    /** @type {Entry[]} */
    this.entries = view.entries.map((entry) => ({ ...entry, cells: cellsOfEntry(entry) }));
    for (const entry of this.entries) {
      for (const cell of entry.cells) this.through.set(cell, [...(this.through.get(cell) ?? []), entry]);
    }
    this.select(this.entries[0]);
  }

  get full() {
    return this.letters.size === this.through.size;
  }

  /** The cursor's cell and the rest of its entry. */
  get cellsAhead() {
    return this.entry.cells.slice(this.entry.cells.indexOf(this.cell));
  }

  /** The other entry through the cursor's cell, if there is one. */
  get crossing() {
    return this.through.get(this.cell).find((entry) => entry !== this.entry);
  }

  /** @param {Entry} entry */
  isFilled(entry) {
    return entry.cells.every((cell) => this.letters.has(cell));
  }

  /** @param {string} cell @param {string} letter empty to clear @returns {boolean} whether it changed */
  write(cell, letter) {
    if ((this.letters.get(cell) ?? "") === letter) return false;
    if (letter) this.letters.set(cell, letter);
    else this.letters.delete(cell);
    this.wrong.delete(cell);
    return true;
  }

  /** @param {Entry} entry @param {string} [cell] */
  select(entry, cell = entry.cells[0]) {
    this.entry = entry;
    this.cell = cell;
  }

  /** Go to a cell, in the given direction if an entry runs that way through it. */
  goTo(cell, direction = this.entry.direction) {
    const entries = this.through.get(cell);
    this.select(entries.find((entry) => entry.direction === direction) ?? entries[0], cell);
  }

  /** A second tap on a cell turns; a first one prefers the entry that starts there. */
  tap(cell) {
    if (cell === this.cell) return this.turn();
    const starting = this.through.get(cell).filter((entry) => entry.cells[0] === cell);
    const leavesEntry = starting.length === 1 && !this.entry.cells.includes(cell);
    this.goTo(cell, leavesEntry ? starting[0].direction : undefined);
  }

  turn() {
    this.entry = this.crossing ?? this.entry;
  }

  /** An arrow key turns if it can, and otherwise goes to the next cell that way, over any gap. */
  step(dx, dy) {
    const direction = dx ? "across" : "down";
    if (this.crossing?.direction === direction) return this.turn();
    const [x, y] = position(this.cell);
    for (let far = 1; far < Math.max(this.view.width, this.view.height); far++) {
      const cell = `${x + dx * far},${y + dy * far}`;
      if (this.through.has(cell)) return this.goTo(cell, direction);
    }
  }

  /** @param {number} by @returns {boolean} whether the entry has a cell that far along */
  moveAlong(by) {
    const cell = this.entry.cells[this.entry.cells.indexOf(this.cell) + by];
    this.cell = cell ?? this.cell;
    return cell !== undefined;
  }

  /** @param {number} by */
  changeEntry(by) {
    this.select(this.entries.at((this.entries.indexOf(this.entry) + by) % this.entries.length));
  }

  /** After a letter: the next cell, or the start of the next entry that still has a gap. */
  advance() {
    if (this.moveAlong(1)) return;
    const at = this.entries.indexOf(this.entry);
    const next = [...this.entries.slice(at + 1), ...this.entries.slice(0, at + 1)].find((entry) => !this.isFilled(entry));
    if (next) this.select(next);
  }
}

function cellsOfEntry({ x, y, length, direction }) {
  return Array.from({ length }, (_, index) => (direction === "across" ? `${x + index},${y}` : `${x},${y + index}`));
}
