// Puts each round's game on the stage as it starts, and takes it down when the round is over.

import { gettext } from "../i18n/gettext.js";
import { RequestError } from "../mazesite/http.js";
import { notify } from "../mazesite/notices.js";
import { formatTime } from "../play/clock.js";
import { outboxEmptied } from "../play/outbox_boot.js";
import { ResultCard } from "../play/result.js";
import { Session } from "../play/session.js";

/** The stream brings the puzzle. If it is this late, the page asks for it. */
const STREAM_IS_LATE_MS = 800;
const ASK_AGAIN_MS = 200;

/** The room has its own table, so the card says only how the run went. */
class RaceCard extends ResultCard {
  /** @param {any} result */
  async show({ won, status, time_ms, reason }) {
    const isClean = won && !["held", "assisted"].includes(status);
    const finished = gettext("You finished in %(time)s!", { time: formatTime(time_ms) });
    this.say(isClean ? finished : reason);
    return isClean ? finished : reason;
  }
}

export class Race {
  /** @type {Session | null} */
  #session = null;
  /** The round for which a game has been begun. */
  #roundKey = "";
  #readyFor = "";
  #alarm = 0;

  /** @param {import("./view.js").RoomView} view @param {HTMLElement} stage */
  constructor(view, stage) {
    this.view = view;
    this.stage = stage;
    this.config = JSON.parse(stage.querySelector("script")?.textContent ?? "");
    this.module = import(this.config.module);
    view.state.addEventListener("start", (event) => {
      this.#begin(/** @type {CustomEvent} */ (event).detail);
    });
    view.state.addEventListener("room", () => this.#follow());
    this.#follow();
  }

  #follow() {
    const { state } = this.view;
    clearTimeout(this.#alarm);
    if (state.room.status === "racing") return this.#begin(null);
    this.#takeDown();
    if (state.room.status !== "countdown" || !state.mine) return;
    this.#getReady();
    const grace = state.stream.isFlowing ? STREAM_IS_LATE_MS : 0;
    this.#alarm = setTimeout(() => state.start(null), state.startsAt - Date.now() + grace);
  }

  /** It opens the way for the first moves. Each page picks its own moment, to spare the server. */
  #getReady() {
    const { state } = this.view;
    if (this.#readyFor === state.roundKey) return;
    this.#readyFor = state.roundKey;
    setTimeout(() => state.sayHere(), (Math.random() * (state.startsAt - Date.now()) * 3) / 4);
  }

  #takeDown() {
    this.#session?.close();
    this.#session = null;
    this.#roundKey = "";
    this.view.extra.playing = false;
    this.view.redraw();
  }

  /** @param {object | null} opened The run, if the stream has brought it. */
  async #begin(opened) {
    const { state } = this.view;
    const { roundKey, mine } = state;
    if (this.#roundKey === roundKey || !mine || mine.is_done) return;
    this.#takeDown();
    this.#roundKey = roundKey;
    const { createGame } = await this.module;
    // A finish that an earlier page could not send may be this very round's.
    if (!opened) await outboxEmptied;
    if (this.#roundKey !== roundKey) return;
    this.view.extra.playing = true;
    this.view.redraw();
    scrollTo(0, 0);
    this.#session = new Session(this.stage, { ...this.config, opened }, new RaceCard(this.stage));
    try {
      await this.#session.begin(createGame);
    } catch (error) {
      if (this.#roundKey === roundKey) this.#recoverFrom(error);
    }
  }

  /** @param {unknown} error */
  #recoverFrom(error) {
    if (!(error instanceof RequestError)) throw error;
    const roundKey = this.#roundKey;
    this.#takeDown();
    if (error.code === "not_started") {
      this.#alarm = setTimeout(() => this.#follow(), ASK_AGAIN_MS);
      return;
    }
    this.#roundKey = roundKey;
    if (error.status !== 409) notify(error.message, "error");
  }
}
