// The board editor. The text box is the board: clicks rewrite it, and the server analyses it.

import { gettext, pgettext } from "../../i18n/gettext.js";
import { CellGrid } from "../cells.js";
import { Shape } from "../shape.js";

const HUES = 4;
const form = /** @type {HTMLFormElement} */ (document.getElementById("board-form"));
const analysis = document.getElementById("analysis");
const text = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("board"));
const sides = /** @type {HTMLInputElement[]} */ (["board-width", "board-height"].map((id) => document.getElementById(id)));

/** Whether each cell is a mine, by row. It runs ahead of the analysis. @type {boolean[][]} */
let mines = [[false]];
/** @type {CellGrid | undefined} */
let grid;
/** @type {import("../cells.js").Face[]} */
let faces = [];
/** Whether the latest request has brought an analysis. */
let answered = true;

/** Draw the server's latest analysis. */
function show() {
  const data = analysis.querySelector("script");
  document.querySelector("[data-announcer]").textContent = analysis.querySelector("[data-spoken]").textContent;
  text.ariaInvalid = String(!data);
  answered = true;
  if (!data) return;
  const { topology, numbers, openings } = JSON.parse(data.textContent);
  mines = numbers.map((row) => [...row].map((cell) => cell === "*"));
  faces = facesOf(numbers.join(""), openings.flat());
  fit(new Shape(numbers[0].length, numbers.length, topology));
  grid.paint((cell) => faces[cell]);
}

/** The last analysis is of another board, so take its figures and numbers away. */
function showFailure() {
  analysis.replaceChildren(document.querySelector("[data-failure]").content.cloneNode(true));
  document.querySelector("[data-announcer]").textContent = analysis.querySelector("[data-spoken]").textContent;
  analysis.querySelector("[data-retry]").addEventListener("click", analyse);
  fit(new Shape(mines[0].length, mines.length, form.elements.topology.value));
  faces = mines.flat().map(plainFace);
  grid.paint((cell) => faces[cell]);
}

const plainFace = (/** @type {boolean} */ mine) => (mine ? { look: "mine", label: pgettext("cell", "mine") } : { look: "pending", label: pgettext("cell", "safe") });

/** Each opening's first zero carries its letter, so that colour is not all that tells them apart. */
function facesOf(/** @type {string} */ numbers, /** @type {number[]} */ openings) {
  const lettered = new Set();
  return openings.map((opening, cell) => {
    const number = numbers[cell];
    if (number === "*") return { look: "mine", label: pgettext("cell", "mine") };
    if (!opening) return { look: "isolated", label: gettext("%(number)s, isolated", { number }), text: number };
    const letter = String.fromCharCode(65 + ((opening - 1) % 26));
    const face = { look: "opening", label: gettext("%(number)s, opening %(letter)s", { number, letter }), hue: (opening - 1) % HUES };
    if (number !== "0") return { ...face, text: number };
    if (lettered.has(opening)) return face;
    lettered.add(opening);
    return { ...face, text: letter };
  });
}

function fit(/** @type {Shape} */ shape) {
  if (JSON.stringify(shape) === JSON.stringify(grid?.shape)) return;
  grid = new CellGrid(document.querySelector("[data-cells]"), shape, gettext("Board to edit"));
  grid.onChoose(flip);
  [sides[0].value, sides[1].value] = [shape.width, shape.height];
}

function flip(/** @type {number} */ cell) {
  const [x, y] = grid.shape.place(cell);
  if (mines[y]?.[x] === undefined) return; // The grid has yet to catch up with a new size.
  mines[y][x] = !mines[y][x];
  faces[cell] = plainFace(mines[y][x]);
  grid.paint((each) => faces[each]);
  send();
}

function send() {
  text.value = mines.map((row) => row.map((mine) => (mine ? "*" : ".")).join("")).join("\n");
  analyse();
}

function analyse() {
  text.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} width @param {number} height @param {(x: number, y: number) => boolean} isMine */
function lay(width, height, isMine) {
  mines = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => isMine(x, y)));
  send();
}

function resize() {
  if (sides.every((side) => side.reportValidity())) lay(sides[0].valueAsNumber, sides[1].valueAsNumber, (x, y) => mines[y]?.[x] ?? false);
}

function shuffle() {
  const left = mines.flat();
  lay(mines[0].length, mines.length, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

// An answer about an earlier board would undo the edits made since. The next is on its way.
analysis.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.requestConfig.formData.get("board") === text.value) return;
  event.preventDefault();
  event.stopPropagation();
});
analysis.addEventListener("htmx:afterSwap", () => analysis.querySelector("[data-spoken]") && show());
form.addEventListener("htmx:beforeRequest", () => (answered = false));
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!answered && detail.requestConfig.formData.get("board") === text.value) showFailure();
});
window.addEventListener("online", () => answered || analyse());
for (const side of sides) side.addEventListener("change", resize);
document.querySelector("[data-shuffle]").addEventListener("click", shuffle);
document.querySelector("[data-clear]").addEventListener("click", () => lay(mines[0].length, mines.length, () => false));
show();
