// Makes another run's moves beside the player's, on the player's clock.

import { persist, post } from "../../mazesite/http.js";
import { notify } from "../../mazesite/notices.js";
import { everyFrame } from "./frames.js";

/** Kept, so that trying again does not fetch the run again. @type {Promise<any> | undefined} */
let replay;

/** @param {import("../session.js").Session} session @param {{run: string}} data */
export async function attach(session, { run }) {
  if (!session.game.moveGhost) return; // The pace bar stands in for it.
  replay ??= persist(() => post(`runs/${run}/replay/`));
  const { moves } = await replay.catch((error) => {
    notify(error.message, "error");
    return { moves: [] };
  });
  let made = 0;
  everyFrame(session.signal, () => {
    const { started, elapsed } = session.clock;
    while (started && moves[made]?.[0] <= elapsed) session.game.moveGhost(moves[made++][1]);
  });
}
