// The comparison page: every algorithm carving its maze, all on one clock.

import { readMaze } from "./game/maze.js";
import { Screen } from "./game/screen.js";
import { Playback } from "./playback.js";

/** @typedef {{first: object, changes: [number, number][]}} Carving A view, then cells' new ways. */

/** A step opens or builds one wall, which changes the cells on its two sides. */
const CHANGES_PER_STEP = 2;

/** @param {Carving} carving @param {number} step */
function sceneAt({ first, changes }, step) {
  const passages = [...first.passages.join("")];
  const made = changes.slice(0, step * CHANGES_PER_STEP);
  for (const [cell, ways] of made) passages[cell] = ways.toString(16);
  const maze = readMaze({ ...first, passages });
  const isAtWork = made.length > 0 && made.length < changes.length;
  return { maze, trail: [isAtWork ? made.at(-1)[0] : maze.entrance], moving: false };
}

/** @type {Record<string, Carving>} */
const carvings = JSON.parse(document.getElementById("carvings").textContent);
const playback = new Playback(document.body, () => screens.forEach((screen) => screen.redraw()), { loops: true });
const { signal } = new AbortController();
const screens = [...document.querySelectorAll("[data-algorithm]")].map(
  (panel) => new Screen(panel, signal, () => sceneAt(carvings[panel.dataset.algorithm], playback.step)),
);

const longest = Math.max(...Object.values(carvings).map(({ changes }) => changes.length));
playback.load(Math.ceil(longest / CHANGES_PER_STEP));
// Someone who prefers less motion sees the finished mazes rather than blank grids.
if (!playback.isPlaying) playback.stopAt(playback.length);
