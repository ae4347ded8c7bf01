// The big screen, for a projector.

import { attachControls } from "./controls.js";
import { Dots, Replay } from "./dots.js";
import { PODIUM_PLACES } from "./lists.js";
import { Sounds } from "./sounds.js";
import { stateOfPage } from "./state.js";
import { RoomView } from "./view.js";

const root = /** @type {HTMLElement} */ (document.querySelector("[data-room]"));
const state = stateOfPage();
// The host is told of everyone, but the whole class looks at this page.
const limits = state.room.podium_only
  ? { mostLanes: PODIUM_PLACES, mostRows: PODIUM_PLACES, hidesLast: true }
  : { mostLanes: 10, mostRows: 8 };
const view = new RoomView(root, state, { mostNames: 48, ...limits });
const sounds = new Sounds();
/** @type {Dots | null} */
let dots = null;
/** The round whose picture has been asked for. */
let pictured = "";
let heard = { status: state.room.status, players: state.players.size, done: state.done, count: 0 };

attachControls(view);
new Replay(view);
view.part("sound")?.addEventListener("click", () => {
  sounds.toggle();
  view.part("sound")?.setAttribute("aria-pressed", String(sounds.isOn));
});
view.part("full-screen")?.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});

function drawDots() {
  const leaders = state.lanes.slice(0, PODIUM_PLACES).filter((lane) => lane.progress);
  dots?.draw(state.room.podium_only ? leaders : state.lanes);
}

async function showOrHidePuzzle() {
  const { room, roundKey } = state;
  const wanted = room.status === "racing" && room.shows_puzzle ? roundKey : "";
  if (wanted === pictured) return;
  pictured = wanted;
  const url = `/api/v1/rooms/${room.id}/picture/`;
  const answer = wanted ? await fetch(url).catch(() => null) : null;
  const picture = answer?.ok ? await answer.json() : null;
  if (pictured !== wanted) return;
  const frame = view.part("live-picture");
  dots = picture && frame && new Dots(frame, picture, state);
  drawDots();
  if (!dots) pictured = "";
  view.extra.puzzle = Boolean(dots);
  view.redraw();
}

function playSounds() {
  const { status } = state.room;
  const count = status === "countdown" ? Math.ceil((state.startsAt - Date.now()) / 1000) : 0;
  const now = { status, players: state.players.size, done: state.done, count };
  if (status !== heard.status && status === "racing") sounds.play("go");
  else if (status !== heard.status && heard.status === "racing") sounds.play("podium");
  else if (count > 0 && count !== heard.count) sounds.play("count");
  else if (status === "racing" && now.done > heard.done) sounds.play("finish");
  else if (now.players > heard.players) sounds.play("join");
  heard = now;
}

state.addEventListener("room", () => {
  if (state.room.me.is_host) showOrHidePuzzle();
  else location.assign(`/rooms/${state.room.id}/`);
});
state.addEventListener("progress", drawDots);
setInterval(playSounds, 100);
showOrHidePuzzle();
