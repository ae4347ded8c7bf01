// Which part of the maze is on the canvas. All sizes are whole device pixels, so lines are sharp.

/** In CSS pixels. Below the first a maze is hard to play whole, so the view follows the dot. */
const PLAYABLE_CELL = 9;
const COMFORTABLE_CELL = 16;
const FOLLOWING_CELL = 22;
const LARGEST_CELL = 72;
/** The share of the way to its target that the view moves each frame. */
const EASING = 0.25;

/** @typedef {{cell: number, wall: number, left: number, top: number}} Frame */

export class Camera {
  /** @type {boolean | null} The player's choice to follow the dot or see the whole maze. */
  choice = null;
  following = false;
  canZoom = false;
  settled = true;
  /** @type {Frame | null} */
  #last = null;

  /**
   * @param {import("./state.js").Maze} maze @param {{width: number, height: number}} canvas
   * @param {number[]} point where the dot is @returns {Frame}
   */
  frame(maze, canvas, [x, y]) {
    const density = window.devicePixelRatio;
    const fitting = Math.min(canvas.width / (maze.width + 0.25), canvas.height / (maze.height + 0.25));
    this.canZoom = fitting < COMFORTABLE_CELL * density;
    this.following = this.canZoom && (this.choice ?? fitting < PLAYABLE_CELL * density);
    const wanted = this.following ? FOLLOWING_CELL * density : Math.min(fitting, LARGEST_CELL * density);
    const cell = Math.max(2, Math.floor(wanted));
    const wall = Math.max(1, Math.round(Math.min(cell / 9, 4 * density)));
    const target = {
      left: offset(canvas.width, maze.width * cell + wall, (x + 0.5) * cell),
      top: offset(canvas.height, maze.height * cell + wall, (y + 0.5) * cell),
    };
    const eases = this.following && this.#last?.cell === cell;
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
