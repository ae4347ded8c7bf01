// A bar that shows how far the rival had got at this moment of their run.

import { gettext } from "../../i18n/gettext.js";
import { formatTime } from "../clock.js";
import { everyFrame } from "./frames.js";

/** From 0 to 1. @param {number[]} marks when each equal share of the way was done @param {number} ms */
function shareAt(marks, ms) {
  if (ms <= 0) return 0;
  const next = marks.findIndex((mark) => mark > ms);
  if (next < 0) return 1;
  const from = marks[next - 1] ?? 0;
  return (next + (ms - from) / (marks[next] - from)) / marks.length;
}

const make = (/** @type {string} */ tag, /** @type {object} */ fields) => Object.assign(document.createElement(tag), fields);

/** @param {import("../session.js").Session} session @param {{player: string | null, time_ms: number, marks: number[]}} rival */
export function attach(session, { player, time_ms, marks }) {
  const name = player ?? gettext("Guest");
  const bar = make("progress", { max: 1, value: 0, ariaLabel: gettext("How far %(name)s had got", { name }) });
  const time = make("span", { className: "number", textContent: formatTime(time_ms) });
  const row = make("div", { className: "pace" });
  row.append(make("bdi", { textContent: name }), bar, time);
  session.stage.querySelector("[data-extras]").append(row);

  everyFrame(session.signal, () => {
    const share = shareAt(marks, session.clock.elapsed);
    if (share === bar.value) return;
    bar.value = share;
    time.textContent = share === 1 ? gettext("Finished in %(time)s", { time: formatTime(time_ms) }) : formatTime(time_ms);
    if (share === 1 && session.live) session.announce(gettext("%(name)s has finished.", { name }));
  });
}
