// Mouse, touch and keyboard, as three gestures on a cell.

import { isForGame } from "../../play/keys.js";

/** @typedef {(gesture: "open" | "flag" | "chord" | "tap" | "hold", cell: number, event: Event) => void} Act */
/** @typedef {import("../cells.js").CellGrid} CellGrid */

const HOLD_MS = 350;
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_BUTTONS = 3;
const KEYS = { Space: "open", Enter: "open", NumpadEnter: "open", KeyF: "flag", KeyC: "chord" };

/** @param {CellGrid} grid @param {Act} act @param {import("../../play/contract.js").Host} host */
export function listen(grid, act, host) {
  const { signal } = host;
  listenToMouse(grid, act, signal);
  listenToTouch(grid, act, signal);
  grid.element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  document.addEventListener("keydown", (event) => host.live && isForGame(event) && press(grid, act, event), { signal });
}

/** As in the classic game: a flag goes down with the button, and the rest waits for its release. */
function listenToMouse(/** @type {CellGrid} */ grid, /** @type {Act} */ act, /** @type {AbortSignal} */ signal) {
  let onRelease = null;
  const down = (/** @type {MouseEvent} */ event) => {
    const cell = grid.cellOf(event);
    if (cell === null) return;
    if (event.button === MIDDLE) event.preventDefault(); // It would start to scroll.
    grid.element.classList.remove("steered");
    if (event.button === MIDDLE || event.buttons === BOTH_BUTTONS) onRelease = "chord";
    else if (event.button === RIGHT || event.ctrlKey) act("flag", cell, event);
    else if (event.button === LEFT) onRelease = "tap";
  };
  const up = (/** @type {MouseEvent} */ event) => {
    const cell = grid.cellOf(event);
    if (onRelease && cell !== null) act(onRelease, cell, event);
    onRelease = null;
  };
  grid.element.addEventListener("mousedown", down, { signal });
  document.addEventListener("mouseup", up, { signal });
}

/** Each finger is followed by itself, so two thumbs can overlap. A scroll cancels its pointer. */
function listenToTouch(/** @type {CellGrid} */ grid, /** @type {Act} */ act, /** @type {AbortSignal} */ signal) {
  /** @type {Map<number, {cell: number, timer: number}>} */
  const fingers = new Map();
  const lift = (/** @type {PointerEvent} */ event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    clearTimeout(finger?.timer);
    return finger;
  };
  const down = (/** @type {PointerEvent} */ event) => {
    const cell = grid.cellOf(event);
    if (event.pointerType === "mouse" || cell === null) return;
    event.preventDefault(); // No imitation mouse events follow.
    const timer = setTimeout(() => lift(event) && act("hold", cell, new Event("hold")), HOLD_MS);
    fingers.set(event.pointerId, { cell, timer });
  };
  const up = (/** @type {PointerEvent} */ event) => {
    const finger = lift(event);
    if (finger) act("tap", finger.cell, event);
  };
  grid.element.addEventListener("pointerdown", down, { signal });
  grid.element.addEventListener("pointerup", up, { signal });
  grid.element.addEventListener("pointercancel", lift, { signal });
}

function press(/** @type {CellGrid} */ grid, /** @type {Act} */ act, /** @type {KeyboardEvent} */ event) {
  const gesture = KEYS[event.code];
  if (grid.steer(event) || !gesture) return;
  if (gesture === "open" && /** @type {Element} */ (event.target).closest("a, button, summary")) return;
  event.preventDefault();
  grid.element.classList.add("steered");
  if (!event.repeat) act(gesture, grid.cursor, event);
}
