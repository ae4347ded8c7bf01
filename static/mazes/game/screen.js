// A canvas that stays sharp at any size, density and colour scheme, and draws once a frame.

import { gettext } from "../../i18n/gettext.js";
import { Camera } from "./camera.js";
import { look } from "./looks.js";
import { Painter, readPalette } from "./painting.js";

export class Screen {
  #camera = new Camera();
  #painter = new Painter();
  #frame = 0;
  #shown = null;

  /**
   * @param {HTMLElement} root @param {AbortSignal} signal
   * @param {() => import("./painting.js").Scene & {moving: boolean}} sceneNow
   * @param {{whole?: boolean}} [options] `whole` starts with all of a large maze in view
   */
  constructor(root, signal, sceneNow, { whole = false } = {}) {
    if (whole) this.#camera.choice = false;
    this.canvas = root.querySelector("canvas");
    this.zoom = root.querySelector("[data-zoom]");
    this.sceneNow = sceneNow;
    this.palette = readPalette(root);

    const observer = new ResizeObserver(([entry]) => this.#resize(entry));
    // Only this box reports a move to a screen of another density; Safari lacks it.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, exact ? { box: "device-pixel-content-box" } : {});
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
    });
    const onSchemeChange = () => {
      this.palette = readPalette(root);
      this.redraw();
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onSchemeChange, { signal });
    document.addEventListener("maze-look", () => this.redraw(), { signal });
    this.zoom.addEventListener("click", () => {
      this.#camera.choice = !this.#camera.following;
      this.redraw();
    });
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Where in the maze a pointer is, and how many CSS pixels a cell has. */
  locate({ clientX, clientY }) {
    if (!this.#shown) this.#draw();
    const { cell, wall, left, top } = this.#shown;
    const box = this.canvas.getBoundingClientRect();
    const density = this.canvas.width / box.width;
    const point = [(clientX - box.left) * density - left, (clientY - box.top) * density - top];
    return { point: point.map((pixels) => (pixels - wall / 2) / cell), cellPx: cell / density };
  }

  holdStill(held) {
    this.#camera.held = held;
    this.redraw();
  }

  #resize({ contentRect, devicePixelContentBoxSize: [exact] = [] }) {
    const scaled = (length, measured) => {
      const expected = length * window.devicePixelRatio;
      // Device emulation reports the box unscaled.
      return Math.abs(measured - expected) <= 1 ? measured : Math.round(expected);
    };
    this.canvas.width = scaled(contentRect.width, exact?.inlineSize);
    this.canvas.height = scaled(contentRect.height, exact?.blockSize);
    cancelAnimationFrame(this.#frame);
    this.#draw();
  }

  #draw() {
    this.#frame = 0;
    const scene = this.sceneNow();
    if (scene.maze.lettered || scene.maze.lit || (scene.trail.length > 1 && !this.#camera.held)) this.#camera.surveying = false;
    this.#shown = this.#camera.frame(scene.maze, this.canvas, scene.maze.centres[scene.trail.at(-1)]);
    this.#painter.paint(this.canvas.getContext("2d"), this.#shown, this.palette, look, scene);
    const label = this.#camera.following ? gettext("Whole maze") : gettext("Zoom in");
    if (this.zoom.textContent !== label) this.zoom.textContent = label;
    this.zoom.hidden = !this.#camera.canZoom;
    if (scene.moving || !this.#camera.settled) this.redraw();
  }
}
