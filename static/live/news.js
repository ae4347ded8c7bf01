// The stream of an ordinary page: my inbox, and the standings of the challenge that it shows.

import { showInbox } from "./inbox.js";
import { Stream } from "./stream.js";

const challenge = document.querySelector("[data-follows]")?.getAttribute("data-follows");
const refresh = () => document.body.dispatchEvent(new Event("board-changed"));

new Stream(
  `/api/v1/events/${challenge ? `?challenge=${challenge}` : ""}`,
  { inbox: showInbox, challenge: refresh },
  { sort: "news", mostTabs: 1, pollMs: 15_000 },
);
