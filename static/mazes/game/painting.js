// Paints one frame of a maze. What stands still is painted once, and then only copied.

import { drawCheese, drawDot, drawEnd, drawGhost, drawMouse } from "./figures.js";
import { bearing } from "./maze.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./camera.js").Frame} Frame */
/** @typedef {import("./looks.js").Look} Look */
/** @typedef {import("./scenery.js").Box} Box */
/** @typedef {Record<string, string>} Palette */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {[x: number, y: number, width: number, height: number]} Area In pixels. */

/**
 * @typedef {object} Scene
 * @property {Maze} maze
 * @property {number[]} trail It ends at the player.
 * @property {number[]} [solution]
 * @property {number} [ghost]
 * @property {number[]} [shades] How deeply to tint each cell, from 0 to 1.
 * @property {boolean} [mouse] Whether the player is a mouse even where there is no cheese.
 */

const COLOURS = "surface ink edge sunken line accent good good-soft bad bad-soft warn muted";
/** In pixels. In a smaller cell, round corners cannot be seen and are slow to draw. */
const FINE_CELL = 8;

/** The site's colours as they now stand, light or dark. @param {Element} element */
export function readPalette(element) {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    COLOURS.split(" ").map((name) => [name, style.getPropertyValue(`--${name}`)]),
  );
}

export class Painter {
  #backdrop = /** @type {Pen} */ (document.createElement("canvas").getContext("2d"));
  /** All that the backdrop was painted from. @type {unknown[]} */
  #painted = [];
  #corner = [0, 0];

  /**
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {Palette} palette
   * @param {Look} look
   * @param {Scene} scene
   */
  paint(pen, frame, palette, look, scene) {
    const { width, height } = pen.canvas;
    if (!width || !height) return;
    const { maze, solution, shades } = scene;
    const sources = [width, height, frame.cell, palette, look, maze, solution, shades];
    const isSame = sources.every((source, index) => source === this.#painted[index]);
    const backdrop = this.#backdrop;
    if (backdrop.canvas.width !== width || backdrop.canvas.height !== height) {
      Object.assign(backdrop.canvas, { width, height });
    }
    /** @type {Area} */
    const whole = [0, 0, width, height];
    for (const area of isSame ? this.#slideTo(frame) : [whole]) {
      backdrop.save();
      backdrop.beginPath();
      backdrop.rect(...area);
      backdrop.clip();
      backdrop.clearRect(...area);
      new Brush(backdrop, frame, palette, look, maze, area).backdrop(scene);
      backdrop.restore();
    }
    this.#painted = sources;
    this.#corner = [frame.left, frame.top];
    copy(backdrop.canvas, pen, 0, 0);
    new Brush(pen, frame, palette, look, maze, whole).walkers(scene);
  }

  /**
   * Move the backdrop with the view.
   * @param {Frame} frame
   * @returns {Area[]} The strips that have come into view.
   */
  #slideTo({ left, top }) {
    const [across, down] = [left - this.#corner[0], top - this.#corner[1]];
    const { canvas } = this.#backdrop;
    const { width, height } = canvas;
    if (across || down) copy(canvas, this.#backdrop, across, down);
    /** @type {Area[]} */
    const strips = [
      [across > 0 ? 0 : width + across, 0, Math.abs(across), height],
      [0, down > 0 ? 0 : height + down, width, Math.abs(down)],
    ];
    return strips.filter((strip) => strip[2] && strip[3]);
  }
}

/** @type {(from: HTMLCanvasElement, pen: Pen, x: number, y: number) => void} */
function copy(from, pen, x, y) {
  pen.resetTransform();
  pen.globalCompositeOperation = "copy";
  pen.drawImage(from, x, y);
  pen.globalCompositeOperation = "source-over";
}

/** Draws with a cell as its unit. */
class Brush {
  /**
   * @param {Pen} pen
   * @param {Frame} frame
   * @param {Palette} palette
   * @param {Look} look
   * @param {Maze} maze
   * @param {Area} area
   */
  constructor(pen, { cell, wall, left, top }, palette, look, maze, [x, y, width, height]) {
    this.pen = pen;
    this.palette = palette;
    this.look = look;
    this.maze = maze;
    this.pixel = 1 / cell;
    this.wall = wall / cell;
    this.isFine = cell >= FINE_CELL;
    const [fromX, fromY] = [(x - left) / cell, (y - top) / cell];
    /** @type {Box} */
    this.inView = [fromX, fromY, fromX + width / cell, fromY + height / cell];
    pen.setTransform(cell, 0, 0, cell, left + wall / 2, top + wall / 2);
  }

  /** @param {Scene} scene */
  backdrop({ shades, solution }) {
    const { pen, palette, maze, look } = this;
    pen.fillStyle = maze.lit || maze.tunnels.size ? palette.line : palette.surface;
    pen.fill(maze.scenery.floor, "evenodd");
    this.#fill("lit", palette.surface);
    if (shades) this.#shade(shades);
    const ink = maze.solid && !look.light ? palette.edge : palette.ink;
    this.#fill("solid", maze.solid && look.light ? palette.sunken : ink);
    this.#walls(ink);
    const floor = 1 - this.wall;
    const isRound = maze.grid !== "square";
    this.#at(maze.entrance, () => drawEnd(pen, palette, "good", floor, false, isRound));
    this.#at(maze.exit, () => {
      drawEnd(pen, palette, "bad", floor, !maze.solid && !look.pictures, isRound);
      if (look.pictures) this.#picture(look.pictures.goal, palette.surface);
      else if (maze.solid) drawCheese(pen);
    });
    if (solution && this.isFine) this.#dots(solution);
    else if (solution) this.#route(solution, { strokeStyle: palette.warn });
  }

