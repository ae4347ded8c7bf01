// The maze game: joins input, rules and drawing.

import { listen } from "./input.js";
import { cellAt, follow, isLit, paceOf, placeOf, readMaze, stepTo } from "./maze.js";
import { Screen } from "./screen.js";
import { nameOf, steer, waysOn, whereabouts } from "./steering.js";
import { Trace, distance } from "./tracing.js";
import { Walker } from "./walker.js";

/** How many inputs may wait for the fog to lift. More would send the player far past their aim. */
const MOST_WAITING = 3;
const ANNOUNCE_AFTER_MS = 250;
/** A drag that starts this near to the dot takes hold of it. */
const GRAB_CELLS = 0.75;
const GRAB_PX = 24;

/** @type {import("../../play/contract.js").CreateGame} */
export const createGame = (root, view, host) => new MazeGame(root, view, host);

class MazeGame {
  #waiting = [];
  #trace = null;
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
    root.firstElementChild.dataset.grid = this.maze.grid;
    for (const button of root.querySelectorAll("[data-way]")) {
      button.hidden = !waysOn(this.maze).includes(button.dataset.way);
      button.setAttribute("aria-label", nameOf(button.dataset.way));
    }
    this.#showPosition();
    if (!host.watching) listen(root, host.signal, (move, timeStamp) => this.#input(move, timeStamp), this.#finger);
  }

  #finger = {
    isOnDot: (event) => {
      const { point, cellPx } = this.screen.locate(event);
      return distance(point, this.maze.centres[this.player.position]) <= Math.max(GRAB_CELLS, GRAB_PX / cellPx);
    },
    grab: (event) => {
      if (!this.#finger.isOnDot(event)) return false;
      this.#waiting = [];
      this.#trace = new Trace(this.maze.centres[this.player.position]);
      this.screen.holdStill(true);
      return true;
    },
    drag: (event) => {
      if (this.host.live) this.#trace?.extend(this.screen.locate(event).point, event.timeStamp);
      this.#takeWaiting();
    },
    lift: () => this.screen.holdStill(false),
  };

  #input(move, timeStamp) {
    if (!this.host.live || this.#waiting.length >= MOST_WAITING) return;
    this.#trace = null;
    this.#waiting.push({ ...move, timeStamp });
    this.#takeWaiting();
  }

  #takeWaiting() {
    const { maze, player } = this;
    for (const { cell, timeStamp } of this.#trace?.take(maze, player.position) ?? []) {
      if (this.host.live) this.#make(`${stepTo(maze, player.position, cell)}~`, [cell], timeStamp);
    }
    while (this.#waiting.length && this.host.live) {
      const { aim, runs, timeStamp } = this.#waiting[0];
      if (!isLit(maze, player.position) && !this.#caughtUp) break;
      const next = steer(maze, player.position, aim);
      const step = next === undefined ? "" : stepTo(maze, player.position, next);
      const run = step && runs ? follow(maze, player.position, `${step}+`) : undefined;
      if (run === null && !this.#caughtUp) break;
      this.#waiting.shift();
      // With nothing more to come from the server, a run into fog becomes a step towards it.
      if (run) this.#make(`${step}+`, run, timeStamp);
      else if (step) this.#make(step, [next], timeStamp);
      else this.#announceSoon();
    }
    this.screen.canvas.ariaBusy = String((this.#waiting.length > 0 || Boolean(this.#trace?.isWaiting)) && this.host.live);
  }

  #make(move, cells, timeStamp) {
    this.#caughtUp = false;
    this.host.play(move, timeStamp);
    this.player.travel(cells, performance.now(), paceOf(this.maze, this.player.position, move));
    this.#moved();
  }

  #moved() {
    this.screen.redraw();
    this.#showPosition();
    clearTimeout(this.#announcement);
    if (!this.host.live) return;
    if (this.player.position === this.maze.exit) this.host.finish();
    else this.#announceSoon();
  }

  #announceSoon() {
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(() => this.host.announce(whereabouts(this.maze, this.player.position)), ANNOUNCE_AFTER_MS);
  }

  #showPosition() {
    this.screen.canvas.dataset.position = placeOf(this.maze, this.player.position);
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
    this.maze = readMaze(view, this.maze);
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
    const from = this.#ghost.position;
    this.#ghost.travel(follow(this.maze, from, move) ?? [], performance.now(), paceOf(this.maze, from, move));
    this.screen.redraw();
  }
}
