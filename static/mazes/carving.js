// The comparison page: every algorithm carving its maze, all on one clock.

import { Playback } from "./playback.js";
import { Surface } from "./surface.js";

/** @typedef {{side: number, cells: number[], changes: [number, number][]}} Carving */

const RIGHT = 2;
const DOWN = 4;
/** Half a wall's thickness, in cells. */
const INSET = 0.09;
/** A step opens or builds one wall, which changes the cells on its two sides. */
const CHANGES_PER_STEP = 2;

/** @param {Surface} surface @param {Carving} carving @param {number} step */
function paint(surface, { side, cells, changes }, step) {
  const made = changes.slice(0, step * CHANGES_PER_STEP);
  const ways = [...cells];
  for (const [cell, sum] of made) ways[cell] = sum;
  const inner = 1 - 2 * INSET;
  const corner = (/** @type {number} */ cell) => [(cell % side) + INSET, Math.floor(cell / side) + INSET];

  surface.clear();
  surface.use("--carving-wall");
  surface.box(-INSET, -INSET, side + 2 * INSET, side + 2 * INSET);
  surface.use("--carving-floor");
  ways.forEach((sum, cell) => {
    const [x, y] = corner(cell);
    if (sum) surface.box(x, y, sum & RIGHT ? 1 + inner : inner, inner);
    if (sum & DOWN) surface.box(x, y, inner, 1 + inner);
    const isOpenFloor = sum & RIGHT && sum & DOWN && ways[cell + 1] & DOWN && ways[cell + side] & RIGHT;
    if (isOpenFloor) surface.box(x, y, 1 + inner, 1 + inner);
  });
  if (made.length === changes.length) return;
  surface.use("--carving-tip");
  for (const [cell] of made.slice(-CHANGES_PER_STEP)) surface.box(...corner(cell), inner, inner);
}

/** @type {Record<string, Carving>} */
const carvings = JSON.parse(document.getElementById("carvings").textContent);
const playback = new Playback(document.body, show);
const panels = [...document.querySelectorAll("canvas[data-algorithm]")].map((canvas) => {
  const carving = carvings[canvas.dataset.algorithm];
  const surface = new Surface(canvas, { columns: carving.side, margin: INSET }, () => show(playback.step));
  return { carving, surface };
});

function show(/** @type {number} */ step) {
  for (const { surface, carving } of panels) paint(surface, carving, step);
}

const longest = Math.max(...panels.map(({ carving }) => carving.changes.length));
playback.load(Math.ceil(longest / CHANGES_PER_STEP));
// Someone who prefers less motion sees the finished mazes rather than blank grids.
if (!playback.isPlaying) playback.stopAt(playback.length);
