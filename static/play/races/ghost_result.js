// Says on the result card who won the race against a ghost.

import { gettext } from "../../i18n/gettext.js";
import { formatTime } from "../clock.js";

/** @typedef {{time_ms: number}} Ghost */

/** @param {Ghost} ghost @param {HTMLElement} card */
function verdict(ghost, card) {
  if (card.hasAttribute("data-lost")) return { text: gettext("The ghost won."), isWin: false };
  const leadMs = ghost.time_ms - Number(card.dataset.timeMs);
  if (leadMs === 0) return { text: gettext("You and the ghost took the same time."), isWin: false };
  // A timer shows hundredths, and nobody wins by nothing.
  const gap = formatTime(Math.max(10, Math.abs(leadMs)));
  if (leadMs > 0) return { text: gettext("You beat the ghost by %(gap)s.", { gap }), isWin: true };
  return { text: gettext("The ghost won by %(gap)s.", { gap }), isWin: false };
}

/** @param {{stage: HTMLElement, signal: AbortSignal}} session @param {Ghost} ghost */
export function attach({ stage, signal }, ghost) {
  function fillIn() {
    const line = stage.querySelector("[data-ghost-result]");
    const card = line?.closest("[data-time-ms]");
    if (!(line instanceof HTMLElement && card instanceof HTMLElement)) return;
    const { text, isWin } = verdict(ghost, card);
    Object.assign(line, { textContent: text, hidden: false });
    line.classList.toggle("success", isWin);
  }
  stage.addEventListener("htmx:afterSwap", fillIn, { signal });
}
