// Draws the grid, and keeps the text field over the cursor so that a phone scrolls to it.

import { position } from "./state.js";

export class Grid {
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #followed = null;

  /** @param {HTMLElement} root @param {import("./state.js").State} state */
  constructor(root, state) {
    this.state = state;
    this.window = root.querySelector(".cw-window");
    this.field = root.querySelector(".cw-field");
    const grid = root.querySelector(".cw-grid");
    grid.dir = state.view.right_to_left ? "rtl" : "ltr";
    grid.lang = state.view.language;
    grid.style.setProperty("--columns", state.view.width);
    grid.style.setProperty("--rows", state.view.height);
    for (const cell of state.through.keys()) this.#cells.set(cell, makeCell(cell));
    for (const { cells, number } of state.entries) this.#cells.get(cells[0]).dataset.number = number;
    grid.prepend(...this.#cells.values());
  }

  draw() {
    const { letters, draft, entry, wrong, ghost, solution, solutionShown } = this.state;
    for (const [cell, element] of this.#cells) {
      const letter = letters.get(cell) ?? "";
      const answer = solutionShown && solution.get(cell) !== letter && solution.get(cell);
      const text = draft.get(cell) ?? (answer || letter);
      if (element.textContent !== text) element.textContent = text;
      element.classList.toggle("answer", Boolean(answer));
      element.classList.toggle("draft", draft.has(cell));
      element.classList.toggle("in-entry", entry.cells.includes(cell));
      element.classList.toggle("cursor", cell === this.state.cell);
      element.classList.toggle("wrong", wrong.has(cell));
      element.classList.toggle("ghost", ghost.has(cell));
    }
    if (this.#followed !== this.state.cell) this.follow();
  }

  /** Scroll a large grid within its window, and never the page. */
  follow() {
    this.#followed = this.state.cell;
    place(this.field, this.state.cell);
    const cell = this.#cells.get(this.state.cell).getBoundingClientRect();
    const frame = this.window.getBoundingClientRect();
    const margin = 1.5 * cell.width;
    const overshoot = (before, after) => Math.min(0, before - margin) + Math.max(0, after + margin);
    this.window.scrollBy(
      overshoot(cell.left - frame.left, cell.right - frame.right),
      overshoot(cell.top - frame.top, cell.bottom - frame.bottom),
    );
  }
}

function makeCell(cell) {
  const element = Object.assign(document.createElement("div"), { className: "cw-cell", ariaHidden: "true" });
  element.dataset.cell = cell;
  place(element, cell);
  return element;
}

function place(element, cell) {
  const [x, y] = position(cell);
  element.style.gridArea = `${y + 1} / ${x + 1}`;
}
