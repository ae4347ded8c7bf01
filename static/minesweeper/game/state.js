// What the player sees: the server's last view, with the clicks that it has yet to answer.

import { Shape } from "../shape.js";

export const [COVERED, FLAG, HIT, MINE, PENDING] = ["?", "F", "X", "*", "…"];

export class Field {
  /** @type {string[]} */
  cells = [];
  /** Where the mines are, once the solution has been shown. @type {string | null} */
  solution = null;

  /** @param {any} view */
  constructor(view) {
    this.shape = new Shape(view.width, view.height, view.topology);
    this.mines = view.mines;
    this.start = this.shape.at(...view.start);
    this.update(view, []);
  }

  /** @param {{cells: string[], wrong_flags?: number[][]}} view @param {string[]} unanswered */
  update(view, unanswered) {
    this.cells = [...view.cells.join("")];
    this.covered = this.cells.filter((cell) => !isNumber(cell)).length;
    this.lost = this.cells.includes(HIT);
    this.wrongFlags = new Set(view.wrong_flags?.map((place) => this.shape.at(...place)));
    this.won = !this.lost && this.covered === this.mines;
    if (this.won) this.cells = this.cells.map((cell) => (cell === COVERED ? FLAG : cell));
    for (const move of unanswered) this.anticipate(move);
  }

  /** Show a move at once. Only the server knows what an opened cell holds. */
  anticipate(/** @type {string} */ move) {
    const [action, x, y] = move.split(/[ ,]/);
    const cell = this.shape.at(Number(x), Number(y));
    const was = this.cells[cell];
    if (action === "flag") this.cells[cell] = { [COVERED]: FLAG, [FLAG]: COVERED }[was] ?? was;
    const opening = action === "open" ? [cell] : action === "chord" ? this.#chorded(cell) : [];
    for (const other of opening) if (this.cells[other] === COVERED) this.cells[other] = PENDING;
  }

  #chorded(/** @type {number} */ cell) {
    const block = this.shape.block(cell);
    return block.filter((other) => this.cells[other] === FLAG).length === Number(this.cells[cell]) ? block : [];
  }

  /**
   * The move that a gesture means on a cell, or null where it could do nothing.
   * @param {"open" | "flag" | "chord"} gesture @param {number} cell
   */
  moveFor(gesture, cell) {
    const seen = this.cells[cell];
    const isIdle = gesture === "flag" ? this.isOpen(cell) : seen === "0" || seen === FLAG;
    return isIdle ? null : `${this.isOpen(cell) ? "chord" : gesture} ${this.shape.place(cell)}`;
  }

  /** Open already, or about to be. */
  isOpen(/** @type {number} */ cell) {
    return isNumber(this.cells[cell]) || this.cells[cell] === PENDING;
  }

  get minesLeft() {
    return this.mines - this.cells.filter((cell) => cell === FLAG).length;
  }
}

function isNumber(/** @type {string} */ seen) {
  return seen >= "0" && seen <= "8";
}
