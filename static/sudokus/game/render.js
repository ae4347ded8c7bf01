// Draws a state into the game's markup.

import { gettext, locale, pgettext } from "../../i18n/gettext.js";
import { CELLS, PEERS, clashesWith, nameOf, readMove } from "./rules.js";
import { hasMark } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{move: string, steps: {title: string, text: string, cells: [number, number][]}[]}} Hint */
/** @typedef {{hint: Hint | null, step: number, solution: number[] | null, ghost: Set<number>}} Overlays */

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const element = (/** @type {string} */ tag, /** @type {object} */ properties) => Object.assign(document.createElement(tag), properties);

/** @param {HTMLElement} root @param {HTMLElement[]} cells @param {State} state @param {Overlays} overlays */
export function render(root, cells, state, overlays) {
  const hinted = new Set(overlays.hint?.steps[overlays.step].cells.map(([x, y]) => y * 9 + x));
  for (const cell of CELLS) {
    drawCell(cells[cell], state, cell, overlays.solution?.[cell]);
    cells[cell].classList.toggle("hinted", hinted.has(cell));
    cells[cell].classList.toggle("ghost", overlays.ghost.has(cell));
  }
  for (const key of root.querySelectorAll("[data-digit]")) {
    key.classList.toggle("all-placed", state.grid.filter((digit) => digit === Number(key.dataset.digit)).length >= 9);
  }
  root.firstElementChild.classList.toggle("pencilling", state.pencil);
  root.querySelector("[data-tool=pencil]").ariaPressed = String(state.pencil);
}

/** @param {HTMLElement} node @param {State} state @param {number} cell @param {number} [answer] */
function drawCell(node, state, cell, answer) {
  const { grid, selected } = state;
  const shown = Boolean(answer) && answer !== grid[cell];
  const classes = {
    given: state.givens[cell],
    shown,
    clash: !shown && clashesWith(grid, cell).length,
    peer: PEERS[cell].includes(selected),
    like: !shown && grid[cell] && grid[cell] === grid[selected],
  };
  node.className = Object.keys(classes).filter((name) => classes[name]).join(" ");
  node.ariaSelected = String(cell === selected);
  node.ariaReadOnly = String(Boolean(state.givens[cell]));
  node.ariaLabel = shown ? gettext("%(digit)s, from the solution, %(place)s", { digit: answer, place: nameOf(cell) }) : describe(state, cell);
  node.tabIndex = cell === selected ? 0 : -1;
  const digit = shown ? answer : grid[cell];
  node.replaceChildren(digit ? String(digit) : marksOf(state, cell));
}

/** @param {State} state @param {number} cell */
function marksOf(state, cell) {
  const marks = element("span", { className: "marks" });
  for (const digit of state.marks[cell] ? DIGITS : []) {
    const tag = digit === state.grid[state.selected] ? "b" : "span";
    marks.append(element(tag, { textContent: hasMark(state, cell, digit) ? digit : "" }));
  }
  return marks;
}

/** A cell in words. @param {State} state @param {number} cell */
export function describe(state, cell) {
  const digit = state.grid[cell];
  const marks = digit ? [] : DIGITS.filter((each) => hasMark(state, cell, each));
  const clashes = clashesWith(state.grid, cell).map(nameOf);
  return [
    digit || pgettext("cell", "Empty"),
    state.givens[cell] && pgettext("cell", "given"),
    marks.length && gettext("pencilled %(digits)s", { digits: marks.join(" ") }),
    nameOf(cell),
    clashes.length && gettext("clashes with %(places)s", { places: new Intl.ListFormat(locale).format(clashes) }),
  ].filter(Boolean).join(", ");
}

/** One step at a time, so that the lit cells are those that it speaks of. @param {HTMLElement} panel @param {Overlays} overlays */
export function renderHint(panel, { hint, step }) {
  panel.hidden = !hint;
  if (!hint) return;
  const { title, text } = hint.steps[step];
  const count = hint.steps.length;
  panel.querySelector("strong").textContent = count > 1 ? gettext("%(title)s (%(step)s of %(count)s).", { title, step: step + 1, count }) : `${title}.`;
  panel.querySelector("span").textContent = text;
  panel.querySelector("[data-tool=back]").hidden = step === 0;
  const { digit } = readMove(hint.move);
  const last = digit ? gettext("Write the %(digit)s", { digit }) : gettext("Clear it");
  panel.querySelector("[data-tool=follow]").textContent = step + 1 < count ? gettext("Next step") : last;
  panel.scrollIntoView({ block: "nearest" });
}
