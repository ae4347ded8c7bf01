// One run, as the server knows it: opened, started, helped and finished.

import { RequestError, pause, persist, post, remove } from "../mazesite/http.js";
import { Draft } from "./draft.js";
import { keepFinish, openRun, sendFinish } from "./outbox.js";
import { Report } from "./report.js";
import { newRunId } from "./run_ids.js";
import { forget, recall, remember } from "./store.js";

/** A guest who is playing must not look idle, so input repeats the start this often. */
const HEARTBEAT_MS = 60_000;
/** The start should arrive first, but a finish must not wait long to be kept in the outbox. */
const WAIT_FOR_START_MS = 300;
/** Help that came long after it was asked for would mark a run that had gone on without it. */
const WAIT_FOR_HELP_MS = 3000;

export class Run {
  /** @type {import("./contract.js").Entry[]} */
  log = [];
  /** @type {string | null} */
  id = null;
  /** Where the clock runs from the opening, the run is kept across reloads. */
  resumable = false;
  /** @type {Draft | null} */
  draft = null;
  #name;
  #finishing = false;
  #onUnreachable = null;
  #origin = null;
  #openedAt = 0;
  #heardAt = -Infinity;

  /** @param {{openPath: string, code: string | null, runId?: string}} config @param {AbortSignal} signal @param {import("./draft.js").Listener} [listener] */
  constructor(config, signal, listener) {
    this.config = config;
    this.signal = signal;
    this.listener = listener;
    this.#name = config.runId ?? newRunId();
    /** Settles with the server's description of the run, once every request so far is done. */
    this.ready = this.#open();
  }

  async #open() {
    const onFailure = () => {
      this.signal.throwIfAborted();
      this.#onUnreachable?.();
    };
    const opened = (!this.id && this.config.opened) || (await openRun(this.config, onFailure, this.#name));
    this.id = opened.id;
    this.#openedAt = performance.now() - (opened.elapsed_ms ?? 0);
    this.resumable = opened.elapsed_ms !== null;
    if (opened.answers_each_move) this.#takeUp(opened.moves);
    else if (opened.is_live) this.draft = new Report(opened, this.config.openPath, this.listener, this.signal);
    else if (this.resumable) this.draft = new Draft(this.id, opened.draft, this.listener, this.signal);
    return opened;
  }

  /** Open a new run for the same game, because the server no longer has this one. */
  #replace() {
    this.id = null;
    this.#name = newRunId();
    return this.#open();
  }

  /** Read the game again, because another tab or device has moved in it. */
  catchUp() {
    forget(`log:${this.id}`);
    return (this.ready = this.#open());
  }

  /** The moves so far, timed from the first. */
  get entries() {
    const moves = this.draft?.moves;
    return moves ? moves.map(([atMs, move]) => [atMs - moves[0][0], move]) : this.log;
  }

  /** `performance.now()` stands still while a device sleeps, so the server's word corrects it. */
  setElapsed(elapsedMs) {
    this.#openedAt = Math.min(this.#openedAt, performance.now() - elapsedMs);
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
    if (this.draft) return this.draft.add(move, timeStamp - this.#openedAt);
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
      if (error.status === 404 && isFirst && !this.resumable && !this.#finishing) await this.#replace().then(start);
    }
  }

  /** @param {"solution" | "hint"} what */
  async help(what) {
    if (navigator.onLine) await Promise.race([this.ready, pause(WAIT_FOR_HELP_MS)]);
    if (!this.id) throw new RequestError(0, {});
    const ask = async () => (await post(`runs/${this.id}/${what}/`, { moves: this.entries }))[what];
    return ask().catch(async (error) => {
      if (error.status !== 404 || this.resumable) throw error;
      await (this.ready = this.#replace());
      return ask();
    });
  }

  /** @param {() => void} onFailure called each time that the server cannot be reached @param {() => void} [onWait] */
  async finish(onFailure, onWait) {
    const { openPath, code } = this.config;
    const kept = () => ({
      runId: this.id ?? this.#name,
      openedAt: this.id && Date.now() - (performance.now() - this.#openedAt),
      moves: this.entries,
      where: { openPath, code },
      player: document.body.dataset.player,
    });
    this.#finishing = true;
    this.#onUnreachable = onFailure;
    keepFinish(kept());
    const ready = this.ready.catch(() => {});
    await (this.id ? Promise.race([ready, pause(WAIT_FOR_START_MS)]) : ready);
    const result = await sendFinish(kept(), onFailure, onWait);
    this.id = result.id;
    this.draft?.discard();
    return result;
  }

  async giveUp() {
    await this.ready;
    this.draft?.discard();
    await remove(`runs/${this.id}/`);
  }
}
