// Steps through an animation, under the controls in templates/mazes/playback.html.

import { pgettext } from "../i18n/gettext.js";

/** After a pause this long, such as a hidden tab, the animation goes on from where it was. */
const LONGEST_FRAME_MS = 250;
/** How long a looping animation shows its end. */
const REST_MS = 2500;

export class Playback {
  length = 0;
  #position = 0;
  #frame = 0;
  #movedAt = 0;

  /** @param {Element} root @param {(step: number) => void} show @param {{loops?: boolean}} [options] */
  constructor(root, show, { loops = false } = {}) {
    const control = (/** @type {string} */ name) =>
      /** @type {HTMLInputElement} */ (root.querySelector(`[data-playback="${name}"]`));
    this.show = show;
    this.loops = loops;
    this.toggle = control("toggle");
    this.speed = control("speed");
    this.slider = control("position");
    this.toggle.addEventListener("click", () => (this.isPlaying ? this.pause() : this.play()));
    control("step").addEventListener("click", () => this.stopAt(this.step + 1));
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));
  }

  get step() {
    return Math.floor(this.#position);
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** Begin an animation of this many steps. It waits for Play if the user prefers less motion. */
  load(/** @type {number} */ length) {
    this.length = length;
    this.slider.max = String(length);
    this.stopAt(0);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  play() {
    if (this.step === this.length) this.#seek(0);
    this.toggle.textContent = pgettext("animation", "Pause");
    this.#frame = requestAnimationFrame((now) => this.#advance(now, now));
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.toggle.textContent = this.length && this.step === this.length ? pgettext("animation", "Replay") : pgettext("animation", "Play");
  }

  stopAt(/** @type {number} */ step) {
    this.#seek(step);
    this.pause();
  }

  /** @param {number} before @param {number} now */
  #advance(before, now) {
    const seconds = Math.min(now - before, LONGEST_FRAME_MS) / 1000;
    if (this.step < this.length) {
      this.#seek(this.#position + seconds * Number(this.speed.value));
      this.#movedAt = now;
    } else if (now - this.#movedAt > REST_MS) {
      this.#seek(0);
    }
    if (this.step === this.length && !this.loops) this.pause();
    else this.#frame = requestAnimationFrame((next) => this.#advance(now, next));
  }

  #seek(/** @type {number} */ position) {
    this.#position = Math.min(position, this.length);
    this.slider.value = String(this.step);
    this.show(this.step);
  }
}
