// A room as this page knows it: plain data, kept true by the room's stream.

import { showInbox } from "../live/inbox.js";
import { Stream } from "../live/stream.js";
import { post } from "../mazesite/http.js";

/**
 * @typedef {object} Lane
 * @property {number} id
 * @property {number | null} place
 * @property {number} progress
 * @property {number | null} time_ms
 * @property {boolean} is_done
 * @property {[number, number] | null} [spot]
 */
/**
 * Where only the podium is shown, the figures of other players are null.
 * @typedef {Lane & {name: string, is_guest: boolean, is_pupil: boolean, has_left: boolean, rank: number, points: number, round_points: number}} Player
 */
/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string | null} pin
 * @property {"lobby" | "countdown" | "racing" | "results" | "over"} status
 * @property {number} game
 * @property {number} round
 * @property {number} rounds
 * @property {string} host
 * @property {boolean} host_plays
 * @property {boolean} locked
 * @property {boolean} friendly_names
 * @property {boolean} shows_puzzle
 * @property {boolean} podium_only
 * @property {boolean} closed
 * @property {number} racers
 * @property {number | null} starts_in_ms
 * @property {number | null} ends_in_ms
 * @property {Player[]} players
 * @property {{id: number, is_host: boolean}} me
 */

/** A guest who only waits or watches would otherwise seem to have gone. */
const STILL_HERE_MS = 10 * 60_000;

/** It sends `room` when anything has changed, `progress` in a race, and `start` with any run. */
export class RoomState extends EventTarget {
  /** @type {Room} */
  room;
  /** The racers that this member is told of, by place. @type {Lane[]} */
  lanes = [];
  /** @type {Map<number, Player>} */
  players = new Map();
  racers = 0;
  done = 0;
  /** By `Date.now()`, which goes on while a device sleeps. */
  startsAt = 0;
  endsAt = 0;

  /** @param {Room} room */
  constructor(room) {
    super();
    this.room = room;
    this.#take(room);
    const handlers = {
      room: (/** @type {Room} */ fresh) => this.#take(fresh),
      start: (/** @type {{run: object | null}} */ { run }) => this.start(run),
      progress: (/** @type {{players: Lane[], racers: number, done: number}} */ news) => {
        Object.assign(this, { lanes: news.players, racers: news.racers, done: news.done });
        this.dispatchEvent(new Event("progress"));
      },
      inbox: showInbox,
      gone: () => location.assign(`/rooms/${room.id}/`),
    };
    const pollMs = room.players.length > 50 && !room.me.is_host ? 2000 : 1000;
    const options = { sort: "room", mostTabs: 3, pollMs };
    this.stream = new Stream(`/api/v1/rooms/${room.id}/events/`, handlers, options);
    setInterval(() => document.hidden || this.sayHere(), STILL_HERE_MS);
  }

  sayHere() {
    post(`rooms/${this.room.id}/here/`).catch(() => {});
  }

  /** Tells one round from every other in this room. */
  get roundKey() {
    return `${this.room.game}.${this.room.round}`;
  }

  /** @returns {Lane | undefined} */
  get mine() {
    const { id } = this.room.me;
    const player = this.players.get(id);
    return this.lanes.find((lane) => lane.id === id) ?? (player?.place ? player : undefined);
  }

  /** @param {object | null} run */
  start(run) {
    this.room.status = "racing";
    this.dispatchEvent(new CustomEvent("start", { detail: run }));
    this.dispatchEvent(new Event("room"));
  }

  /** @param {Room} room */
  #take(room) {
    const wasRacing = this.room.status === "racing" && this.roundKey;
    this.room = room;
    // News from just before the start can arrive just after it.
    if (room.status === "countdown" && wasRacing === this.roundKey) room.status = "racing";
    this.players = new Map(room.players.map((player) => [player.id, player]));
    const racers = room.players.filter((player) => player.place);
    this.lanes = racers.sort((a, b) => Number(a.place) - Number(b.place));
    this.racers = room.racers;
    this.done = racers.filter((player) => player.is_done).length;
    this.startsAt = Date.now() + (room.starts_in_ms ?? 0);
    this.endsAt = Date.now() + (room.ends_in_ms ?? 0);
    this.dispatchEvent(new Event("room"));
  }
}

export function stateOfPage() {
  return new RoomState(JSON.parse(document.getElementById("room-state")?.textContent ?? ""));
}
