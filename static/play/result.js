// The card that tells how a run ended.

import { gettext } from "../i18n/gettext.js";

const SETTLE_MS = 600;

export class ResultCard {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.slot = stage.querySelector("[data-result]");
    this.waiting = stage.querySelector("[data-waiting-markup]").content;
  }

  clear() {
    this.slot.replaceChildren();
    this.slot.classList.remove("docked");
  }

  dock() {
    this.slot.classList.add("docked");
  }

  /** @param {string} text @param {{busy?: boolean, signIn?: boolean}} [options] */
  say(text, { busy = false, signIn = false } = {}) {
    this.slot.replaceChildren(this.waiting.cloneNode(true));
    const line = this.slot.querySelector("[data-waiting-text]");
    line.textContent = `${text} `;
    line.ariaBusy = String(busy);
    this.slot.querySelector("a").hidden = !signIn;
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
    const lost = Boolean(this.slot.querySelector("[data-lost]"));
    if (lost) this.dock(); // The player wants to see what went wrong.
    this.slot.firstElementChild.focus({ preventScroll: lost });
    return this.slot.querySelector("[data-spoken]").textContent.replace(/\s+/g, " ");
  }
}
