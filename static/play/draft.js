// A game under way, kept on the server and shared by the player's tabs and devices.

import { csrfToken, post, RequestError } from "../mazesite/http.js";
import { mergeMoves, mergeNotes, same, without } from "./merging.js";
import { forget, recall, remember } from "./store.js";

/** @typedef {import("./contract.js").Entry} Entry */
/** @typedef {{moves: Entry[], notes: any, revision: number}} Saved */

/**
 * @typedef {object} Listener
 * @property {() => void} onChanged Another tab or device has changed the game.
 * @property {() => void} onOver Another tab or device has finished it.
 * @property {() => void} onLost The server no longer has this run for this visitor.
 * @property {(elapsedMs: number) => void} onTime
 */

const LEAST_GAP_MS = 1000;
const RETRY_MS = 5000;

export class Draft {
  /** Timed from the opening of the run. @type {Entry[]} */
  moves;
  /** @type {any} */
  notes;
  /** What the server held when it last answered. @type {Saved} */
  #saved;
  #timer = 0;
  #sending = false;
  #nextAt = 0;

  /** @param {string} runId @param {Saved | null} saved @param {Listener} listener @param {AbortSignal} signal */
  constructor(runId, saved, listener, signal) {
    this.path = `runs/${runId}/draft/`;
    this.key = `draft:${runId}`;
    this.listener = listener;
    this.signal = signal;
    this.#saved = saved ?? { moves: [], notes: null, revision: 0 };
    const unsent = recall(this.key) ?? keptByOlderPages(runId);
    this.moves = mergeMoves(this.#saved.moves, unsent.moves);
    this.notes = mergeNotes(unsent.base, unsent.notes, this.#saved.notes);
    this.#changed();
    for (const kind of ["log:", "notes:"]) forget(kind + runId);

    const visit = () => (document.hidden ? this.#sendOnLeaving() : this.#soon());
    document.addEventListener("visibilitychange", visit, { signal });
    addEventListener("focus", visit, { signal });
    addEventListener("online", visit, { signal });
    addEventListener("pagehide", () => this.#sendOnLeaving(), { signal });
    signal.addEventListener("abort", () => this.#sendOnLeaving());
  }

  /** @param {string} move @param {number} atMs */
  add(move, atMs) {
    // Its time is what tells a move from a repeat of it, so no two share one.
    this.moves.push([Math.max(Math.round(atMs), (this.moves.at(-1)?.[0] ?? -1) + 1), move]);
    this.#changed();
  }

  /** @param {any} notes */
  setNotes(notes) {
    this.notes = structuredClone(notes);
    this.#changed();
  }

  /** Once the run is finished or given up, there is nothing more to save. */
  discard() {
    this.discarded = true;
    forget(this.key);
  }

  get #unsent() {
    const notes = same(this.notes, this.#saved.notes) ? null : this.notes;
    const moves = without(this.moves, this.#saved.moves);
    return { moves, notes, revision: this.#saved.revision };
  }

  get #hasNews() {
    const { moves, notes } = this.#unsent;
    return !this.discarded && (moves.length > 0 || notes !== null);
  }

  #changed() {
    if (!this.#hasNews) return;
    this.#keepInBrowser();
    this.#soon();
  }

  /** Another tab that is offline may have kept moves here too. @param {Entry[]} [answered] */
  #keepInBrowser(answered = []) {
    const moves = without(mergeMoves(recall(this.key)?.moves ?? [], this.#unsent.moves), answered);
    if (moves.length === 0 && !this.#hasNews) return forget(this.key);
    remember(this.key, { moves, notes: this.notes, base: this.#saved.notes });
  }

  #soon() {
    if (this.#timer || this.#sending) return;
    this.#timer = setTimeout(() => this.#exchange(), this.#nextAt - performance.now());
  }

  async #exchange() {
    this.#timer = 0;
    if (this.signal.aborted || this.discarded) return;
    this.#sending = true;
    this.#nextAt = performance.now() + LEAST_GAP_MS;
    try {
      const sent = this.#unsent;
      const answer = await post(this.path, sent);
      if (!this.signal.aborted && !this.discarded) this.#take(answer, sent);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.#nextAt = performance.now() + RETRY_MS;
      if (this.signal.aborted || this.discarded) return;
      if (error.code === "run_over") return this.listener.onOver();
      if (!error.passing) return this.listener.onLost();
    } finally {
      this.#sending = false;
    }
    if (this.#hasNews) this.#soon();
  }

  /** @param {Saved & {elapsed_ms: number}} answer @param {Saved} sent */
  #take(answer, sent) {
    const base = sent.notes && same(answer.notes, sent.notes) ? sent.notes : this.#saved.notes;
    const moves = mergeMoves(answer.moves, without(this.#unsent.moves, sent.moves));
    const notes = mergeNotes(base, this.notes, answer.notes);
    const differs = !same(moves, this.moves) || !same(notes, this.notes);
    Object.assign(this, { moves, notes });
    this.#saved = answer;
    this.#keepInBrowser([...answer.moves, ...sent.moves]);
    this.listener.onTime(answer.elapsed_ms);
    if (differs) this.listener.onChanged();
  }

  /** A page that is going away cannot wait for the answer. If this fails, the next page sends it. */
  #sendOnLeaving() {
    if (!this.#hasNews) return;
    const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
    const init = { method: "POST", headers, body: JSON.stringify(this.#unsent), keepalive: true };
    fetch(`/api/v1/${this.path}`, init).catch(() => {});
  }
}

/** Version 1 kept a game only in the browser, timed from its first move. @param {string} runId */
function keptByOlderPages(runId) {
  const { log = [], leadMs = 0 } = recall(`log:${runId}`) ?? {};
  let latest = -1;
  const moves = log.map((/** @type {Entry} */ [atMs, move]) => {
    latest = Math.max(latest + 1, Math.round(atMs + leadMs));
    return [latest, move];
  });
  return { moves, notes: recall(`notes:${runId}`), base: null };
}
