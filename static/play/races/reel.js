// A recorded game that can be wound to any moment.

/** @typedef {{moves: import("../contract.js").Entry[], views: any[], puzzle: any, time_ms: number}} Replay */

export class Reel {
  #made = 0;
  #controller = new AbortController();
  /** @type {import("../contract.js").Game} */
  #game;

  /**
   * @param {HTMLElement} root @param {DocumentFragment} markup
   * @param {import("../contract.js").CreateGame} createGame @param {Replay} replay
   */
  constructor(root, markup, createGame, replay) {
    Object.assign(this, { root, markup, createGame, replay });
    this.lengthMs = replay.moves.at(-1)?.[0] ?? 0;
    this.#rewind();
  }

  /** Show the game as it was at that time. @param {number} ms */
  show(ms) {
    const { moves, views } = this.replay;
    if (moves[this.#made - 1]?.[0] > ms) this.#rewind();
    const first = this.#made;
    while (moves[this.#made]?.[0] <= ms) this.#made += 1;
    if (views.length) {
      const view = views.slice(first, this.#made).findLast(Boolean);
      if (view) this.#game.update(view, []);
    } else {
      for (const [, move] of moves.slice(first, this.#made)) this.#game.apply(move);
    }
  }

  /** Games only go forwards, so going back begins a new one. */
  #rewind() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#made = 0;
    this.root.replaceChildren(this.markup.cloneNode(true));
    this.#game = this.createGame(this.root, this.replay.puzzle, spectator(this.#controller.signal));
  }
}

/** @param {AbortSignal} signal @returns {import("../contract.js").Host} */
function spectator(signal) {
  const nothing = () => null;
  const never = async () => null;
  const notes = { load: nothing, save: nothing };
  return { live: false, watching: true, signal, notes, play: nothing, announce: nothing, finish: async () => true, hint: never, solution: never };
}
