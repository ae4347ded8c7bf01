// Which passage a key, a pad button or a swipe means, on any grid.

import { gettext, pgettext } from "../../i18n/gettext.js";
import { bearing } from "./maze.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {string | number} Aim One of WAYS, or a swipe's angle. */

/** Clockwise from the right, an eighth of a turn apart. */
const WAYS = ["R", "DR", "D", "DL", "L", "UL", "U", "UR"];
const CROSS = ["R", "D", "L", "U"];
/** @type {Record<string, string[]>} */
const RINGS = { hex: ["R", "DR", "DL", "L", "UL", "UR"], circle: WAYS };
const EIGHTH = Math.PI / 4;
/** Less than lies between two sides of a hexagon, so an aim at a wall never takes the next way. */
const WIDEST_MISS = 1.15 * EIGHTH;

/** The ways that a grid's pad has buttons for. @param {Maze} maze */
export const waysOn = ({ grid }) => RINGS[grid] ?? CROSS;

/** @type {(one: number, other: number) => number} */
export const turnBetween = (one, other) => Math.acos(Math.cos(one - other));

/** @type {(way: string) => number} */
const angleOf = (way) => WAYS.indexOf(way) * EIGHTH;

/**
 * Gives each passage out of a cell a way of its own, as near to its true direction as can be.
 * @type {(maze: Maze, cell: number) => string[]} In the order of the cell's links.
 */
function waysOut(maze, cell) {
  /** @type {(angles: number[], free: string[]) => {ways: string[], cost: number}} */
  const share = ([angle, ...others], free) => {
    if (angle === undefined) return { ways: [], cost: 0 };
    let best = { ways: /** @type {string[]} */ ([]), cost: Infinity };
    for (const way of free) {
      const miss = turnBetween(angle, angleOf(way));
      if (miss >= 2 * EIGHTH || miss ** 2 >= best.cost) continue;
      const left = free.filter((other) => other !== way);
      const rest = share(others, left);
      const cost = miss ** 2 + rest.cost;
      if (cost < best.cost) best = { ways: [way, ...rest.ways], cost };
    }
    return best;
  };
  const angles = maze.links[cell].map((to) => bearing(maze, cell, to));
  return share(angles, waysOn(maze)).ways;
}

/**
 * The linked cell that an aim leads to, if any.
 * @type {(maze: Maze, cell: number, aim: Aim) => number | undefined}
 */
export function steer(maze, cell, aim) {
  const isSwipe = typeof aim === "number";
  if (!isSwipe) {
    const own = maze.links[cell][waysOut(maze, cell).indexOf(aim)];
    if (own !== undefined || waysOn(maze) === CROSS) return own;
  }
  const angle = isSwipe ? aim : angleOf(aim);
  const [nearest, second] = maze.links[cell]
    .map((to) => ({ to, miss: turnBetween(angle, bearing(maze, cell, to)) }))
    .filter(({ miss }) => miss <= (maze.grid === "square" ? EIGHTH : WIDEST_MISS))
    .sort((one, other) => one.miss - other.miss);
  // An arrow key between two open ways must not choose for the player.
  return isSwipe || !second ? nearest?.to : undefined;
}

/** @param {string} way */
export function nameOf(way) {
  return [
    pgettext("way", "right"),
    pgettext("way", "down-right"),
    pgettext("way", "down"),
    pgettext("way", "down-left"),
    pgettext("way", "left"),
    pgettext("way", "up-left"),
    pgettext("way", "up"),
    pgettext("way", "up-right"),
  ][WAYS.indexOf(way)];
}

/**
 * What a screen reader hears in a cell.
 * @type {(maze: Maze, cell: number) => string}
 */
export function whereabouts(maze, cell) {
  const open = waysOut(maze, cell);
  const fromTop = [...WAYS.slice(-2), ...WAYS.slice(0, -2)].filter((way) => open.includes(way));
  const ways = fromTop.map(nameOf).join(", ");
  if (maze.grid === "square") {
    const [column, row] = maze.centres[cell].map(Math.ceil);
    return gettext("Column %(column)s, row %(row)s. Open: %(ways)s.", { column, row, ways });
  }
  const goal = nameOf(WAYS[(Math.round(bearing(maze, cell, maze.exit) / EIGHTH) + 8) % 8]);
  return gettext("Open: %(ways)s. Towards the goal: %(goal)s.", { ways, goal });
}
