// A canvas that is drawn on in cells, and stays sharp and in the page's colours.

export class Surface {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{columns: number, margin: number}} grid `margin` is in cells
   * @param {() => void} redraw called when the size or the colours change
   */
  constructor(canvas, { columns, margin }, redraw) {
    this.canvas = canvas;
    this.columns = columns;
    this.margin = margin;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.style = getComputedStyle(canvas);
    new ResizeObserver(redraw).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  }

  clear() {
    // Setting the size wipes the canvas, too.
    this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
  }

  /** @param {string} variable such as "--ink" */
  use(variable, opacity = 1) {
    this.pen.fillStyle = this.style.getPropertyValue(variable);
    this.pen.globalAlpha = opacity;
  }

  /** On whole pixels, so that boxes side by side leave no seam. */
  box(/** @type {number} */ x, /** @type {number} */ y, width = 1, height = 1) {
    const edges = [x, y, x + width, y + height];
    const [left, top, right, bottom] = edges.map((edge) => Math.round(this.#pixels(edge)));
    this.pen.fillRect(left, top, right - left, bottom - top);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  disc(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(this.#pixels(x), this.#pixels(y), radius * this.#scale, 0, 2 * Math.PI);
    this.pen.fill();
  }

  get #scale() {
    return this.canvas.width / (this.columns + 2 * this.margin);
  }

  #pixels(/** @type {number} */ cells) {
    return (cells + this.margin) * this.#scale;
  }
}
