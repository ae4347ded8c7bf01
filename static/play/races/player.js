// The replay player: play, pause, scrub and speed.

import { pgettext } from "../../i18n/gettext.js";
import { post } from "../../mazesite/http.js";
import { formatTime } from "../clock.js";
import { Reel } from "./reel.js";

/** The first move is at 0 ms, so the untouched puzzle is shown just before that. */
const LEAD_IN_MS = 400;

class Player {
  #at = -LEAD_IN_MS;
  #playing = false;
  #frame = 0;
  #drawnAt = 0;

  /** @param {HTMLElement} element @param {Reel} reel */
  constructor(element, reel) {
    this.reel = reel;
    [this.toggle, this.position, this.time, this.speed] = ["toggle", "position", "time", "speed"].map((name) =>
      element.querySelector(`[data-controls] [data-${name}]`),
    );
    Object.assign(this.position, { min: -LEAD_IN_MS, max: reel.lengthMs });
    this.toggle.addEventListener("click", () => this.#setPlaying(!this.#playing));
    this.position.addEventListener("input", () => {
      this.#at = this.position.valueAsNumber;
      this.#setPlaying(false);
    });
    this.#setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  get #ended() {
    return this.#at >= this.reel.lengthMs;
  }

  #setPlaying(playing) {
    if (playing && this.#ended) this.#at = -LEAD_IN_MS;
    this.#playing = playing;
    this.#drawnAt = performance.now();
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const now = performance.now();
    if (this.#playing) this.#at = Math.min(this.reel.lengthMs, this.#at + (now - this.#drawnAt) * Number(this.speed.value));
    this.#drawnAt = now;
    this.#playing &&= !this.#ended;
    this.reel.show(this.#at);
    this.position.value = this.#at;
    this.position.ariaValueText = this.time.textContent = formatTime(this.#at);
    // Replacing the text between a press and its release would lose the click in Safari.
    const label = this.#playing ? pgettext("replay", "Pause") : this.#ended ? pgettext("replay", "Again") : pgettext("replay", "Play");
    if (this.toggle.textContent !== label) this.toggle.textContent = label;
    this.#frame = this.#playing ? requestAnimationFrame(() => this.#draw()) : 0;
  }
}

async function load(/** @type {HTMLElement} */ element) {
  const part = (name) => element.querySelector(`[data-${name}]`);
  const given = element.querySelector("script")?.textContent;
  const fetching = given ? JSON.parse(given) : post(`runs/${element.dataset.replay}/replay/`);
  try {
    const [{ createGame }, replay] = await Promise.all([import(element.dataset.module), fetching]);
    const wasAsked = part("gate") !== null;
    part("gate")?.remove();
    part("problem").hidden = true;
    part("controls").hidden = false;
    new Player(element, new Reel(part("game"), part("game-markup").content, createGame, replay));
    if (wasAsked) part("toggle").focus();
  } catch (error) {
    if (!("status" in error)) throw error;
    Object.assign(part("problem"), { hidden: false, textContent: error.message });
  }
}

for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-replay]"))) {
  const button = /** @type {HTMLButtonElement | null} */ (element.querySelector("[data-watch]"));
  if (!button) load(element);
  button?.addEventListener("click", async () => {
    button.disabled = true;
    await load(element);
    button.disabled = false;
  });
}
