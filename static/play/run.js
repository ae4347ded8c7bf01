// One run, as the server knows it: opened, started, helped and finished.

import { pause, persist, post, remove } from "../mazesite/http.js";
import { sendFinish } from "./outbox.js";
import { recall, remember } from "./store.js";

/** A guest who is playing must not look idle, so input repeats the start this often. */
const HEARTBEAT_MS = 60_000;
/** The server holds a run whose moves outlast its time open by a second; this leaves a margin. */
const ALLOWANCE_MS = 900;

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
    const { openPath, code } = this.config;
    const opened = await persist(() => post(openPath, code ? { code } : {}), () => this.signal.throwIfAborted());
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
    // The start should arrive first, but a finish must not wait long to be kept in the outbox.
    await (this.id ? Promise.race([this.ready, pause(ALLOWANCE_MS / 3)]) : this.ready);
    // If the run was opened after play began, an honest log would seem to come from the future.
    const early = this.#openedAt + (this.log.at(-1)?.[0] ?? 0) - ALLOWANCE_MS - performance.now();
    return sendFinish(this.id, this.log, { onFailure, after: early > 0 ? pause(early) : undefined });
  }

  async giveUp() {
    await this.ready;
    await remove(`runs/${this.id}/`);
  }
}
