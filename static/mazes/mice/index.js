// <mouse-lab>: fetches the chosen mouse's path and plays it. htmx may swap one in at any time.

import { post } from "../../mazesite/http.js";
import { Playback } from "../playback.js";
import { Surface } from "../surface.js";
import { paint } from "./render.js";
import { Tracks } from "./tracks.js";

const SEARCH = "breadth-first";
const counted = (/** @type {number} */ number) => number.toLocaleString("en-GB");

class MouseLab extends HTMLElement {
  /** @type {{tracks: Tracks, mouse: string, label: string, steps: number, arrived: boolean} | null} */
  #outing = null;

  connectedCallback() {
    this.maze = JSON.parse(this.querySelector("script").textContent);
    this.playback = new Playback(this, (step) => this.#show(step));
    const grid = { columns: this.maze.width, margin: -this.querySelector(".arena svg").viewBox.baseVal.x };
    this.surface = new Surface(this.querySelector("canvas"), grid, () => this.#show(this.playback.step));
    this.buttons = [...this.querySelectorAll("[data-mouse]")];
    for (const button of this.buttons) button.addEventListener("click", () => this.#watch(button));
    this.#watch(this.buttons[0]);
  }

  disconnectedCallback() {
    this.playback.pause();
  }

  async #watch(/** @type {HTMLElement} */ button) {
    for (const other of this.buttons) other.ariaPressed = String(other === button);
    this.playback.pause();
    this.#say("[data-news]", button.dataset.habit);
    button.ariaBusy = "true";
    try {
      const address = `puzzles/${this.maze.code}/mice/${button.dataset.mouse}/`;
      const outing = await post(address, { seed: this.dataset.seed });
      // Another mouse may have been chosen while this one was on its way.
      if (button.ariaPressed !== "true" || !this.isConnected) return;
      this.#outing = { ...outing, label: button.textContent, tracks: new Tracks(this.maze, outing.path) };
      this.playback.load(outing.steps);
    } catch (error) {
      this.#say("[data-news]", `${error.message} Choose a mouse to try again.`);
    } finally {
      button.ariaBusy = null;
    }
  }

  #show(/** @type {number} */ step) {
    if (!this.#outing) return;
    const { tracks, mouse, label, steps, arrived } = this.#outing;
    tracks.goTo(step);
    paint(this.surface, tracks, mouse === SEARCH);
    this.#say("[data-count]", `Step ${counted(step)} of ${counted(steps)}`);
    this.#say("[data-most-trodden]", `${counted(tracks.deepestShade)} times`);
    if (step < steps) return;
    this.#say("[data-news]", `${label} ${arrived ? "arrived" : "gave up"} after ${counted(steps)} steps.`);
  }

  /** Unchanged text is left alone, or a screen reader would repeat it. */
  #say(/** @type {string} */ selector, /** @type {string} */ text) {
    const element = this.querySelector(selector);
    if (element.textContent !== text) element.textContent = text;
  }
}

customElements.define("mouse-lab", MouseLab);
