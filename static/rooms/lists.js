// Draws the lists of people in a room, each row from a <template> in the page.

import { locale, localNumber, ngettext } from "../i18n/gettext.js";
import { formatTime } from "../play/clock.js";

/** @typedef {import("./state.js").Lane} Lane */
/** @typedef {import("./state.js").Player} Player */

/** Neighbouring ids get colours that are far apart. */
const GOLDEN_ANGLE = 137.5;
export const PODIUM_PLACES = 3;
const MOST_ON_PODIUM = 5;
const percent = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {number} id */
export const hueOf = (id) => String(Math.round(id * GOLDEN_ANGLE) % 360);

/** A dot has these on it, so that colour alone never says whose it is. @param {string} name */
export const initialsOf = (name) =>
  name
    .split(/[ _.-]+/)
    .slice(0, 2)
    .map((word) => [...word][0] ?? "")
    .join("");

/**
 * Rows are kept from one drawing to the next, so that they can slide and keep the focus.
 * @template {{id: number}} T
 * @param {Element | null} list
 * @param {T[]} items
 * @param {(item: T, row: HTMLElement, index: number) => Record<string, string>} describe
 *   Gives the text for each `data-text` in the row.
 */
export function drawRows(list, items, describe) {
  const template = list?.querySelector("template");
  if (!list || !template) return;
  const rows = /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-id]"));
  const spare = new Map([...rows].map((row) => [Number(row.dataset.id), row]));
  /** @type {Element} */
  let previous = template;
  items.forEach((item, index) => {
    const row = spare.get(item.id) ?? newRow(template, item.id);
    spare.delete(item.id);
    for (const [name, text] of Object.entries(describe(item, row, index))) {
      for (const part of row.querySelectorAll(`[data-text=${name}]`)) {
        if (part.textContent !== text) part.textContent = text;
      }
    }
    if (previous.nextElementSibling !== row) previous.after(row);
    previous = row;
  });
  for (const row of spare.values()) row.remove();
}

/** @param {HTMLTemplateElement} template @param {number} id */
function newRow(template, id) {
  const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  row.dataset.id = String(id);
  row.style.setProperty("--hue", hueOf(id));
  return row;
}

/** @param {Player | undefined} player @param {HTMLElement} row @param {number} me */
function named(player, row, me) {
  row.ariaCurrent = player?.id === me ? "true" : null;
  const name = player?.name ?? "";
  return { name, initials: initialsOf(name) };
}

/** @param {Lane} lane */
export function outcomeOf({ time_ms, progress }) {
  return time_ms === null
    ? percent.format(Math.floor(Math.round(progress * 1000) / 10) / 100)
    : formatTime(time_ms);
}

/** @param {Element | null} list @param {Player[]} players @param {number} me */
export function drawNames(list, players, me) {
  drawRows(list, players, (player, row) => named(player, row, me));
}

/** A class list, less one line for each pupil who is here. @param {Element | null} list @param {Player[]} present */
export function drawAbsent(list, present) {
  const names = present.filter((player) => player.is_pupil).map((player) => player.name);
  for (const row of list?.querySelectorAll("li") ?? []) {
    const at = names.indexOf(row.dataset.name ?? "");
    row.hidden = at >= 0;
    if (row.hidden) names.splice(at, 1);
  }
}

/** @param {Element | null} list @param {Lane[]} lanes @param {import("./state.js").RoomState} state */
export function drawLanes(list, lanes, state) {
  drawRows(list, lanes, (lane, row) => {
    row.style.setProperty("--progress", String(lane.progress));
    row.classList.toggle("finished", lane.time_ms !== null);
    const place = lane.progress && lane.place ? localNumber(lane.place) : "";
    const player = state.players.get(lane.id);
    return { ...named(player, row, state.room.me.id), place, outcome: outcomeOf(lane) };
  });
}

/** By the round just raced, or by points when the game is over. @param {Element | null} list @param {import("./state.js").Room} room */
export function drawPodium(list, room) {
  const isOver = room.status === "over";
  /** @param {Player} player */
  const stepOf = (player) => (isOver ? player.rank : Number(player.place));
  const winners = room.players
    .filter((player) => (isOver ? player.points : player.round_points))
    .filter((player) => stepOf(player) <= PODIUM_PLACES)
    .sort((a, b) => stepOf(a) - stepOf(b));
  drawRows(list, winners.slice(0, MOST_ON_PODIUM), (player, row) => {
    row.dataset.step = String(stepOf(player));
    const points = ngettext("%(count)s point", "%(count)s points", player.points);
    const outcome = isOver ? points : outcomeOf(player);
    return { ...named(player, row, room.me.id), place: localNumber(stepOf(player)), outcome };
  });
}

/** @param {Element | null} body @param {Player[]} players @param {number} me */
export function drawTable(body, players, me) {
  drawRows(body, players, (player, row) => ({
    ...named(player, row, me),
    rank: localNumber(player.rank),
    outcome: player.place ? outcomeOf(player) : "–",
    gain: player.round_points ? `+${localNumber(player.round_points)}` : "",
    points: localNumber(player.points),
  }));
}
