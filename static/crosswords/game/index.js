// A crossword on the stage. The answers stay on the server unless the player asks for them.

import { gettext, ngettext } from "../../i18n/gettext.js";
import { isForGame } from "../../play/keys.js";
import { Clues } from "./clues.js";
import { Grid } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { cellsOf, cellsOfRow } from "./letters.js";
import { Pen } from "./pen.js";
import { State } from "./state.js";

const COST = gettext("It counts as seeing the answer, so your runs of this crossword will not rank.");

class Crossword {
  #frame = 0;
  #spoken = {};

  /** @param {HTMLElement} root @param {any} view @param {import("../../play/contract.js").Host} host */
  constructor(root, view, host) {
    Object.assign(this, { root, host, state: new State(view) });
    this.grid = new Grid(root, this.state);
    this.clues = new Clues(root, this.state);
    this.note = root.querySelector(".cw-note");
    this.pen = new Pen(this.state, host, {
      onChange: (wrote) => {
        if (wrote) this.#say("");
        this.#redraw();
      },
      onRefused: () => this.#say(gettext("The grid is full, but not right yet. Keep looking.")),
      onOverflow: () => this.#say(gettext("That is too long for this place, so its end was left out.")),
    });
    this.keyboard = new Keyboard(this.grid.field, this.state, this.pen, host.signal);
    for (const part of root.querySelectorAll("[data-for-player]")) part.hidden = host.watching;
    root.querySelector(".cw-help").hidden = host.watching || view.code === null;
    this.#listen();
    this.#draw();
    if (host.watching) this.grid.window.tabIndex = 0;
    else this.#focus();
  }

  #listen() {
    const { root, host: { signal } } = this;
    root.addEventListener("click", (event) => this.#click(event), { signal });
    // A press on a cell or a key must not take the focus, or a phone would put its keyboard away.
    root.addEventListener("mousedown", (event) => event.target.closest("[data-cell], button") && event.preventDefault(), { signal });
    root.addEventListener("focus", () => this.#focus(), { signal });
    this.grid.field.addEventListener("keydown", ({ key }) => key === "Escape" && root.querySelector(".cw-bar button").focus(), { signal });
    document.addEventListener("keydown", (event) => this.#takeBack(event), { signal });
    visualViewport.addEventListener("resize", () => this.#fitAboveKeyboard(), { signal });
  }

  /** An arrow or a letter that nothing else on the page wants is for the grid. */
  #takeBack(event) {
    const isWanted = /^(Arrow.+|[\p{L}\p{Nd}])$/u.test(event.key) && !event.target.matches("[data-list]");
    if (!this.host.live || !isWanted || !isForGame(event)) return;
    this.#focus();
    this.keyboard.press(event);
  }

  #click({ target, timeStamp }) {
    const { state, keyboard } = this;
    const cell = target.closest("[data-cell]")?.dataset.cell;
    const { name, value } = cell ? { name: "cell", value: cell } : (target.closest("button") ?? {});
    const actions = {
      cell: () => keyboard.move(() => state.tap(value)),
      entry: () => keyboard.move(() => state.select(state.entries[value])),
      step: () => keyboard.move(() => state.changeEntry(Number(value))),
      key: () => keyboard.enter(value, timeStamp),
      word: () => this.#placeWord(value, timeStamp),
      check: () => this.#check(),
      reveal: () => this.#revealWord(),
    };
    if (!actions[name]) return;
    if (name !== "key") keyboard.settle(timeStamp);
    if (["cell", "entry"].includes(name)) this.#focus();
    if (name === "entry") this.root.querySelector(".cw-board").scrollIntoView({ block: "nearest" });
    actions[name]();
  }

  #focus() {
    this.grid.field.focus({ preventScroll: true });
  }

  /** With a phone's keyboard up, the grid scrolls in what is left and the clue stays above it. */
  #fitAboveKeyboard() {
    this.root.style.setProperty("--visible-height", `${visualViewport.height * visualViewport.scale}px`);
    const keyboardIsUp = visualViewport.height * visualViewport.scale < 0.75 * innerHeight;
    if (keyboardIsUp && document.activeElement === this.grid.field) this.root.scrollIntoView();
    this.grid.follow();
  }

  #placeWord(word, timeStamp) {
    const letters = cellsOf(word, this.state.view);
    const { cells } = this.state.entry;
    if (letters.length !== cells.length) return this.#say(ngettext("%(word)s has %(count)s letter, and this place has %(room)s.", "%(word)s has %(count)s letters, and this place has %(room)s.", letters.length, { word, room: cells.length }));
    this.keyboard.move(() => {});
    this.pen.fill(cells.map((cell, index) => [cell, letters[index]]), timeStamp);
  }

  async #check() {
    const hint = await this.host.hint([gettext("Mark the wrong letters?"), COST].join(" "));
    this.#focus();
    if (!hint) return;
    const { length } = hint.wrong;
    this.state.wrong = new Set(hint.wrong.map(String));
    this.#redraw();
    this.#say(length ? ngettext("%(count)s wrong letter is struck through.", "%(count)s wrong letters are struck through.", length) : gettext("Every letter so far is right."));
  }

  async #revealWord() {
    const { state } = this;
    if (!state.solution) this.#learn(await this.host.solution([gettext("Reveal this word?"), COST].join(" ")));
    this.#focus();
    if (state.solution) this.pen.fill(state.entry.cells.map((cell) => [cell, state.solution.get(cell)]), performance.now());
  }

  /** @param {string[] | null} rows */
  #learn(rows) {
    if (rows) this.state.solution = new Map(rows.flatMap((row, y) => cellsOfRow(row).map((letter, x) => [`${x},${y}`, letter])));
  }

  showSolution(rows) {
    this.#learn(rows);
    this.state.solutionShown = true;
    this.#redraw();
  }

  apply(move) {
    const [cell, letter] = move.split("=");
    this.state.write(cell, cellsOf(letter, this.state.view).join(""));
    this.state.goTo(cell);
    this.#redraw();
  }

  moveGhost(move) {
    const [cell, letter] = move.split("=");
    this.state.ghost[letter ? "add" : "delete"](cell);
    this.#redraw();
  }

  #say(text) {
    this.note.textContent = text;
  }

  #redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#frame = 0;
    if (this.host.signal.aborted) return;
    this.grid.draw();
    this.clues.draw();
    if (!this.host.watching) this.#speak();
  }

  #speak() {
    const { entry, cell } = this.state;
    const spoken = this.clues.spoken;
    this.grid.field.ariaLabel = `${spoken.entry}. ${spoken.place}`;
    if (entry !== this.#spoken.entry) this.host.announce(spoken.entry);
    else if (cell !== this.#spoken.cell) this.host.announce(spoken.place);
    this.#spoken = { entry, cell };
  }
}

/** @type {import("../../play/contract.js").CreateGame} */
export const createGame = (root, view, host) => new Crossword(root, view, host);
