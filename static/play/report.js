// The moves of a live run, sent a few times a second so that others can follow it.
// Play never waits for them. It stands in for a `Draft`, and so keeps the game across reloads.

import { post, RequestError } from "../mazesite/http.js";
import { forget, recall, remember } from "./store.js";

/** @typedef {import("./contract.js").Entry} Entry */

const LEAST_GAP_MS = 250;
const RETRY_MS = 1000;
const TIMEOUT_MS = 5000;

export class Report {
  /** Timed from the opening of the run. @type {Entry[]} */
  moves;
  #received;
  #timer = 0;
  #isSending = false;
  #isDiscarded = false;
  #nextAt = 0;

  /**
   * @param {{id: string, moves: Entry[]}} opened
   * @param {string} openPath
   * @param {import("./draft.js").Listener} listener
   * @param {AbortSignal} signal
   */
  constructor({ id, moves }, openPath, listener, signal) {
    this.id = id;
    this.openPath = openPath;
    this.listener = listener;
    this.signal = signal;
    /** @type {Entry[]} */
    const kept = recall(`draft:${id}`)?.moves ?? [];
    this.moves = moves.every(([, move], index) => kept[index]?.[1] === move) ? kept : moves;
    /** @type {any} */
    this.notes = recall(`notes:${id}`);
    this.#received = moves.length;
    this.#soon();
  }

  /** @param {string} move @param {number} atMs */
  add(move, atMs) {
    this.moves.push([Math.max(Math.round(atMs), this.moves.at(-1)?.[0] ?? 0), move]);
    remember(`draft:${this.id}`, { moves: this.moves });
    this.#soon();
  }

  /** @param {any} notes */
  setNotes(notes) {
    this.notes = structuredClone(notes);
    remember(`notes:${this.id}`, notes);
  }

  discard() {
    this.#isDiscarded = true;
    forget(`draft:${this.id}`);
  }

  get #isOver() {
    return this.#isDiscarded || this.signal.aborted;
  }

  #soon() {
    if (this.#timer || this.#isSending || this.#received >= this.moves.length) return;
    this.#timer = setTimeout(() => this.#exchange(), this.#nextAt - performance.now());
  }

  async #exchange() {
    this.#timer = 0;
    if (this.#isOver) return;
    this.#isSending = true;
    this.#nextAt = performance.now() + LEAST_GAP_MS;
    try {
      await this.#send();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (this.#isOver || error.code === "round_over") return;
      if (["run_over", "attempt_spent"].includes(error.code ?? "")) return this.listener.onOver();
      if (!error.passing) return this.listener.onLost();
      this.#nextAt = performance.now() + RETRY_MS;
    } finally {
      this.#isSending = false;
    }
    this.#soon();
  }

  async #send() {
    const fields = { from: this.#received, moves: this.moves.slice(this.#received), delta: true };
    try {
      this.#received = (await post(`runs/${this.id}/moves/`, fields, TIMEOUT_MS)).received;
      if (this.#received > this.moves.length) await this.#catchUp();
    } catch (error) {
      const { code, body } = /** @type {{code?: string, body: {received: number}}} */ (error);
      if (code === "moves_missing") this.#received = body.received;
      else if (code === "log_mismatch" || code === "illegal_move") await this.#catchUp();
      else throw error;
    }
  }

  /** Another tab or device has moved, and what reached the server first stands. */
  async #catchUp() {
    this.moves = (await post(this.openPath)).moves;
    this.#received = this.moves.length;
    remember(`draft:${this.id}`, { moves: this.moves });
    if (!this.#isOver) this.listener.onChanged();
  }
}
