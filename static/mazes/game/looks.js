// How mazes look in this browser. Every field for a look, on any form, shows the same choice.

import { recall, remember } from "../../play/store.js";

/** @typedef {{d: string, fill: "paper" | "ink" | "none"}[]} Picture */
/**
 * @typedef {object} Look
 * @property {{width: number, core: number, round: boolean}} [walls] Left out for plain lines.
 * @property {{start: Picture, goal: Picture}} [pictures]
 * @property {boolean} light
 */

const PLAIN = { walls: "line", pictures: "none", light: false };
const FIELDS = Object.keys(PLAIN)
  .map((name) => `[name="${name}"], [name="order-${name}"]`)
  .join();

/** @type {Record<string, string | boolean>} */
const chosen = { ...PLAIN, ...recall("maze-look") };
/** The drawings, fetched only once a look needs them. @type {any} */
let art;
/** @type {Look} */
export let look = { light: chosen.light === true };

/** @type {(field: HTMLInputElement) => string} */
const nameOf = (field) => field.name.replace("order-", "");

async function applyLook() {
  if (!art && (chosen.walls !== PLAIN.walls || chosen.pictures !== PLAIN.pictures)) {
    // Offline, the maze is played with plain walls.
    const fetching = fetch("/api/v1/maze/looks/").then((answer) =>
      answer.ok ? answer.json() : null,
    );
    art = await fetching.catch(() => null);
  }
  /** @type {(part: "walls" | "pictures") => any} */
  const find = (part) =>
    art?.[part].find(
      (/** @type {any} */ { name }) => name === chosen[part] && name !== PLAIN[part],
    );
  look = { walls: find("walls"), pictures: find("pictures"), light: chosen.light === true };
  document.dispatchEvent(new Event("maze-look"));
}

function fillFields() {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(FIELDS)
  )) {
    const value = chosen[nameOf(field)];
    if (field.type === "checkbox") field.checked = value === true;
    else field.value = String(value);
  }
}

document.addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!field.matches(FIELDS)) return;
  chosen[nameOf(field)] = field.type === "checkbox" ? field.checked : field.value;
  remember("maze-look", chosen);
  fillFields();
  applyLook();
});
document.addEventListener("htmx:load", fillFields);
fillFields();
applyLook();
