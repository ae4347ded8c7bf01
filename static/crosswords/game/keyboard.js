// Typing goes through a real text field, since phones, dead keys and input methods send no usable keys.

import { cellsOf } from "./letters.js";

/** Kept at the start of the field, so that Backspace always has something to delete. */
const PADDING = " ";
/** Safari ends a composition before it sends the Enter that ended it, and marks that key only thus. */
const INPUT_METHOD_KEY = 229;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keyboard {
  /** The letters in the field that have already been written. @type {string[]} */
  #sent = [];
  #composing = false;

  /**
   * @param {HTMLInputElement} field @param {import("./state.js").State} state
   * @param {import("./pen.js").Pen} pen @param {AbortSignal} signal
   */
  constructor(field, state, pen, signal) {
    Object.assign(this, { field, state, pen });
    field.addEventListener("input", (event) => this.#read(event), { signal });
    field.addEventListener("compositionstart", () => (this.#composing = true), { signal });
    field.addEventListener("compositionend", (event) => this.#commit(event.timeStamp), { signal });
    field.addEventListener("keydown", (event) => this.press(event), { signal });
    field.addEventListener("focus", () => this.#empty(), { signal });
  }

  /** Move the cursor and start afresh there. @param {() => void} change */
  move(change) {
    this.pen.move(change);
    this.#empty();
  }

  /** A phone's keyboard holds a word open until a space, so a tap elsewhere keeps what it shows. */
  settle(timeStamp) {
    if (!this.#composing) return;
    const { entry, cell } = this.state;
    this.#commit(timeStamp);
    this.move(() => this.state.select(entry, cell));
  }

  /** A letter from a key on the page. */
  enter(letter, timeStamp) {
    if (this.#composing) this.#commit(timeStamp);
    this.#empty();
    this.pen.type(letter, timeStamp);
  }

  /** @param {string[]} [kept] letters to leave in the field */
  #empty(kept = []) {
    const value = PADDING + kept.join("");
    this.#sent = kept;
    this.#composing = false;
    this.field.value = value;
    this.field.setSelectionRange(value.length, value.length);
  }

  #read({ timeStamp, isComposing }) {
    if (!this.field.value) {
      this.#empty();
      this.pen.sketch([]);
      return this.pen.backspace(timeStamp);
    }
    const letters = cellsOf(this.field.value, this.state.view);
    this.#composing ||= isComposing;
    if (this.#composing) return this.#sketch(letters, timeStamp);
    for (const letter of this.#rewind(letters, timeStamp)) this.pen.type(letter, timeStamp);
    // So that "delete word" cannot take several answers with it. An accent may yet follow the last letter.
    if (!this.pen.isMidWord) this.#empty(letters.slice(-1));
  }

  /** Text that an input method has not committed is only shown. Backspace over written letters still erases. */
  #sketch(letters, timeStamp) {
    if (letters.every((letter, index) => letter === this.#sent[index])) this.#rewind(letters, timeStamp);
    this.pen.sketch(letters.slice(this.#sent.length));
  }

  /** Leaving the page commits the raw keys, such as "renminbi", so nothing may spill out of the entry. */
  #commit(timeStamp) {
    this.#composing = false;
    this.pen.sketch([]);
    const fresh = this.#rewind(cellsOf(this.field.value, this.state.view), timeStamp);
    if (!this.pen.typeInEntry(fresh, timeStamp)) this.#empty();
  }

  /**
   * A keyboard may rewrite what it has typed, as when e gains an accent, so take back what differs.
   * @returns {string[]} the letters that are left to write
   */
  #rewind(letters, timeStamp) {
    while (this.#sent.some((letter, index) => letter !== letters[index])) {
      this.#sent.pop();
      this.pen.backspace(timeStamp);
    }
    const fresh = letters.slice(this.#sent.length);
    this.#sent = [...letters];
    return fresh;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY || event.ctrlKey || event.metaKey || event.altKey) return;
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
