// The Sudoku game: joins input, state and drawing.

import { gettext } from "../../i18n/gettext.js";
import { neighbour } from "../arrows.js";
import { listen } from "./input.js";
import { describe, render, renderHint } from "./render.js";
import { CELLS, isSolved, moveFor, readGrid, readMove } from "./rules.js";
import { createState, erase, notesOf, toggleMark, undo, write } from "./state.js";

const HINT_COST = gettext("Take a hint? It counts as seeing part of the solution, so this run will not rank.");

/** @type {import("../../play/contract.js").CreateGame} */
export const createGame = (root, view, host) => new SudokuGame(root, view, host);

class SudokuGame {
  /** @type {import("./render.js").Overlays} */
  #overlays = { hint: null, step: 0, solution: null, ghost: new Set() };
  #drawing = false;
  #asking = false;

  /** @param {HTMLElement} root @param {any} view @param {import("../../play/contract.js").Host} host */
  constructor(root, view, host) {
    this.root = root;
    this.host = host;
    this.cells = [...root.querySelectorAll("[role=gridcell]")];
    this.state = createState(view.givens, host.watching ? { selected: -1 } : host.notes.load());
    root.firstElementChild.classList.toggle("watching", host.watching);
    root.querySelector("[data-controls]").hidden = host.watching;
    // A puzzle has no code while it is sealed, and then no hints either.
    for (const part of root.querySelectorAll("[data-unsealed]")) part.hidden = !view.code;
    this.sealed = !view.code;
    this.#redraw();
    if (!host.watching) listen(root, this.cells, host, this);
  }

  select(cell) {
    this.state.selected = cell;
    this.#changed();
  }

  step(arrow) {
    this.select(neighbour(this.state.selected, arrow));
    this.cells[this.state.selected].focus();
  }

  digit(digit, shifted, timeStamp) {
    const change = this.state.pencil || shifted ? toggleMark : write;
    this.#edit(() => change(this.state, this.state.selected, digit), timeStamp);
  }

  tool(name, timeStamp) {
    const { state } = this;
    if (name === "erase") this.#edit(() => erase(state, state.selected), timeStamp);
    if (name === "undo") this.#edit(() => undo(state), timeStamp);
    if (name === "pencil") this.#togglePencil();
    if (name === "hint") this.#askForHint();
    if (name === "back") this.#showHint(this.#overlays.hint, this.#overlays.step - 1);
    if (name === "follow") this.#followHint(timeStamp);
  }

  /** Make a change, and log it if it altered a digit rather than a pencil mark. */
  #edit(change, timeStamp) {
    const { state, host } = this;
    const before = [...state.grid];
    change();
    const cell = CELLS.find((each) => state.grid[each] !== before[each]);
    if (cell !== undefined) {
      host.play(moveFor(cell, state.grid[cell]), timeStamp);
      this.#showHint(null);
    }
    host.announce(describe(state, state.selected));
    this.#changed();
    this.#finishIfSolved();
  }

  #togglePencil() {
    this.state.pencil = !this.state.pencil;
    this.host.announce(this.state.pencil ? gettext("Pencil on.") : gettext("Pencil off."));
    this.#changed();
  }

  async #askForHint() {
    if (this.#asking || this.sealed) return;
    this.#asking = true;
    const hint = await this.host.hint(HINT_COST).finally(() => (this.#asking = false));
    if (!hint || !this.host.live) return;
    this.#showHint(hint);
  }

  #followHint(timeStamp) {
    const { hint, step } = this.#overlays;
    if (step + 1 < hint.steps.length) return this.#showHint(hint, step + 1);
    const { cell, digit } = readMove(hint.move);
    this.cells[cell].focus();
    this.#showHint(null);
    this.#edit(() => write(this.state, cell, digit), timeStamp);
  }

  #showHint(hint, step = 0) {
    Object.assign(this.#overlays, { hint, step });
    renderHint(this.root.querySelector("[data-hint]"), this.#overlays);
    if (!hint) return;
    if (step + 1 === hint.steps.length) this.state.selected = readMove(hint.move).cell;
    this.root.querySelector("[data-tool=follow]").focus({ preventScroll: true });
    this.host.announce(hint.steps[step].text);
    this.#changed();
  }

  #finishIfSolved() {
    if (this.host.live && isSolved(this.state.grid)) this.host.finish();
  }

  #changed() {
    this.host.notes.save(notesOf(this.state));
    this.#redraw();
  }

  /** Resuming and scrubbing make many moves at once, and need only one drawing. */
  #redraw() {
    if (this.#drawing) return;
    this.#drawing = true;
    queueMicrotask(() => {
      this.#drawing = false;
      render(this.root, this.cells, this.state, this.#overlays);
    });
  }

  apply(move) {
    const { cell, digit } = readMove(move);
    this.state.grid[cell] = digit;
    if (this.host.watching) this.state.selected = cell;
    this.#redraw();
    this.#finishIfSolved();
  }

  showSolution(solution) {
    this.#overlays.solution = readGrid(solution);
    this.#redraw();
  }

  moveGhost(move) {
    const { cell, digit } = readMove(move);
    this.#overlays.ghost[digit ? "add" : "delete"](cell);
    this.#redraw();
  }
}