  /** Dotted as well as coloured, to tell it from the trail. @param {number[]} cells */
  #dots(cells) {
    const { pen, maze } = this;
    const dot = (/** @type {number} */ x, /** @type {number} */ y) => {
      pen.beginPath();
      pen.arc(x, y, 0.26 * maze.room, 0, 2 * Math.PI);
      pen.fill();
    };
    pen.fillStyle = this.palette.warn;
    cells.forEach((cell, index) => {
      if (index === 0 || !this.#sees(cell)) return;
      const [[x, y], [lastX, lastY]] = [maze.centres[cell], maze.centres[cells[index - 1]]];
      dot((x + lastX) / 2, (y + lastY) / 2);
      if (cell !== maze.exit && !maze.tunnels.has(cell)) dot(x, y);
    });
  }

  /** @param {Scene} scene */
  walkers({ trail, ghost, mouse }) {
    const { pen, palette, maze, look } = this;
    const [last, player] = [trail.at(-2), trail[trail.length - 1]];
    this.#route(trail, { strokeStyle: palette.accent, globalAlpha: 0.4 });
    if (ghost !== undefined) this.#at(ghost, () => drawGhost(pen, palette));
    this.#at(player, () => {
      if (maze.tunnels.has(player)) pen.globalAlpha = 0.45;
      const heading = last === undefined ? 0 : bearing(maze, last, player);
      if (look.pictures && !mouse) this.#picture(look.pictures.start, palette["good-soft"]);
      else if (maze.solid || mouse) drawMouse(pen, palette, heading);
      else drawDot(pen, palette);
    });
  }

  /**
   * @param {import("./scenery.js").Layer} layer
   * @param {string} colour
   */
  #fill(layer, colour) {
    // As one path, or faint seams would show between the blocks.
    const whole = new Path2D();
    for (const path of this.maze.scenery.within(layer, this.inView)) whole.addPath(path);
    this.pen.fillStyle = colour;
    this.pen.fill(whole);
  }

  /** @param {string} ink */
  #walls(ink) {
    const { pen, maze } = this;
    const style = this.isFine ? this.look.walls : undefined;
    // Stroked in pixels, where a whole width is exact and so has sharp edges.
    const toPixels = pen.getTransform();
    const paths = maze.scenery.within("walls", this.inView).map((path) => {
      const scaled = new Path2D();
      scaled.addPath(path, toPixels);
      return scaled;
    });
    pen.resetTransform();
    // Between bridges' corridors there is less room for a wall.
    const scale = maze.tunnels.size ? 0.6 : 1;
    const isRound =
      this.isFine && (style?.round || maze.grid === "hex" || maze.grid === "triangle");
    pen.lineCap = isRound ? "round" : "square";
    /** @type {(colour: string, width: number) => void} */
    const stroke = (colour, width) => {
      Object.assign(pen, {
        strokeStyle: colour,
        lineWidth: Math.max(1, Math.round((width * scale) / this.pixel)),
      });
      for (const path of paths) pen.stroke(path);
    };
    stroke(ink, style?.width ?? this.wall);
    if (style?.core) stroke(this.palette.surface, style.core);
    pen.setTransform(toPixels);
  }

  /** @param {number[]} shades */
  #shade(shades) {
    const { pen, maze } = this;
    const half = maze.grid === "square" ? maze.room : 0.75 * maze.room;
    pen.fillStyle = this.palette.warn;
    shades.forEach((shade, cell) => {
      if (!shade || !this.#sees(cell)) return;
      const [x, y] = maze.centres[cell];
      pen.globalAlpha = shade;
      pen.beginPath();
      pen.roundRect(x - half, y - half, 2 * half, 2 * half, maze.grid === "square" ? 0 : half);
      pen.fill();
    });
    pen.globalAlpha = 1;
  }

  /**
   * @param {number[]} cells
   * @param {Partial<Pen>} style
   */
  #route(cells, style) {
    const { pen, maze } = this;
    pen.save();
    Object.assign(pen, { lineCap: "round", lineJoin: "round", ...style });
    pen.lineWidth = this.isFine ? 0.6 * maze.room : this.pixel;
    pen.beginPath();
    let isDown = false;
    for (let index = 1; index < cells.length; index++) {
      const [from, to] = [cells[index - 1], cells[index]];
      const isSeen = this.#sees(to);
      if (isSeen && !isDown) pen.moveTo(...this.#mouth(from, to));
      if (isSeen) this.#lineTo(from, to);
      isDown = isSeen && !maze.tunnels.has(to);
    }
    pen.stroke();
    pen.restore();
  }

  /**
   * Round a ring of a circle, and otherwise straight.
   * @param {number} from
   * @param {number} to
   */
  #lineTo(from, to) {
    const { grid, size, centres } = this.maze;
    if (grid === "circle" && this.isFine) {
      const [x, y] = [size[0] / 2, size[1] / 2];
      const [[radius, start], [nextRadius, end]] = [centres[from], centres[to]].map((centre) => [
        Math.hypot(centre[0] - x, centre[1] - y),
        Math.atan2(centre[1] - y, centre[0] - x),
      ]);
      const isRing = Math.abs(radius - nextRadius) < 0.3;
      if (isRing) return this.pen.arc(x, y, radius, start, end, Math.sin(end - start) < 0);
    }
    this.pen.lineTo(...this.#mouth(to, from));
  }

  /**
   * A cell's centre or, under a bridge, where a line from its neighbour goes out of sight.
   * @param {number} cell
   * @param {number} neighbour
   * @returns {import("./maze.js").Point}
   */
  #mouth(cell, neighbour) {
    const { centres, tunnels, room } = this.maze;
    if (!tunnels.has(cell)) return centres[cell];
    const [[x, y], [nextX, nextY]] = [centres[cell], centres[neighbour]];
    return [x + (nextX - x) * 1.4 * room, y + (nextY - y) * 1.4 * room];
  }

  /** @param {number} cell */
  #sees(cell) {
    const [[x, y], [left, top, right, bottom]] = [this.maze.centres[cell], this.inView];
    return x > left - 2 && x < right + 2 && y > top - 2 && y < bottom + 2;
  }

  /**
   * Draw round a cell's centre, with its room as the unit, but never too small to be found.
   * @param {number} cell
   * @param {() => void} draw
   */
  #at(cell, draw) {
    const scale = Math.max(2 * this.maze.room, 7 * devicePixelRatio * this.pixel);
    this.pen.save();
    this.pen.translate(...this.maze.centres[cell]);
    this.pen.scale(scale, scale);
    draw();
    this.pen.restore();
  }

  /**
   * @param {import("./looks.js").Picture} picture
   * @param {string} paper
   */
  #picture(picture, paper) {
    const { pen, palette } = this;
    pen.translate(-0.5, -0.5);
    const lineWidth = Math.max(0.03, this.pixel);
    Object.assign(pen, {
      strokeStyle: palette.ink,
      lineWidth,
      lineCap: "round",
      lineJoin: "round",
    });
    for (const { d, fill } of picture) {
      const path = new Path2D(d);
      pen.fillStyle = fill === "ink" ? palette.ink : paper;
      if (fill !== "none") pen.fill(path);
      pen.stroke(path);
    }
  }
}
