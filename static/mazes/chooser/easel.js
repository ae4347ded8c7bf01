// A grid to paint a shape on, by dragging or by keyboard.

import { gettext } from "../../i18n/gettext.js";

/** chooser.css has as many columns. */
const SIDE = 16;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(x: number, y: number) => number} */
function cellAt(x, y) {
  const [column, row] = [x, y].map((place) => Math.min(SIDE - 1, Math.max(0, Math.floor(place))));
  return row * SIDE + column;
}

/** @param {HTMLElement} panel */
export function setUpEasel(panel) {
  const easel = /** @type {HTMLElement} */ (panel.querySelector(".easel"));
  const field = /** @type {HTMLInputElement} */ (panel.querySelector("[name=painted]"));
  const kept = field.value.replaceAll("/", "");
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      tabIndex: cell ? -1 : 0,
    });
    const place = { column: (cell % SIDE) + 1, row: Math.floor(cell / SIDE) + 1 };
    button.setAttribute("aria-label", gettext("Column %(column)s, row %(row)s", place));
    button.setAttribute("aria-pressed", String(kept[cell] === "#"));
    return button;
  });
  easel.replaceChildren(...cells);

  const isPainted = (/** @type {number} */ cell) =>
    cells[cell].getAttribute("aria-pressed") === "true";
  /** @type {(cell: number, ink: boolean) => void} */
  const paint = (cell, ink) => cells[cell].setAttribute("aria-pressed", String(ink));
  const save = () => {
    const marks = cells.map(
      (_, cell) => (cell && cell % SIDE === 0 ? "/" : "") + (isPainted(cell) ? "#" : "."),
    );
    const rows = marks.join("");
    field.value = rows.includes("#") ? rows : "";
    field.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top, width, height } = easel.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SIDE, y: ((clientY - top) / height) * SIDE };
  };
  const indexOf = (/** @type {Event} */ { target }) => cells.indexOf(/** @type {any} */ (target));

  /** A stroke that starts on paint rubs out. @type {{x: number, y: number, ink: boolean} | null} */
  let stroke = null;
  easel.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const { x, y } = pointOf(event);
    stroke = { x, y, ink: !isPainted(cellAt(x, y)) };
    paint(cellAt(x, y), stroke.ink);
    easel.setPointerCapture(event.pointerId);
  });
  easel.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { x, y } = pointOf(event);
    const pieces = Math.ceil(2 * Math.hypot(x - stroke.x, y - stroke.y));
    for (let piece = 0; piece < pieces; piece++) {
      const share = piece / pieces;
      paint(cellAt(x + (stroke.x - x) * share, y + (stroke.y - y) * share), stroke.ink);
    }
    stroke = { ...stroke, x, y };
  });
  easel.addEventListener("lostpointercapture", () => {
    stroke = null;
    save();
  });
  // A keyboard or screen reader clicks without a pointer.
  easel.addEventListener("click", (event) => {
    const cell = indexOf(event);
    if (event.detail > 0 || cell < 0) return;
    paint(cell, !isPainted(cell));
    save();
  });
  easel.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [from, [across, down]] = [indexOf(event), ARROWS[event.key]];
    const to = cellAt((from % SIDE) + across, from / SIDE + down);
    for (const cell of cells) cell.tabIndex = cell === cells[to] ? 0 : -1;
    cells[to].focus();
    if (!event.shiftKey) return;
    paint(to, isPainted(from));
    save();
  });
  panel.querySelector("[data-wipe]")?.addEventListener("click", () => {
    for (const cell of cells.keys()) paint(cell, false);
    save();
  });
}
