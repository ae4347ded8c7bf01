// Keys, swipes and arrow buttons, turned into moves.

import { isForGame } from "../../play/keys.js";

/** By physical key, so that Cyrillic and AZERTY layouts work. */
const KEYS = { ArrowUp: "U", KeyW: "U", ArrowRight: "R", KeyD: "R", ArrowDown: "D", KeyS: "D", ArrowLeft: "L", KeyA: "L" };
/** The page repeats a held key itself, so that system settings give no edge. */
const REPEAT_MS = 50;
/** Longer than a tap lasts, or a tap would step twice. */
const FIRST_REPEAT_MS = 200;
const SWIPE_PX = 22;

/** @typedef {(move: string, timeStamp: number) => void} OnMove */

/** @param {HTMLElement} root @param {AbortSignal} signal @param {OnMove} onMove */
export function listen(root, signal, onMove) {
  const repeater = createRepeater(onMove);
  signal.addEventListener("abort", () => repeater.release());
  window.addEventListener("blur", () => repeater.release(), { signal });
  listenToKeys(repeater, signal);
  listenToPad(root.querySelector("[data-pad]"), repeater, signal);
  listenToSwipes(root.querySelector("canvas"), onMove, signal);
}

/** @param {OnMove} onMove */
function createRepeater(onMove) {
  let timer;
  let held = null;
  const repeat = () => {
    timer = setTimeout(repeat, REPEAT_MS);
    onMove(held.move, performance.now());
  };
  return {
    hold(source, move, timeStamp) {
      clearTimeout(timer);
      held = { source, move };
      timer = setTimeout(repeat, FIRST_REPEAT_MS);
      onMove(move, timeStamp);
    },
    release(source = held?.source) {
      if (source === held?.source) clearTimeout(timer);
    },
  };
}

function listenToKeys(repeater, signal) {
  const onKeyDown = (event) => {
    const way = KEYS[event.code];
    // macOS sends no keyup for a key that is held when Command goes down.
    if (event.metaKey) repeater.release();
    if (!way || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat) repeater.hold(event.code, event.shiftKey ? `${way}+` : way, event.timeStamp);
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("keyup", (event) => repeater.release(event.code), { signal });
}

function listenToPad(pad, repeater, signal) {
  const on = (type, listener) => pad.addEventListener(type, listener, { signal });
  on("pointerdown", ({ target, timeStamp }) => target.dataset.way && repeater.hold(pad, target.dataset.way, timeStamp));
  for (const type of ["pointerup", "pointercancel", "pointerout"]) on(type, () => repeater.release(pad));
  on("contextmenu", (event) => event.preventDefault());
  // A keyboard or screen reader clicks without a pointer.
  on("click", ({ target, detail, timeStamp }) => {
    if (detail > 0 || !target.dataset.way) return;
    repeater.hold(pad, target.dataset.way, timeStamp);
    repeater.release(pad);
  });
}

/** A finger that turns a corner without lifting makes a second swipe. */
function listenToSwipes(canvas, onMove, signal) {
  let swipe = null;
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
  on("pointerdown", ({ clientX: x, clientY: y, pointerId }) => {
    swipe = { x, y, pointerId, way: null };
    canvas.setPointerCapture(pointerId);
  });
  on("pointermove", ({ clientX: x, clientY: y, pointerId, timeStamp }) => {
    if (swipe?.pointerId !== pointerId) return;
    const [across, down] = [x - swipe.x, y - swipe.y];
    // Turning takes a firmer movement, so that a thumb's natural arc is not read as a turn.
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PX * (swipe.way ? 2 : 1)) return;
    const way = Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U";
    if (way !== swipe.way) onMove(`${way}+`, timeStamp);
    swipe = { x, y, pointerId, way };
  });
  for (const type of ["pointerup", "pointercancel"]) on(type, () => (swipe = null));
}
