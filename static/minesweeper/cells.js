// The grid on the page, for the game, the editor and the Mosaic: its cells, cursor and edge copies.

/** @typedef {{look: string, label: string, text?: string, hue?: number | string}} Face */

const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0], KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0] };

let gridsMade = 0;

function make(/** @type {string} */ className, /** @type {Record<string, string | number>} */ attributes = {}) {
  const element = Object.assign(document.createElement("div"), { className });
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class CellGrid {
  cursor = 0;
  /** For each cell, its own element and then its copies. @type {HTMLElement[][]} */
  #elements;
  /** @type {string[]} */
  #painted = [];
  #name = `cells${gridsMade++}`;

  /** @param {HTMLElement} frame @param {import("./shape.js").Shape} shape @param {string} label */
  constructor(frame, shape, label) {
    this.shape = shape;
    this.#elements = Array.from({ length: shape.width * shape.height }, () => []);
    this.element = make("cells", { role: "grid", tabindex: 0, "aria-label": label, "data-topology": shape.topology });
    const [padX, padY] = [Number(shape.wrapsAcross), Number(shape.wrapsDown)];
    for (let y = -padY; y < shape.height + padY; y++) {
      const row = make("cells-row", y < 0 || y === shape.height ? { "aria-hidden": "true" } : { role: "row" });
      for (let x = -padX; x < shape.width + padX; x++) row.append(this.#makeCell(x, y));
      this.element.append(row);
    }
    this.element.style.setProperty("--columns", String(shape.width + 2 * padX));
    this.element.style.setProperty("--rows", String(shape.height + 2 * padY));
    frame.replaceChildren(this.element);
    this.point(0);
    const isClipped = () => frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    new ResizeObserver(() => frame.classList.toggle("clipped", isClipped())).observe(this.element);
  }

  #makeCell(/** @type {number} */ x, /** @type {number} */ y) {
    const cell = this.shape.at(x, y);
    const [realX, realY] = this.shape.place(cell);
    const isCopy = x !== realX || y !== realY;
    const element = isCopy ? make("cell copy", { "aria-hidden": "true" }) : make("cell", { role: "gridcell", id: `${this.#name}-${cell}` });
    element.dataset.cell = String(cell);
    this.#elements[cell][isCopy ? "push" : "unshift"](element);
    return element;
  }

  /** The cell under an event; a copy stands for its original. */
  cellOf(/** @type {Event} */ event) {
    const cell = /** @type {HTMLElement} */ (event.target).closest?.("[data-cell]")?.getAttribute("data-cell");
    return cell && this.element.contains(/** @type {Node} */ (event.target)) ? Number(cell) : null;
  }

  /** Give every cell its face, touching only those that changed. */
  paint(/** @type {(cell: number) => Face} */ faceOf) {
    this.#elements.forEach((elements, cell) => {
      const { look, label, text = "", hue = "" } = faceOf(cell);
      const key = `${look}/${label}/${text}/${hue}`;
      if (this.#painted[cell] === key) return;
      this.#painted[cell] = key;
      elements[0].ariaLabel = label;
      for (const element of elements) {
        Object.assign(element.dataset, { look, hue });
        element.textContent = text;
      }
    });
  }

  point(/** @type {number} */ cell) {
    this.#elements[this.cursor][0].classList.remove("cursor");
    this.cursor = cell;
    this.#elements[cell][0].classList.add("cursor");
    this.element.setAttribute("aria-activedescendant", this.#elements[cell][0].id);
  }

  /** Scroll a board that is larger than its frame, so that the cursor is in the middle. */
  centre() {
    const [inner, outer] = this.#boxes();
    this.element.parentElement.scrollBy(inner.left - outer.left - (outer.width - inner.width) / 2, inner.top - outer.top - (outer.height - inner.height) / 2);
  }

  /** Bring a cell into the frame, without scrolling the page. */
  follow(/** @type {number} */ cell) {
    this.point(cell);
    const [inner, outer] = this.#boxes();
    if (inner.left < outer.left || inner.right > outer.right || inner.top < outer.top || inner.bottom > outer.bottom) this.centre();
  }

  /** Where the cursor and the frame are. */
  #boxes() {
    return [this.#elements[this.cursor][0], this.element.parentElement].map((element) => element.getBoundingClientRect());
  }

  /** Move the cursor for an arrow or WASD key. @returns {boolean} whether it was one */
  steer(/** @type {KeyboardEvent} */ event) {
    const step = STEPS[event.code] ?? STEPS[event.key];
    if (!step) return false;
    event.preventDefault();
    const [x, y] = this.shape.place(this.cursor);
    this.point(this.shape.at(x + step[0], y + step[1]) ?? this.cursor);
    this.element.classList.add("steered");
    this.element.focus({ preventScroll: true });
    this.#elements[this.cursor][0].scrollIntoView({ block: "nearest", inline: "nearest" });
    return true;
  }

  /** For grids with one action: a click, a tap, Space or Enter. */
  onChoose(/** @type {(cell: number) => void} */ choose) {
    this.element.addEventListener("click", (event) => {
      const cell = this.cellOf(event);
      if (cell === null) return;
      this.point(cell);
      choose(cell);
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || this.steer(event) || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      choose(this.cursor);
    });
  }
}
