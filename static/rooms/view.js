// What a racer's page and the big screen both draw. A part with `data-when` shows only while each
// of its conditions holds: "host results|over !closed".

import { gettext, localNumber, ngettext } from "../i18n/gettext.js";
import { drawAbsent, drawLanes, drawNames, drawPodium, drawTable } from "./lists.js";

/** @typedef {import("./state.js").RoomState} RoomState */

const CLOCK_TICK_MS = 100;
const OWN_STEPS = 10;
const HURRY_SECONDS = 10;

export class RoomView {
  /** Conditions that the page adds to the room's own. @type {Record<string, boolean>} */
  extra = {};
  #frame = 0;
  #needsAll = false;

  /**
   * @param {HTMLElement} root
   * @param {RoomState} state
   * @param {{mostLanes: number, mostNames: number, mostRows: number, hidesLast?: boolean}} limits
   *   With `hidesLast`, nobody who has got nowhere is listed.
   */
  constructor(root, state, limits) {
    this.root = root;
    this.state = state;
    this.limits = limits;
    state.addEventListener("room", () => this.redraw());
    state.addEventListener("progress", () => this.#onNextFrame());
    setInterval(() => this.#drawClocks(), CLOCK_TICK_MS);
    this.redraw();
  }

  /** @param {string} name */
  part(name) {
    return this.root.querySelector(`[data-part=${name}]`);
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    for (const part of this.root.querySelectorAll(`[data-says=${name}]`)) {
      if (part.textContent !== text) part.textContent = text;
    }
  }

  /** The parts show at once, because a game must be able to measure its place. */
  redraw() {
    this.#showParts();
    this.#drawClocks();
    this.#needsAll = true;
    this.#onNextFrame();
  }

  #onNextFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#needsAll) this.#drawRoom();
      this.#needsAll = false;
      this.#showParts();
      this.#drawRace();
    });
  }

  #showParts() {
    const { room, mine } = this.state;
    /** @type {Record<string, boolean>} */
    const holds = {
      [room.status]: true,
      host: room.me.is_host,
      closed: room.closed,
      locked: room.locked,
      last: room.round === room.rounds,
      played: room.round > 0,
      empty: room.players.length === 0,
      scored: room.players.some((each) =>
        room.status === "over" ? each.points : each.round_points,
      ),
      racer: Boolean(mine),
      done: Boolean(mine?.is_done),
      hostplays: room.host_plays || Boolean(mine && !["results", "over"].includes(room.status)),
      ...this.extra,
    };
    /** @param {string} word */
    const isTrue = (word) => (word[0] === "!" ? !holds[word.slice(1)] : holds[word]);
    this.root.dataset.status = room.status;
    for (const part of this.root.querySelectorAll("[data-when]")) {
      const conditions = (part.getAttribute("data-when") ?? "").split(" ");
      part.toggleAttribute("hidden", !conditions.every((each) => each.split("|").some(isTrue)));
    }
  }

  #drawRoom() {
    const { room, players } = this.state;
    const { mostNames, mostRows, hidesLast } = this.limits;
    const present = room.players.filter((each) => !each.has_left).sort((a, b) => b.id - a.id);
    this.write(
      "round",
      gettext("Round %(round)s of %(rounds)s", { round: room.round, rounds: room.rounds }),
    );
    this.write("pin", room.pin?.replace(/^\d{3}/, "$& ") ?? "");
    this.write("me", players.get(room.me.id)?.name ?? room.host);
    this.write("host", room.host ? gettext("%(name)s is the host.", { name: room.host }) : "");
    this.write("present", ngettext("%(count)s racer", "%(count)s racers", present.length));
    drawNames(this.part("names"), present.slice(0, mostNames), room.me.id);
    drawAbsent(this.part("absent"), present);
    if (room.status !== "results" && room.status !== "over") return;
    drawPodium(this.part("podium"), room);
    const listed = room.players.filter((each) => (hidesLast ? each.points : each.rank));
    drawTable(this.part("table"), listed.slice(0, mostRows), room.me.id);
  }

  #drawRace() {
    const { room, lanes, mine, racers, done } = this.state;
    if (room.status !== "racing") return;
    const { mostLanes, hidesLast } = this.limits;
    const leaders = lanes.slice(0, mostLanes).filter((lane) => lane.progress || !hidesLast);
    const isAmongThem = !mine || leaders.some((lane) => lane.id === mine.id);
    const shown = isAmongThem ? leaders : [...leaders.slice(0, -1), mine];
    // Finer steps in their own lane would tell a racer whether each turning was right.
    const lanesShown = shown.map((lane) =>
      lane === mine && !lane.is_done
        ? { ...lane, progress: Math.floor(lane.progress * OWN_STEPS) / OWN_STEPS }
        : lane,
    );
    this.root.style.setProperty("--lanes", String(shown.length));
    drawLanes(this.part("lanes"), lanesShown, this.state);
    drawLanes(this.part("strip"), lanesShown, this.state);
    this.write("done", gettext("Finished: %(done)s of %(racers)s", { done, racers }));
    const place = mine?.progress && mine.place;
    this.write("place", place ? gettext("Place %(place)s of %(racers)s", { place, racers }) : "");
  }

  #drawClocks() {
    const { room, startsAt, endsAt } = this.state;
    /** @param {number} moment */
    const secondsTo = (moment) => Math.max(0, Math.ceil((moment - Date.now()) / 1000));
    if (room.status === "countdown") this.write("count", localNumber(secondsTo(startsAt) || 1));
    if (room.status !== "racing") return;
    const left = secondsTo(endsAt);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.write("left", gettext("%(time)s left", { time }));
    this.root.classList.toggle("hurry", left <= HURRY_SECONDS);
  }
}
