// A maze's floor and walls as SVG path data, kept in blocks so that only those in view are drawn.

/** In cells. */
const BLOCK = 8;
/** How far anything may reach from the point under which it is filed. Longer walls are cut up. */
const OVERHANG = 2;
/** The server's walls: `M` and a point, then more points, or clockwise arcs of under half a turn. */
const POINT = /(M|A([\d.]+),[\d.]+ 0 0 1 )?(-?[\d.]+),(-?[\d.]+)/g;

/** @typedef {"lit" | "solid" | "walls"} Layer */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

export class Scenery {
  /** @type {Record<Layer, Map<number, {data: string, path?: Path2D}>>} */
  #layers = { lit: new Map(), solid: new Map(), walls: new Map() };

  /** @param {string} floor */
  constructor(floor) {
    this.floor = new Path2D(floor);
  }

  /**
   * @param {number[]} point
   * @param {Partial<Record<Layer, string>>} parts
   */
  add([x, y], parts) {
    const key = keyOf(blockOf(x), blockOf(y));
    for (const [layer, data] of Object.entries(parts)) {
      const blocks = this.#layers[/** @type {Layer} */ (layer)];
      if (data) blocks.set(key, { data: (blocks.get(key)?.data ?? "") + data });
    }
  }

  /** @param {string} data */
  addWalls(data) {
    let last = [0, 0];
    for (const [, command, radius, x, y] of data.matchAll(POINT)) {
      const end = [Number(x), Number(y)];
      const joint = radius ? `A${radius},${radius} 0 0 1 ` : "L";
      for (const point of command === "M" ? [] : cutUp(last, end, Number(radius ?? 0))) {
        this.add(point, { walls: `M${last}${joint}${point}` });
        last = point;
      }
      last = end;
    }
  }

  /**
   * @param {Layer} layer
   * @param {Box} box
   */
  within(layer, [left, top, right, bottom]) {
    const paths = [];
    for (let y = blockOf(top - OVERHANG); y <= blockOf(bottom + OVERHANG); y++) {
      for (let x = blockOf(left - OVERHANG); x <= blockOf(right + OVERHANG); x++) {
        const block = this.#layers[layer].get(keyOf(x, y));
        if (!block) continue;
        block.path ??= new Path2D(block.data);
        paths.push(block.path);
      }
    }
    return paths;
  }
}

/** @type {(place: number) => number} */
const blockOf = (place) => Math.floor(Math.max(0, place) / BLOCK);

/** @type {(x: number, y: number) => number} */
const keyOf = (x, y) => y * 1000 + x;

/**
 * The end of each piece of a line or, with a radius, of an arc.
 * @type {(start: number[], end: number[], radius: number) => number[][]}
 */
function cutUp(start, end, radius) {
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(across, down);
  if (length <= OVERHANG) return [end];
  const out = radius && (radius - Math.sqrt(radius ** 2 - length ** 2 / 4)) / length;
  const middle = [start[0] + across / 2 + down * out, start[1] + down / 2 - across * out];
  return [...cutUp(start, middle, radius), ...cutUp(middle, end, radius)];
}
