// The card that tells how a run ended.

import { gettext } from "../i18n/gettext.js";

const SETTLE_MS = 600;
const HEADLINE_PX = 170;

// Where the card stands over the side column, the column makes room for it.
const sizes = new ResizeObserver(([{ target }]) => {
  target.closest("main")?.style.setProperty("--result-height", `${target.offsetHeight}px`);
});

export class ResultCard {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.slot = stage.querySelector("[data-result]");
    this.waiting = stage.querySelector("[data-waiting-markup]").content;
    sizes.disconnect();
    sizes.observe(this.slot);
  }

  clear() {
    this.slot.replaceChildren();
  }

  /** Scroll to the card, and keep the top of the puzzle in view unless that hides the next step. */
  #bringIntoView() {
    const below = this.slot.getBoundingClientRect().bottom - innerHeight;
    const headline = this.slot.getBoundingClientRect().top + HEADLINE_PX - innerHeight;
    const room = this.slot.parentElement.getBoundingClientRect().top;
    scrollBy(0, Math.max(0, Math.min(below, Math.max(room, headline))));
  }

  /** @param {string} text @param {{busy?: boolean, signIn?: boolean}} [options] */
  say(text, { busy = false, signIn = false } = {}) {
    this.slot.replaceChildren(this.waiting.cloneNode(true));
    const line = this.slot.querySelector("[data-waiting-text]");
    line.textContent = `${text} `;
    line.ariaBusy = String(busy);
    this.slot.querySelector("a").hidden = !signIn;
    this.#bringIntoView();
  }

  /** Show a stored result. @returns {Promise<string>} what a screen reader should hear */
  async show(/** @type {{id: string, reason: string}} */ result, /** @type {AbortSignal} */ signal) {
    const response = await fetch(`/runs/${result.id}/result/`, { signal }).catch(() => null);
    const html = response?.ok ? await response.text().catch(() => null) : null;
    if (signal.aborted) return "";
    if (!html) {
      this.say([gettext("Your run is saved."), result.reason].join(" "));
      return result.reason;
    }
    this.slot.classList.add("settling");
    setTimeout(() => this.slot.classList.remove("settling"), SETTLE_MS);
    window.htmx.swap(this.slot, html, { swapStyle: "innerHTML", settleDelay: 0 });
    this.slot.firstElementChild.focus({ preventScroll: true });
    this.#bringIntoView();
    const sharing = this.slot.querySelector(".sharing");
    if (sharing && navigator.share) import("./sharing.js").then(({ offerShareSheet }) => offerShareSheet(sharing));
    return [...this.slot.querySelectorAll("[data-spoken]")].map((part) => part.textContent).join(" ").replace(/\s+/g, " ");
  }
}
