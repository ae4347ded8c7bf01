// Paints one frame of a maze.

import { drawCheese, drawDot, drawEnd, drawGhost, drawMouse } from "./figures.js";
import { HIDDEN, WAYS, pointOf } from "./state.js";

/**
 * @typedef {object} Scene
 * @property {import("./state.js").Maze} maze
 * @property {number[]} trail It ends at the player.
 * @property {number[]} [solution]
 * @property {number} [ghost]
 * @property {number[]} [shades] How deeply to tint each cell, from 0 to 1.
 * @property {boolean} [mouse] Whether the player is a mouse even where there is no cheese.
 */

const COLOURS = ["surface", "ink", "edge", "sunken", "line", "accent", "good", "good-soft", "bad", "bad-soft", "warn", "muted"];

/** The site's colours as they now stand, light or dark. @param {Element} element */
export function readPalette(element) {
  const style = getComputedStyle(element);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
}

/**
 * @param {CanvasRenderingContext2D} context @param {import("./camera.js").Frame} frame
 * @param {Record<string, string>} palette @param {Scene} scene
 */
export function paint(context, frame, palette, { maze, trail, solution, ghost, shades, mouse }) {
  const { cell, wall, left, top } = frame;
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.translate(left, top);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, maze.width * cell + wall, maze.height * cell + wall);
  if (shades) paintShades(context, frame, palette, maze, shades);
  paintCells(context, frame, palette, maze);

  // From here on the unit is a cell, and whole numbers are cells' centres.
  context.transform(cell, 0, 0, cell, (cell + wall) / 2, (cell + wall) / 2);
  const at = (index, draw, ...rest) => {
    context.save();
    context.translate(...pointOf(maze, index));
    draw(context, palette, ...rest);
    context.restore();
  };
  const floor = 1 - wall / cell;
  at(maze.entrance, drawEnd, "good", floor);
  at(maze.exit, drawEnd, "bad", floor, !maze.solid);
  if (maze.solid) at(maze.exit, drawCheese);
  paintPath(context, maze, trail, { strokeStyle: palette.accent, lineWidth: 0.3, globalAlpha: 0.4 });
  // Dotted as well as coloured, to tell it from the trail.
  if (solution) paintPath(context, maze, solution, { strokeStyle: palette.warn, lineWidth: 0.26 }, [0, 0.5]);
  if (ghost !== undefined) at(ghost, drawGhost);
  at(trail.at(-1), maze.solid || mouse ? drawMouse : drawDot, heading(maze, trail));
}

function paintShades(context, { cell }, palette, maze, shades) {
  context.save();
  context.fillStyle = palette.warn;
  shades.forEach((shade, index) => {
    const [x, y] = pointOf(maze, index);
    context.globalAlpha = shade;
    if (shade) context.fillRect(x * cell, y * cell, cell, cell);
  });
  context.restore();
}

function paintCells(context, { cell, wall, left, top }, palette, { width, height, cells, solid }) {
  const range = (offset, room, count) => [Math.max(0, Math.floor(-offset / cell) - 1), Math.min(count, Math.ceil((room - offset) / cell))];
  const [firstX, endX] = range(left, context.canvas.width, width);
  const [firstY, endY] = range(top, context.canvas.height, height);
  const eachCell = (colour, draw) => {
    context.fillStyle = colour;
    for (let y = firstY; y < endY; y++) {
      for (let x = firstX; x < endX; x++) draw(cells[y * width + x], x * cell, y * cell, x, y);
    }
  };
  const span = cell + wall;
  eachCell(palette.line, (ways, x, y) => ways === HIDDEN && context.fillRect(x, y, span, span));
  eachCell(solid ? palette.edge : palette.ink, (ways, x, y, column, row) => {
    if (ways === HIDDEN) return;
    if (ways === 0) return context.fillRect(x, y, span, span);
    if (!(ways & WAYS.U)) context.fillRect(x, y, span, wall);
    if (!(ways & WAYS.L)) context.fillRect(x, y, wall, span);
    // The next cell draws the other two walls, unless it is in fog or there is none.
    const index = row * width + column;
    if (!(ways & WAYS.R) && (column === width - 1 || cells[index + 1] === HIDDEN)) context.fillRect(x + cell, y, wall, span);
    if (!(ways & WAYS.D) && (row === height - 1 || cells[index + width] === HIDDEN)) context.fillRect(x, y + cell, span, wall);
  });
}

function paintPath(context, maze, path, style, dashes = []) {
  context.save();
  Object.assign(context, { lineCap: "round", lineJoin: "round", ...style });
  context.setLineDash(dashes);
  context.beginPath();
  for (const index of path) context.lineTo(...pointOf(maze, index));
  context.stroke();
  context.restore();
}

function heading(maze, trail) {
  if (trail.length < 2) return 0;
  const [[fromX, fromY], [x, y]] = trail.slice(-2).map((index) => pointOf(maze, index));
  return Math.atan2(y - fromY, x - fromX);
}
