// Sends moves as they are made, where the server answers each one.

import { persist, post } from "../mazesite/http.js";
import { withChanges } from "./changes.js";

/** Sooner than other requests give up, because the player is waiting and a repeat is harmless. */
const TIMEOUT_MS = 5000;

/** One request at a time, each from the last move acknowledged, so none is lost or reordered. */
export class Relay {
  #sending = false;

  /**
   * @param {import("./run.js").Run} run
   * @param {number} received how many of the run's moves the server has
   * @param {{onView(view: any, unanswered: string[]): void, onEnd(): void, onDelay(): void, onError(error: Error): void}} listener
   * @param {any} [view] the view after those moves, so that the server need send only changes
   */
  constructor(run, received, listener, view) {
    this.view = view;
    this.run = run;
    this.received = received;
    this.listener = listener;
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      let behind = this.received < this.run.log.length;
      while (behind) behind = await this.#send();
    } catch (error) {
      if (!this.run.signal.aborted) this.listener.onError(error);
    } finally {
      this.#sending = false;
    }
  }

  async #send() {
    const { id, log, signal } = this.run;
    const attempt = () => post(`runs/${id}/moves/`, { from: this.received, moves: log.slice(this.received), delta: Boolean(this.view) }, TIMEOUT_MS);
    const onFailure = () => {
      signal.throwIfAborted();
      this.listener.onDelay();
    };
    let answer;
    try {
      answer = await persist(attempt, onFailure);
    } catch (error) {
      if (error.code === "moves_missing") {
        Object.assign(this, { received: error.body.received, view: null });
        return true;
      }
      if (error.code !== "illegal_move" || !("received" in error.body)) throw error;
      log.splice(error.body.received, 1);
      return true;
    }
    signal.throwIfAborted();
    this.received = answer.received;
    this.view = answer.puzzle ?? withChanges(this.view, answer.changes);
    if (answer.received > log.length) throw Object.assign(new Error(), { code: "log_mismatch" });
    if (answer.outcome !== "playing") log.length = answer.received;
    this.listener.onView(this.view, log.slice(answer.received).map(([, move]) => move));
    if (answer.outcome !== "playing") this.listener.onEnd();
    return this.received < log.length;
  }
}
