// Everyone's dots on a picture of the puzzle: live on the big screen, and in the replay.

import { post, RequestError } from "../mazesite/http.js";
import { ask, notify } from "../mazesite/notices.js";
import { formatTime } from "../play/clock.js";
import { drawLanes, drawRows, initialsOf } from "./lists.js";

/** @typedef {[number, number]} Spot */
/** @typedef {{svg: string, box: number[], start: Spot | null}} Picture */
/** @typedef {{id: number, points: [number, number, Spot | null][]}} Track */

/** A replay is sped up to last about this long at most. */
const REPLAY_MS = 15_000;

export class Dots {
  /** @param {Element} frame @param {Picture} picture @param {import("./state.js").RoomState} state */
  constructor(frame, picture, state) {
    this.frame = /** @type {HTMLElement} */ (frame);
    this.picture = picture;
    this.state = state;
    const [, , width, height] = picture.box;
    const drawing = new DOMParser().parseFromString(picture.svg, "image/svg+xml");
    frame.querySelector("svg")?.remove();
    frame.prepend(drawing.documentElement);
    this.frame.style.setProperty("--across", String(width));
    this.frame.style.setProperty("--down", String(height));
  }

  /** The leader's dot lies on top. @param {{id: number, spot?: Spot | null}[]} racers */
  draw(racers) {
    const [left, top, width, height] = this.picture.box;
    const inOrder = this.picture.start ? [...racers].sort((a, b) => a.id - b.id) : [];
    drawRows(this.frame, inOrder, (racer, dot) => {
      const [x, y] = racer.spot ?? this.picture.start ?? [0, 0];
      dot.style.setProperty("--x", String((x - left) / width));
      dot.style.setProperty("--y", String((y - top) / height));
      dot.style.zIndex = String(racers.length - racers.indexOf(racer));
      return { initials: initialsOf(this.state.players.get(racer.id)?.name ?? "") };
    });
  }
}

export class Replay {
  #frame = 0;

  /** @param {import("./view.js").RoomView} view */
  constructor(view) {
    this.view = view;
    const button = view.part("watch");
    button?.addEventListener("click", async () => (await this.#isWanted(button)) && this.#play());
    let roundKey = view.state.roundKey;
    view.state.addEventListener("room", () => {
      if (roundKey !== view.state.roundKey) this.#show({ replay: false });
      roundKey = view.state.roundKey;
    });
  }

  /** @param {Record<string, boolean>} conditions */
  #show(conditions) {
    cancelAnimationFrame(this.#frame);
    Object.assign(this.view.extra, conditions);
    this.view.redraw();
  }

  /** It costs nothing to someone who has found the way already. @param {Element} button */
  async #isWanted(button) {
    const cost = button.getAttribute("data-cost");
    return !cost || this.view.state.mine?.time_ms || ask(cost, button.textContent ?? undefined);
  }

  async #play() {
    const { state } = this.view;
    const { roundKey } = state;
    try {
      const { picture, tracks } = await post(`rooms/${state.room.id}/replay/`);
      if (roundKey === state.roundKey) this.#run(picture, tracks);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      notify(error.message, "error");
    }
  }

  /** @param {Picture | null} picture @param {Track[]} tracks */
  #run(picture, tracks) {
    const { view } = this;
    const frame = view.part("replay-picture");
    const dots = picture && frame && new Dots(frame, picture, view.state);
    this.#show({ replay: true, replaydots: Boolean(dots) });
    view.part("replay")?.scrollIntoView({ block: "nearest" });
    const length = Math.max(0, ...tracks.map(({ points }) => points.at(-1)?.[0] ?? 0));
    const speed = Math.max(1, length / REPLAY_MS);
    const began = performance.now();
    const step = () => {
      const at = Math.min(length, (performance.now() - began) * speed);
      const lanes = tracks.map((track) => this.#laneAt(track, at));
      if (dots) dots.draw(lanes);
      else drawLanes(view.part("replay-lanes"), lanes.slice(0, view.limits.mostLanes), view.state);
      view.write("replay-time", formatTime(at));
      if (at < length) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Track} track @param {number} at */
  #laneAt({ id, points }, at) {
    const reached = points.filter(([ms]) => ms <= at);
    const [, progress, spot] = reached.at(-1) ?? [0, 0, null];
    const player = reached.length === points.length ? this.view.state.players.get(id) : undefined;
    const [place, time_ms] = [player?.place ?? null, player?.time_ms ?? null];
    return { id, progress, spot, place, time_ms, is_done: false };
  }
}
