// A maze's floor and walls as SVG path data, kept in blocks so that only those in view are drawn.

/** In cells. */
const BLOCK = 8;
/** How far what is filed under a cell's centre may reach from it. */
const OVERHANG = 1.5;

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
   * @param {number[]} centre
   * @param {Partial<Record<Layer, string>>} parts
   */
  addCell([x, y], parts) {
    for (const [layer, data] of Object.entries(parts)) {
      if (data) this.#add(/** @type {Layer} */ (layer), [x, y, x, y], data);
    }
  }

  /** Files each line and arc by itself. @param {string} data With M, L, H, V, A and Z only. */
  addWalls(data) {
    let [x, y, firstX, firstY] = [0, 0, 0, 0];
    for (const [piece, command, text] of data.matchAll(/([A-Z])([^A-Z]*)/g)) {
      const numbers = text.trim().split(/[ ,]+/).map(Number);
      const [fromX, fromY] = [x, y];
      if (command === "H") x = numbers[0];
      else if (command === "V") y = numbers[0];
      else [x, y] = command === "Z" ? [firstX, firstY] : numbers.slice(-2);
      if (command === "M") {
        [firstX, firstY] = [x, y];
        continue;
      }
      const out = command === "A" ? bulge(numbers, Math.hypot(x - fromX, y - fromY)) : 0;
      const [left, right] = [Math.min(x, fromX) - out, Math.max(x, fromX) + out];
      const [top, bottom] = [Math.min(y, fromY) - out, Math.max(y, fromY) + out];
      const drawn = command === "Z" ? `L${x} ${y}` : piece;
      this.#add("walls", [left, top, right, bottom], `M${fromX} ${fromY}${drawn}`);
    }
  }

  /**
   * @param {Layer} layer
   * @param {Box} box
   */
  within(layer, [left, top, right, bottom]) {
    const keys = blocksIn([left - OVERHANG, top - OVERHANG, right + OVERHANG, bottom + OVERHANG]);
    return keys.flatMap((key) => {
      const block = this.#layers[layer].get(key);
      if (!block) return [];
      block.path ??= new Path2D(block.data);
      return [block.path];
    });
  }

  /**
   * @param {Layer} layer
   * @param {Box} box
   * @param {string} data
   */
  #add(layer, box, data) {
    const blocks = this.#layers[layer];
    for (const key of blocksIn(box))
      blocks.set(key, { data: (blocks.get(key)?.data ?? "") + data });
  }
}

/** @param {Box} box */
function blocksIn(box) {
  const [left, top, right, bottom] = box.map((side) => Math.floor(Math.max(0, side) / BLOCK));
  const keys = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) keys.push(y * 1000 + x);
  return keys;
}

/**
 * How far an arc strays from its chord.
 * @param {number[]} arc
 * @param {number} chord
 */
function bulge([radius, , , isLarge], chord) {
  return isLarge ? 2 * radius : radius - Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4));
}
