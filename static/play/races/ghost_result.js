// Says on the result card who won the race against a ghost.

import { formatTime } from "../clock.js";

/** @typedef {{time_ms: number, won: string, lost: string, tied: string, beaten: string}} Ghost */

/** @param {Ghost} ghost @param {HTMLElement} card */
function verdict(ghost, card) {
  if (card.hasAttribute("data-lost")) return { text: ghost.beaten, isWin: false };
  const leadMs = ghost.time_ms - Number(card.dataset.timeMs);
  const sentence = leadMs > 0 ? ghost.won : leadMs < 0 ? ghost.lost : ghost.tied;
  // A timer shows hundredths, and nobody wins by nothing.
  return {
    text: sentence.replace("{gap}", formatTime(Math.max(10, Math.abs(leadMs)))),
    isWin: leadMs > 0,
  };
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
