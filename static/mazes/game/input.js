// Keys, swipes, drags and arrow buttons, turned into what the player means.

import { isForGame } from "../../play/keys.js";
import { turnBetween } from "./steering.js";

/** By physical key, so that Cyrillic and AZERTY layouts work. */
const KEYS = { ArrowUp: "U", KeyW: "U", ArrowRight: "R", KeyD: "R", ArrowDown: "D", KeyS: "D", ArrowLeft: "L", KeyA: "L" };
const SLANTS = { KeyQ: "UL", KeyE: "UR", KeyZ: "DL", KeyC: "DR" };
const NUMBER_PAD = { Numpad1: "DL", Numpad2: "D", Numpad3: "DR", Numpad4: "L", Numpad6: "R", Numpad7: "UL", Numpad8: "U", Numpad9: "UR" };
/** The page repeats a held key itself, so that system settings give no edge. */
const REPEAT_MS = 50;
/** Longer than a tap lasts, or a tap would step twice. */
const FIRST_REPEAT_MS = 200;
const SWIPE_PX = 22;
const LEAST_TURN = 0.3 * Math.PI;

/** @typedef {(move: {aim: import("./steering.js").Aim, runs?: boolean}, timeStamp: number) => void} OnMove */

/** @param {HTMLElement} root @param {AbortSignal} signal @param {OnMove} onMove */
export function listen(root, signal, onMove, finger) {
  const repeater = createRepeater(onMove);
  signal.addEventListener("abort", () => repeater.release());
  window.addEventListener("blur", () => repeater.release(), { signal });
  listenToKeys(repeater, signal);
  listenToPad(root.querySelector("[data-pad]"), repeater, signal);
  listenToSwipes(root.querySelector("canvas"), onMove, finger, signal);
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
    const way = KEYS[event.code] ?? SLANTS[event.code] ?? NUMBER_PAD[event.code];
    // macOS sends no keyup for a key that is held when Command goes down.
    if (event.metaKey) repeater.release();
    if (!way || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat) repeater.hold(event.code, { aim: way, runs: event.shiftKey }, event.timeStamp);
  };
  document.addEventListener("keydown", onKeyDown, { signal });
  document.addEventListener("keyup", (event) => repeater.release(event.code), { signal });
}

function listenToPad(pad, repeater, signal) {
  const on = (type, listener) => pad.addEventListener(type, listener, { signal });
  on("pointerdown", ({ target, timeStamp }) => target.dataset.way && repeater.hold(pad, { aim: target.dataset.way }, timeStamp));
  for (const type of ["pointerup", "pointercancel", "pointerout"]) on(type, () => repeater.release(pad));
  on("contextmenu", (event) => event.preventDefault());
  // A keyboard or screen reader clicks without a pointer.
  on("click", ({ target, detail, timeStamp }) => {
    if (detail > 0 || !target.dataset.way) return;
    repeater.hold(pad, { aim: target.dataset.way }, timeStamp);
    repeater.release(pad);
  });
}

/** A finger that turns a corner without lifting makes a second swipe. One that grabs the dot traces. */
function listenToSwipes(canvas, onMove, finger, signal) {
  let swipe = null;
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
  on("pointerdown", (event) => {
    const { clientX: x, clientY: y, pointerId } = event;
    // A palm that comes down beside a tracing finger is no swipe.
    if (event.button !== 0 || (swipe?.traces && swipe.pointerId !== pointerId)) return;
    swipe = { x, y, pointerId, way: null, traces: finger.grab(event) };
    canvas.setPointerCapture(pointerId);
  });
  on("pointermove", (event) => {
    const { clientX: x, clientY: y, pointerId, timeStamp } = event;
    if (event.pointerType === "mouse") canvas.classList.toggle("on-dot", Boolean(swipe?.traces) || finger.isOnDot(event));
    if (swipe?.pointerId !== pointerId) return;
    if (swipe.traces) return [...(event.getCoalescedEvents?.() ?? []), event].forEach(finger.drag);
    const [across, down] = [x - swipe.x, y - swipe.y];
    // Turning takes a firmer movement, so that a thumb's natural arc is not read as a turn.
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PX * (swipe.way === null ? 1 : 2)) return;
    const way = Math.atan2(down, across);
    const turns = swipe.way === null || turnBetween(way, swipe.way) > LEAST_TURN;
    if (turns) onMove({ aim: way, runs: true }, timeStamp);
    swipe = { x, y, pointerId, way: turns ? way : swipe.way };
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, ({ pointerId }) => {
      if (swipe?.pointerId !== pointerId) return;
      swipe = null;
      finger.lift();
    });
  }
}
