// Reads a maze that comes as `passages`: a hex digit for each square, or `?` in fog.

import { Scenery } from "./scenery.js";

/**
 * @param {{width: number, height: number, entrance: number[], exit: number[], passages: string[], algorithm: string, fog?: boolean}} view
 * @returns {import("./maze.js").Maze}
 */
export function readSquares({ width, height, entrance, exit, passages, algorithm, fog }) {
  const digits = passages.join("");
  const scenery = new Scenery(`M0 0H${width}V${height}H0Z`);
  /** @type {import("./maze.js").Point[]} */
  const centres = [];
  /** @type {number[][]} */
  const links = [];
  const lit = new Set();
  for (let cell = 0; cell < digits.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const ways = Number.parseInt(digits[cell], 16);
    centres.push([x + 0.5, y + 0.5]);
    links.push(
      [cell - width, cell + 1, cell + width, cell - 1].filter((_, way) => ways & (1 << way)),
    );
    if (Number.isNaN(ways)) continue;
    lit.add(cell);
    const square = `M${x} ${y}h1v1h-1Z`;
    const sides = [`M${x} ${y}h1`, `M${x + 1} ${y}v1`, `M${x} ${y + 1}h1`, `M${x} ${y}v1`];
    const onEdge = [y === 0, x === width - 1, y === height - 1, x === 0];
    const walls = sides.filter((_, way) => (ways ? !(ways & (1 << way)) : onEdge[way])).join("");
    scenery.add(centres[cell], { lit: fog ? square : "", solid: ways ? "" : square, walls });
  }
  return {
    grid: "square",
    size: [width, height],
    centres,
    links,
    lit: fog ? lit : null,
    entrance: entrance[1] * width + entrance[0],
    exit: exit[1] * width + exit[0],
    room: 0.5,
    tunnels: new Set(),
    lettered: true,
    solid: algorithm === "cheese",
    scenery,
  };
}
