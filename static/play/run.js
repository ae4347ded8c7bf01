// One run, as the server knows it: opened, started, helped and finished.

import { pause, persist, post, remove } from "../mazesite/http.js";
import { keepUnopened, openRun, sendFinish } from "./outbox.js";
import { recall, remember } from "./store.js";

/** A guest who is playing must not look idle, so input repeats the start this often. */
const HEARTBEAT_MS = 60_000;
/** The start should arrive first, but a finish must not wait long to be kept in the outbox. */
const WAIT_FOR_START_MS = 300;

export class Run {
  /** @type {import("./contract.js").Entry[]} */
  log = [];
  /** @type {string | null} */
  id = null;
  /** Where the clock runs from the opening, the run is kept across reloads. */
  resumable = false;
  #origin = null;
  #openedAt = 0;
  #heardAt = -Infinity;

  /** @param {{openPath: string, code: string | null}} config @param {AbortSignal} signal */
  constructor(config, signal) {
    this.config = config;
    this.signal = signal;
    /** Settles with the server's description of the run, once every request so far is done. */
    this.ready = this.#open();
  }

  async #open() {
    const opened = await openRun(this.config, () => this.signal.throwIfAborted());
    this.id = opened.id;
    this.#openedAt = performance.now() - (opened.elapsed_ms ?? 0);
    this.resumable = opened.elapsed_ms !== null;
    if (this.resumable) this.#takeUp(opened.moves);
    return opened;
  }

  /** Carry on from this browser's log, unless the server holds moves that it lacks. */
  #takeUp(sent) {
    const kept = recall(`log:${this.id}`);
    const agrees = kept && sent.every(([, move], index) => kept.log[index]?.[1] === move);
    this.log = agrees ? kept.log : sent;
    // Measured from the opening, so that a change to the device's clock cannot distort it.
    if (this.log.length) this.#origin = this.#openedAt + (agrees ? kept.leadMs : 0);
  }

  /** @param {string} move @param {number} timeStamp */
  add(move, timeStamp) {
    this.#origin ??= timeStamp;
    this.log.push([Math.max(this.log.at(-1)?.[0] ?? 0, Math.round(timeStamp - this.#origin)), move]);
    if (this.resumable) remember(`log:${this.id}`, { log: this.log, leadMs: this.#origin - this.#openedAt });
    if (timeStamp - this.#heardAt > HEARTBEAT_MS) {
      const isFirst = this.log.length === 1;
      this.#heardAt = timeStamp;
      this.ready = this.ready.then((opened) => this.#start(isFirst).then(() => opened));
      this.ready.catch(() => {}); // Reported when the run is next needed.
    }
  }

  async #start(isFirst) {
    const start = () => persist(() => post(`runs/${this.id}/start/`), () => this.signal.throwIfAborted());
    try {
      await start();
    } catch (error) {
      // A page left open may have outlived its run. A guest's new one is claimed at sign-in.
      if (error.status === 404 && isFirst && !this.resumable) await this.#open().then(start);
    }
  }

  /** @param {"solution" | "hint"} what */
  async help(what) {
    await this.ready;
    return (await post(`runs/${this.id}/${what}/`, { moves: this.log }))[what];
  }

  /** @param {() => void} onFailure called each time that the server cannot be reached */
  async finish(onFailure) {
    if (this.id) await Promise.race([this.ready.catch(() => {}), pause(WAIT_FOR_START_MS)]);
    else await this.ready.then(keepUnopened(this.config, this.log));
    const openedAt = Date.now() - (performance.now() - this.#openedAt);
    return sendFinish({ runId: this.id, openedAt, moves: this.log }, onFailure);
  }

  async giveUp() {
    await this.ready;
    await remove(`runs/${this.id}/`);
  }
}
