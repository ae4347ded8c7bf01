// Moving about the 81 cells by arrow key.

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export const isArrow = (/** @type {string} */ key) => key in STEPS;

/**
 * The cell to which a key leads, wrapping round the edges.
 * @param {number} cell @param {string} key @returns {number | undefined}
 */
export function neighbour(cell, key) {
  if (!isArrow(key)) return undefined;
  const [across, down] = STEPS[key];
  return ((Math.floor(cell / 9) + down + 9) % 9) * 9 + ((cell + across + 9) % 9);
}
