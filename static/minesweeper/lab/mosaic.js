// Solving a Mosaic. It has one solution, so meeting every clue is proof enough.

import { gettext, ngettext, pgettext } from "../../i18n/gettext.js";
import { recall, remember } from "../../play/store.js";
import { CellGrid } from "../cells.js";
import { Shape } from "../shape.js";

const NEXT = { undecided: "filled", filled: "empty", empty: "undecided" };
const MARK_LABELS = { undecided: pgettext("cell", "undecided"), filled: pgettext("cell", "filled"), empty: pgettext("cell", "empty") };
const CLUE_LABELS = {
  met: (clue) => gettext("clue %(clue)s met", { clue }),
  unmet: (clue) => gettext("clue %(clue)s unmet", { clue }),
  broken: (clue) => gettext("clue %(clue)s broken", { clue }),
};

const puzzle = JSON.parse(document.getElementById("mosaic").textContent);
const shape = new Shape(puzzle.clues[0].length, puzzle.clues.length, puzzle.topology);
const grid = new CellGrid(document.querySelector("[data-cells]"), shape, gettext("Mosaic"));
const clues = [...puzzle.clues.join("")].map((clue) => (clue === " " ? null : Number(clue)));
const given = new Map(puzzle.given.map(([x, y, filled]) => [shape.at(x, y), filled ? "filled" : "empty"]));
const firstMarks = () => clues.map((_, cell) => given.get(cell) ?? "undecided");
const storeKey = `mosaic:${puzzle.name}`;

/** @type {(keyof NEXT)[]} */
let marks = recall(storeKey) ?? firstMarks();

/** @returns {"met" | "unmet" | "broken"} */
function stateOf(/** @type {number} */ cell) {
  const block = shape.block(cell).map((other) => marks[other]);
  const count = (mark) => block.filter((each) => each === mark).length;
  if (count("filled") === clues[cell]) return "met";
  return count("filled") > clues[cell] || block.length - count("empty") < clues[cell] ? "broken" : "unmet";
}

function draw() {
  const states = clues.map((clue, cell) => (clue === null ? null : stateOf(cell)));
  grid.paint((cell) => {
    const words = [states[cell] && CLUE_LABELS[states[cell]](clues[cell]), MARK_LABELS[marks[cell]], given.has(cell) && pgettext("cell", "given")];
    return { look: marks[cell], label: words.filter(Boolean).join(", "), text: String(clues[cell] ?? ""), hue: states[cell] ?? "" };
  });
  const left = states.filter((state) => state && state !== "met").length;
  const line = document.querySelector("[data-state]");
  line.textContent = left ? ngettext("%(count)s clue still to meet.", "%(count)s clues still to meet.", left) : gettext("Solved. Every clue is met.");
  line.classList.toggle("notice", !left);
  line.classList.toggle("success", !left);
}

function keep(/** @type {(keyof NEXT)[]} */ changed) {
  marks = changed;
  remember(storeKey, marks);
  draw();
}

grid.onChoose((cell) => given.has(cell) || keep(marks.with(cell, NEXT[marks[cell]])));
document.querySelector("[data-clear]").addEventListener("click", () => keep(firstMarks()));
draw();
