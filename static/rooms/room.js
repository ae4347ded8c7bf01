// The page of someone who is in a room.

import { gettext } from "../i18n/gettext.js";
import { attachControls } from "./controls.js";
import { Replay } from "./dots.js";
import { Race } from "./race.js";
import { stateOfPage } from "./state.js";
import { RoomView } from "./view.js";

const root = /** @type {HTMLElement} */ (document.querySelector("[data-room]"));
const state = stateOfPage();
const view = new RoomView(root, state, { mostLanes: 8, mostNames: 300, mostRows: 1000 });
const { is_host: wasHost } = state.room.me;

attachControls(view);
new Replay(view);
new Race(view, /** @type {HTMLElement} */ (root.querySelector("[data-stage]")));

function announcement() {
  const { room, racers, mine } = state;
  const me = state.players.get(room.me.id);
  if (room.status === "countdown") return gettext("Get ready!");
  if (room.status === "racing") return mine ? gettext("Go!") : "";
  if (room.status === "over" && me?.points) {
    const values = { place: me.rank, racers: room.players.length };
    return gettext("The game is over. You are in place %(place)s of %(racers)s.", values);
  }
  if (!me?.round_points) return "";
  return gettext("You are in place %(place)s of %(racers)s in this round.", {
    place: Number(me.place),
    racers,
  });
}

function follow() {
  view.write("news", announcement());
  // A new host's page needs their friends and groups, but not at the cost of their race.
  if (state.room.me.is_host && !wasHost && !["countdown", "racing"].includes(state.room.status)) {
    location.reload();
  }
}

state.addEventListener("room", follow);
follow();
