// The buttons of a room. Each posts to the API, and the stream then shows what came of it.

import { gettext, ngettext } from "../i18n/gettext.js";
import { post, RequestError } from "../mazesite/http.js";
import { ask, notify } from "../mazesite/notices.js";
import { drawRows } from "./lists.js";

/** Another tab, or the first half of a double click, has done it already. */
const ALREADY_DONE = ["round_under_way", "round_over"];

/** @param {import("./view.js").RoomView} view */
export function attachControls(view) {
  const { root, state } = view;

  /** @param {string} action @param {object} fields @param {Element} control */
  async function send(action, fields, control) {
    if (control.ariaBusy === "true") return null;
    control.ariaBusy = "true";
    try {
      return await post(`rooms/${state.room.id}/${action}/`, fields);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!ALREADY_DONE.includes(error.code ?? "")) notify(error.message, "error");
      return null;
    } finally {
      control.ariaBusy = null;
    }
  }

  root.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("[data-post]");
    if (!(button instanceof HTMLElement)) return;
    const { post: action = "", asks } = button.dataset;
    const player = Number(button.closest("[data-id]")?.getAttribute("data-id"));
    const name = state.players.get(player)?.name ?? "";
    const question = asks?.replace("{name}", () => name);
    if (question && !(await ask(question, button.textContent ?? undefined))) return;
    const answer = await send(action, player ? { player } : {}, button);
    if (answer && action === "leave") location.assign("/rooms/");
  });

  root.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && "setting" in target.dataset)) return;
    if (!(await send("settings", { [target.name]: target.checked }, target))) drawSettings();
  });

  view.part("invite")?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = new FormData(form);
    const invite = fields.getAll("invite").flatMap((each) => String(each).split(/[\s,]+/));
    const chosen = { invite: invite.filter(Boolean), group: fields.get("group") || null };
    const answer = await send("invite", chosen, form.querySelector("button") ?? form);
    if (!answer) return;
    if (!answer.invited) return notify(gettext("Choose someone who is not here yet."), "warning");
    const told = ngettext(
      "%(count)s player is invited.",
      "%(count)s players are invited.",
      answer.invited,
    );
    notify(told, "success");
    form.reset();
  });

  function drawSettings() {
    const { room } = state;
    for (const box of root.querySelectorAll("input[data-setting]")) {
      if (box instanceof HTMLInputElement) box.checked = Boolean(Reflect.get(room, box.name));
    }
    const others = room.players.filter((each) => each.id !== room.me.id && !each.has_left);
    drawRows(view.part("people"), room.me.is_host ? others : [], (player, row) => {
      const cannotHost = player.is_guest || player.is_pupil;
      row.querySelector("[data-post=host]")?.toggleAttribute("hidden", cannotHost);
      return { name: player.name };
    });
  }

  state.addEventListener("room", drawSettings);
  drawSettings();
}
