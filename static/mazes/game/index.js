// The maze game: joins input, rules and drawing.

import { listen } from "./input.js";
import { Screen } from "./screen.js";
import { cellAt, follow, pointOf, readMaze, waysOut } from "./state.js";
import { Walker } from "./walker.js";

/** How many inputs may wait for the fog to lift. More would send the player far past their aim. */
const MOST_WAITING = 3;
const ANNOUNCE_AFTER_MS = 250;

/** @type {import("../../play/contract.js").CreateGame} */
export const createGame = (root, view, host) => new MazeGame(root, view, host);

class MazeGame {
  #waiting = [];
  #solution;
  #ghost;
  #announcement;
  #caughtUp = false;
  #updated = false;

  constructor(root, view, host) {
    this.host = host;
    this.maze = readMaze(view);
    this.player = new Walker(cellAt(this.maze, view.position));
    this.screen = new Screen(root, host.signal, () => this.#scene());
    root.firstElementChild.classList.toggle("watching", host.watching);
    this.#showPosition();
    if (!host.watching) listen(root, host.signal, (move, timeStamp) => this.#input(move, timeStamp));
  }

  #input(move, timeStamp) {
    if (!this.host.live || this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push({ move, timeStamp });
    this.#takeWaiting();
  }

  #takeWaiting() {
    while (this.#waiting.length && this.host.live) {
      const { move, timeStamp } = this.#waiting[0];
      const cells = follow(this.maze, this.player.position, move);
      if (cells === null && !this.#caughtUp) break;
      this.#waiting.shift();
      // With nothing more to come from the server, a run into fog becomes a step towards it.
      if (cells === null) this.#make(move[0], follow(this.maze, this.player.position, move[0]), timeStamp);
      else this.#make(move, cells, timeStamp);
    }
    this.screen.canvas.ariaBusy = String(this.#waiting.length > 0 && this.host.live);
  }

  #make(move, cells, timeStamp) {
    if (!cells?.length) return;
    this.#caughtUp = false;
    this.host.play(move, timeStamp);
    this.player.travel(cells, performance.now());
    this.#moved();
  }

  #moved() {
    this.screen.redraw();
    this.#showPosition();
    clearTimeout(this.#announcement);
    if (!this.host.live) return;
    if (this.player.position === this.maze.exit) this.host.finish();
    else this.#announcement = setTimeout(() => this.host.announce(this.#whereabouts()), ANNOUNCE_AFTER_MS);
  }

  #showPosition() {
    this.screen.canvas.dataset.position = pointOf(this.maze, this.player.position);
  }

  #whereabouts() {
    const [x, y] = pointOf(this.maze, this.player.position);
    return `Column ${x + 1}, row ${y + 1}. Open: ${waysOut(this.maze, this.player.position).join(", ")}.`;
  }

  #scene() {
    const walkers = [this.player, this.#ghost].filter(Boolean);
    for (const walker of walkers) walker.advance(performance.now());
    const moving = walkers.some((walker) => walker.travelling);
    return { maze: this.maze, trail: this.player.trail, solution: this.#solution, ghost: this.#ghost?.shownAt, moving };
  }

  apply(move) {
    // Resuming and scrubbing make many moves at once, so each overtakes the one before.
    this.player.advance();
    this.player.travel(follow(this.maze, this.player.position, move) ?? [], performance.now());
    this.#moved();
  }

  update(view, unanswered) {
    const resuming = !this.#updated;
    this.#updated = true;
    this.maze = readMaze(view);
    if (resuming) {
      this.#retrace(this.host.moves.slice(0, this.host.moves.length - unanswered.length));
      for (const move of unanswered) this.apply(move);
    }
    this.#caughtUp = unanswered.length === 0;
    this.#takeWaiting();
    this.screen.redraw();
  }

  /** What was lit stays lit, so the moves that the server has answered give the trail back. */
  #retrace(moves) {
    const walker = new Walker(this.maze.entrance);
    for (const move of moves) {
      walker.travel(follow(this.maze, walker.position, move) ?? [], 0);
      walker.advance();
    }
    // A program may have run through cells that were never lit.
    if (walker.position === this.player.position) this.player = walker;
  }

  showSolution(points) {
    this.#solution = points.map((point) => cellAt(this.maze, point));
    this.screen.redraw();
  }

  moveGhost(move) {
    this.#ghost ??= new Walker(this.maze.entrance);
    this.#ghost.travel(follow(this.maze, this.#ghost.position, move) ?? [], performance.now());
    this.screen.redraw();
  }
}
