// <mouse-lab>: shows a maze, and plays the chosen mouse's path. htmx may swap one in at any time.

import { gettext, ngettext } from "../../i18n/gettext.js";
import { post } from "../../mazesite/http.js";
import { readMaze } from "../game/maze.js";
import { Screen } from "../game/screen.js";
import { Playback } from "../playback.js";
import { Tracks } from "./tracks.js";

const SEARCH = "breadth-first";
const NO_OUTING = { mouse: "", label: "", steps: 0, arrived: false };

class MouseLab extends HTMLElement {
  #life = new AbortController();
  #outing = NO_OUTING;
  #asked = 0;

  connectedCallback() {
    const view = JSON.parse(this.querySelector("script").textContent);
    this.code = view.code;
    this.maze = readMaze(view);
    this.tracks = new Tracks(this.maze, [this.maze.entrance]);
    this.screen = new Screen(this, this.#life.signal, () => this.#scene(), { whole: true });
    this.buttons = [...this.querySelectorAll("[data-mouse]")];
    // Until the player has accepted what watching costs, there are no mice to choose.
    if (!this.buttons.length) return;
    this.playback = new Playback(this, (step) => this.#show(step));
    for (const button of this.buttons) button.addEventListener("click", () => this.#watch(button));
    this.trial = this.querySelector("[data-trial]");
    this.trial.addEventListener("change", () => this.#watch(this.buttons.find((button) => button.ariaPressed === "true")));

    const kept = new URLSearchParams(location.search);
    if (kept.get("seed") === this.dataset.seed) this.trial.value = kept.get("trial");
    this.trial.value ||= "1";
    this.#watch(this.buttons.find((button) => button.dataset.mouse === kept.get("mouse")) ?? this.buttons[0]);
  }

  disconnectedCallback() {
    this.playback?.pause();
    this.#life.abort();
  }

  async #watch(/** @type {HTMLElement} */ button) {
    for (const other of this.buttons) other.ariaPressed = String(other === button);
    const [{ seed }, { mouse }, trial, asked] = [this.dataset, button.dataset, this.trial.value, ++this.#asked];
    history.replaceState(history.state, "", `?${new URLSearchParams({ seed, mouse, trial })}`);
    for (const dot of this.querySelectorAll("[data-dot]")) dot.classList.toggle("watched", dot.dataset.dot === `${mouse} ${trial}`);
    this.playback.pause();
    this.#say("[data-news]", button.dataset.habit);
    button.ariaBusy = "true";
    try {
      const address = `puzzles/${this.code}/mice/${button.dataset.mouse}/`;
      const { path, ...outing } = await post(address, { seed, trial });
      // Another mouse or trial may have been chosen while this one was on its way.
      if (asked !== this.#asked || !this.isConnected) return;
      this.#outing = { ...outing, label: button.textContent };
      this.tracks = new Tracks(this.maze, path);
      this.querySelector("[data-legend]").hidden = outing.mouse === SEARCH;
      this.playback.load(outing.steps);
    } catch (error) {
      if (asked !== this.#asked || !this.isConnected) return;
      // The tracks on show are of another trial than the one that is chosen.
      this.#outing = NO_OUTING;
      this.tracks = new Tracks(this.maze, [this.maze.entrance]);
      this.playback.load(0);
      this.#say("[data-news]", [error.message, gettext("Choose a mouse to try again.")].join(" "));
    } finally {
      button.ariaBusy = null;
    }
  }

  #scene() {
    const seen = this.#outing.mouse === SEARCH ? this.tracks.asSearch() : this.tracks.asWalk();
    return { maze: this.maze, ...seen, moving: false };
  }

  #show(/** @type {number} */ step) {
    const { label, steps, arrived } = this.#outing;
    this.tracks.goTo(step);
    this.screen.redraw();
    this.#say("[data-count]", gettext("Step %(step)s of %(steps)s", { step, steps }));
    this.#say("[data-range]", ngettext("%(count)s time", "%(count)s times", this.tracks.range));
    if (step === 0 || step < steps) return;
    const news = arrived
      ? ngettext("%(mouse)s arrived after %(count)s step.", "%(mouse)s arrived after %(count)s steps.", steps, { mouse: label })
      : ngettext("%(mouse)s gave up after %(count)s step.", "%(mouse)s gave up after %(count)s steps.", steps, { mouse: label });
    this.#say("[data-news]", news);
  }

  /** Unchanged text is left alone, or a screen reader would repeat it. */
  #say(/** @type {string} */ selector, /** @type {string} */ text) {
    const element = this.querySelector(selector);
    if (element.textContent !== text) element.textContent = text;
  }
}

customElements.define("mouse-lab", MouseLab);
