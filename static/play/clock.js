import { decimalSign } from "../i18n/gettext.js";

/** A time as on a stopwatch, just as the server writes it: 0:07.25, or 1:02:07.25. */
export function formatTime(/** @type {number} */ ms) {
  const part = (unit, wrap = Infinity) => Math.floor(Math.max(0, ms) / unit) % wrap;
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [part(3_600_000), part(60_000, 60)];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(part(1000, 60))}${decimalSign}${two(part(10, 100))}`;
}

const LEAST_SLEEP_MS = 500;

/** The timer on the stage. It only shows a time; the server decides the one that counts. */
export class Clock {
  #origin = null;
  #originDate = 0;
  #stoppedAt = null;
  #frame = 0;

  /** @param {HTMLElement} element @param {AbortSignal} signal */
  constructor(element, signal) {
    this.element = element;
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    this.#draw();
  }

  get started() {
    return this.#origin !== null;
  }

  get running() {
    return this.started && this.#stoppedAt === null;
  }

  get elapsed() {
    if (!this.running) return this.#stoppedAt ?? 0;
    // `performance.now()` stands still while a device sleeps, and the official time does not.
    const [awake, byDate] = [performance.now() - this.#origin, Date.now() - this.#originDate];
    return byDate - awake > LEAST_SLEEP_MS ? byDate : awake;
  }

  /** Run from `origin` on the `performance.now()` scale, or from where it ran before. */
  run(origin = this.#origin) {
    if (origin !== this.#origin) this.#originDate = Date.now() - (performance.now() - origin);
    this.#origin = origin;
    this.#stoppedAt = null;
    this.#draw();
  }

  stop(elapsed = this.elapsed) {
    this.#stoppedAt = elapsed;
    this.#draw();
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.element.textContent = formatTime(this.elapsed);
    if (this.running) this.#frame = requestAnimationFrame(() => this.#draw());
  }
}
