// Every page sends any finish that an earlier one could not.

import { gettext } from "../i18n/gettext.js";
import { notify } from "../mazesite/notices.js";
import { formatTime } from "./clock.js";
import { sendKeptFinishes } from "./outbox.js";

/** Settles with whether any was sent, so that a page does not resume a run that is now over. */
export const outboxEmptied = sendKeptFinishes().then((results) => {
  for (const { time_ms, status, reason } of results) {
    const saved = gettext("Your earlier run of %(time)s was saved.", { time: formatTime(time_ms) });
    notify(`${saved} ${reason}`, status === "ranked" ? "success" : "info");
    document.body.dispatchEvent(new Event("board-changed"));
  }
  return results.length > 0;
});
