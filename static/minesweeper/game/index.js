// Minesweeper on the stage. The server answers every click; this only asks and draws.

import { gettext, ngettext } from "../../i18n/gettext.js";
import { CellGrid } from "../cells.js";
import { faceOf } from "./faces.js";
import { listen } from "./input.js";
import { Field, HIT } from "./state.js";

const BUZZ_MS = 15;
const BOARD_NAMES = {
  standard: gettext("Minesweeper board, standard"),
  cylinder: gettext("Minesweeper board, cylinder"),
  torus: gettext("Minesweeper board, torus"),
};

/** @type {import("../../play/contract.js").CreateGame} */
export function createGame(root, view, host) {
  const field = new Field(view);
  const grid = new CellGrid(root.querySelector("[data-cells]"), field.shape, BOARD_NAMES[view.topology]);
  const isFlagging = toggle(root.querySelector("[data-flagging]"), host.signal);
  toggle(root.querySelector("[data-zoom]"), host.signal, (zoomed) => {
    grid.element.classList.toggle("zoomed", zoomed);
    grid.centre();
  });

  function draw() {
    grid.paint((cell) => faceOf(field, cell));
    root.querySelector("[data-mines-left]").textContent = String(field.minesLeft);
  }

  /** A tap opens and a hold flags, or the other way round in flag mode. On a number, both chord. */
  function meaningOf(gesture, cell) {
    if (gesture !== "tap" && gesture !== "hold") return gesture;
    return field.isOpen(cell) || (gesture === "tap") !== isFlagging() ? "open" : "flag";
  }

  /** @type {import("./input.js").Act} */
  function act(gesture, cell, event) {
    const move = host.live && field.moveFor(meaningOf(gesture, cell), cell);
    if (!move) return;
    if (gesture === "hold") navigator.vibrate?.(BUZZ_MS);
    grid.point(cell);
    field.anticipate(move);
    draw();
    host.play(move, event.timeStamp);
  }

  grid.point(field.start);
  draw();
  grid.centre();
  for (const part of root.querySelectorAll("[data-flagging], [data-how]")) part.hidden = host.watching;
  if (!host.watching) {
    listen(grid, act, host);
    grid.element.focus({ preventScroll: true });
  }

  return {
    update(latest, unanswered) {
      const { covered, cells } = field;
      field.update(latest, unanswered);
      draw();
      const changed = field.lost ? field.cells.indexOf(HIT) : field.cells.findIndex((seen, cell) => seen !== cells[cell]);
      if (!host.watching) host.announce(news(field, covered - field.covered));
      else if (changed >= 0) grid.follow(changed);
    },
    showSolution(rows) {
      field.solution = rows.join("");
      draw();
    },
  };
}

/** The grid itself tells a screen reader of the cell under the cursor. */
function news(/** @type {Field} */ field, /** @type {number} */ opened) {
  if (field.lost) return gettext("You hit a mine.");
  return opened > 1 ? ngettext("%(count)s cell opened, %(left)s to go.", "%(count)s cells opened, %(left)s to go.", opened, { left: field.covered - field.mines }) : "";
}

/** Make a button switch on and off. @returns {() => boolean} whether it is on */
function toggle(/** @type {HTMLElement} */ button, /** @type {AbortSignal} */ signal, onChange = (/** @type {boolean} */ _) => {}) {
  const isOn = () => button.ariaPressed === "true";
  const flip = () => {
    button.ariaPressed = String(!isOn());
    onChange(isOn());
  };
  button.addEventListener("click", flip, { signal });
  return isOn;
}
