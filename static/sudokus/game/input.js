// Keys, taps and clicks, as what the player means by them.

import { isForField, isForGame } from "../../play/keys.js";
import { isArrow } from "../arrows.js";

/**
 * @typedef {object} Controls
 * @property {(cell: number) => void} select
 * @property {(arrow: string) => void} step
 * @property {(digit: number, shifted: boolean, timeStamp: number) => void} digit
 * @property {(name: string, timeStamp: number) => void} tool
 */

/** @type {Record<string, string>} */
const TOOL_KEYS = { backspace: "erase", delete: "erase", 0: "erase", p: "pencil", u: "undo", h: "hint" };

/** @param {HTMLElement} root @param {Element[]} cells @param {import("../../play/contract.js").Host} host @param {Controls} controls */
export function listen(root, cells, host, controls) {
  const on = (target, type, handle) => target.addEventListener(type, (event) => host.live && handle(event), { signal: host.signal });
  const selectTarget = ({ target }) => cells.includes(target) && controls.select(cells.indexOf(target));
  on(root, "focusin", selectTarget);
  on(root, "click", selectTarget);
  on(root, "click", ({ target, shiftKey, timeStamp }) => {
    const { digit, tool } = target.closest("button")?.dataset ?? {};
    if (digit) controls.digit(Number(digit), shiftKey, timeStamp);
    if (tool) controls.tool(tool, timeStamp);
  });
  on(document, "keydown", (event) => {
    const action = actionFor(event, controls);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @param {KeyboardEvent} event @param {Controls} controls @returns {(() => void) | undefined} */
function actionFor(event, controls) {
  const { key = "", timeStamp } = event;
  if (isUndoShortcut(event)) return () => controls.tool("undo", timeStamp);
  if (!isForGame(event)) return undefined;
  if (isArrow(key)) return () => controls.step(key);
  // Some layouts need Shift to type a digit at all, so Shift pencils only where it hides the digit.
  if (/^[1-9]$/.test(key)) return () => controls.digit(Number(key), false, timeStamp);
  if (/^Digit[1-9]$/.test(event.code)) return () => controls.digit(Number(event.code.at(-1)), event.shiftKey, timeStamp);
  // A Cyrillic keyboard has no P, so the key in its place serves.
  const isOtherAlphabet = /^[^\P{L}\p{sc=Latin}]$/u.test(key);
  const tool = TOOL_KEYS[(isOtherAlphabet ? event.code.replace("Key", "") : key).toLowerCase()];
  return tool ? () => controls.tool(tool, timeStamp) : undefined;
}

function isUndoShortcut(/** @type {KeyboardEvent} */ event) {
  return (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z" && !isForField(event);
}
