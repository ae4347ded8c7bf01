// A canvas that stays sharp at any size, density and colour scheme, and draws once a frame.

import { gettext } from "../../i18n/gettext.js";
import { Camera } from "./camera.js";
import { paint, readPalette } from "./render.js";
import { pointOf } from "./state.js";

export class Screen {
  #camera = new Camera();
  #frame = 0;

  /**
   * @param {HTMLElement} root @param {AbortSignal} signal
   * @param {() => import("./render.js").Scene & {moving: boolean}} sceneNow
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
    this.zoom.addEventListener("click", () => {
      this.#camera.choice = !this.#camera.following;
      this.redraw();
    });
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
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
    const frame = this.#camera.frame(scene.maze, this.canvas, pointOf(scene.maze, scene.trail.at(-1)));
    paint(this.canvas.getContext("2d"), frame, this.palette, scene);
    const label = this.#camera.following ? gettext("Whole maze") : gettext("Zoom in");
    if (this.zoom.textContent !== label) this.zoom.textContent = label;
    this.zoom.hidden = !this.#camera.canZoom;
    if (scene.moving || !this.#camera.settled) this.redraw();
  }
}
