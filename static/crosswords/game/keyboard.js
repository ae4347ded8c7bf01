// Typing goes through a real text field, since phones, dead keys and input methods send no usable keys.

import { cellsOf } from "./letters.js";

/** Kept at the start of the field, so that Backspace always has something to delete. */
const PADDING = " ";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  /** The letters in the field that have already been written. @type {string[]} */
  #sent = [];

  /**
   * @param {HTMLInputElement} field @param {import("./state.js").State} state
   * @param {import("./pen.js").Pen} pen @param {AbortSignal} signal
   */
  constructor(field, state, pen, signal) {
    Object.assign(this, { field, state, pen });
    field.addEventListener("input", (event) => this.#read(event), { signal });
    field.addEventListener("keydown", (event) => this.#press(event), { signal });
    field.addEventListener("focus", () => this.#empty(), { signal });
  }

  /** Move the cursor and start afresh there. @param {() => void} change */
  move(change) {
    this.pen.move(change);
    this.#empty();
  }

  /** A letter from a key on the page. */
  enter(letter, timeStamp) {
    this.#empty();
    this.pen.type(letter, timeStamp);
  }

  /** @param {string[]} [kept] letters to leave in the field */
  #empty(kept = []) {
    const value = PADDING + kept.join("");
    this.#sent = kept;
    this.field.value = value;
    this.field.setSelectionRange(value.length, value.length);
  }

  /** A keyboard may rewrite what it has typed, as when e gains an accent, so follow the difference. */
  #read({ timeStamp, isComposing }) {
    if (!this.field.value) {
      this.#empty();
      return this.pen.backspace(timeStamp);
    }
    const letters = cellsOf(this.field.value, this.state.view.language);
    while (this.#sent.some((letter, index) => letter !== letters[index])) {
      this.#sent.pop();
      this.pen.backspace(timeStamp);
    }
    for (const letter of letters.slice(this.#sent.length)) this.pen.type(letter, timeStamp);
    this.#sent = letters;
    // So that "delete word" cannot take several answers with it. An accent may yet follow the last letter.
    if (!isComposing && !this.pen.isMidWord) this.#empty(letters.slice(-1));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const change = this.#changeFor(event);
    if (!change) return;
    event.preventDefault();
    this.move(change);
    if (event.key === "Delete") this.pen.fill([[this.state.cell, ""]], event.timeStamp);
  }

  #changeFor({ key, shiftKey }) {
    const { state } = this;
    const by = shiftKey ? -1 : 1;
    if (key in ARROWS) {
      const [dx, dy] = ARROWS[key];
      return () => state.step(state.view.right_to_left ? -dx : dx, dy);
    }
    // Tab leaves the grid after the last clue, and a space inside a phrase is only a space.
    if (key === "Tab" && !state.entries[state.entries.indexOf(state.entry) + by]) return null;
    if (key === " " && this.pen.isMidWord) return null;
    return {
      Tab: () => state.changeEntry(by),
      Enter: () => state.changeEntry(by),
      " ": () => state.turn(),
      Home: () => state.select(state.entry),
      End: () => state.select(state.entry, state.entry.cells.at(-1)),
      Delete: () => {},
    }[key];
  }
}
