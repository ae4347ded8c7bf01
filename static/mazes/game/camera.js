// Which part of the maze is on the canvas. All sizes are whole device pixels, so lines are sharp.

/** In CSS pixels. Below the first a maze is hard to play whole, so the view follows the dot. */
const PLAYABLE_CELL = 9;
const COMFORTABLE_CELL = 16;
const FOLLOWING_CELL = 22;
const LARGEST_CELL = 72;
/** In device pixels. Rounding a smaller cell down would waste much of the canvas. */
const LEAST_WHOLE_CELL = 4;
/** The share of the way to its target that the view moves each frame. */
const EASING = 0.25;

/** @typedef {{cell: number, wall: number, left: number, top: number}} Frame */

export class Camera {
  /** @type {boolean | null} The player's choice to follow the dot or see the whole maze. */
  choice = null;
  following = false;
  canZoom = false;
  settled = true;
  /** While a finger traces, the maze must not slide away under it. */
  held = false;
  /** Until the first move, so that a maze's shape is seen before the view closes in. */
  surveying = true;
  /** @type {Frame | null} */
  #last = null;

  /**
   * @param {import("./maze.js").Maze} maze @param {{width: number, height: number}} canvas
   * @param {number[]} point where the dot is @returns {Frame}
   */
  frame(maze, canvas, [x, y]) {
    const density = window.devicePixelRatio;
    const [width, height] = maze.size;
    const fitting = Math.min(canvas.width / (width + 0.25), canvas.height / (height + 0.25));
    this.canZoom = fitting < COMFORTABLE_CELL * density;
    this.following = this.canZoom && (this.choice ?? (!this.surveying && fitting < PLAYABLE_CELL * density));
    const wanted = this.following ? FOLLOWING_CELL * density : Math.min(fitting, LARGEST_CELL * density);
    const cell = wanted < LEAST_WHOLE_CELL ? wanted : Math.floor(wanted);
    const wall = Math.max(1, Math.round(Math.min(cell / 9, 4 * density)));
    const target = {
      left: offset(canvas.width, width * cell + wall, x * cell),
      top: offset(canvas.height, height * cell + wall, y * cell),
    };
    const eases = this.following && this.#last?.cell === cell;
    if (eases && this.held) Object.assign(target, { left: this.#last.left, top: this.#last.top });
    const [left, top] = ["left", "top"].map((side) => (eases ? approach(this.#last[side], target[side]) : target[side]));
    this.settled = left === target.left && top === target.top;
    return (this.#last = { cell, wall, left, top });
  }
}

/** Centre the maze if it fits, and otherwise the dot, as far as the maze's edges allow. */
function offset(room, length, dot) {
  if (length <= room) return Math.floor((room - length) / 2);
  return Math.round(Math.min(0, Math.max(room - length, room / 2 - dot)));
}

function approach(from, to) {
  return from + Math.sign(to - from) * Math.ceil(Math.abs(to - from) * EASING);
}
