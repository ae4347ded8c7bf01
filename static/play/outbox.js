// A finish is kept in this browser until the server has answered it.

import { pause, persist, post } from "../mazesite/http.js";
import { runIdFor } from "./run_ids.js";
import { forget, keys, recall, remember } from "./store.js";

const KIND = "finish:";
/** The server holds a run whose moves outlast its time open by a second; this leaves a margin. */
const ALLOWANCE_MS = 900;

/** The sign-in has lapsed, or someone else is now signed in: the run's owner may yet come back. */
export const needsOwner = (error) => [401, 403, 404].includes(error.status);

/** Two tabs that asked at once would each be made a new guest, and one would lose the run. */
const inTurn = (runId, request) => (navigator.locks ? navigator.locks.request(KIND + runId, request) : request());

/** @param {{openPath: string, code: string | null}} where @param {() => void} [onFailure] @param {string} [id] */
export const openRun = ({ openPath, code }, onFailure, id) =>
  persist(() => inTurn(id, () => post(openPath, code ? { code, id } : {})), onFailure);

/**
 * @typedef {object} Finish
 * @property {string} runId
 * @property {number | null} openedAt by `Date.now()`, or null if the server has yet to open the run
 * @property {import("./contract.js").Entry[]} moves
 * @property {{openPath: string, code: string | null}} [where]
 * @property {string} [player] who played it, or nothing for a guest
 */

/** @param {Finish} finish */
export const keepFinish = (finish) => remember(KIND + finish.runId, finish);

/** @param {Finish} finish @param {() => void} [onFailure] @param {() => void} [onWait] */
export async function sendFinish(finish, onFailure, onWait) {
  keepFinish(finish);
  try {
    const result = await deliver(finish, onFailure, onWait);
    for (const kind of [KIND, "log:", "notes:", "draft:"]) forget(kind + finish.runId);
    return result;
  } catch (error) {
    if (!needsOwner(error)) forget(KIND + finish.runId);
    throw error;
  }
}

async function deliver(finish, onFailure, onWait) {
  const send = async () => {
    const { runId, openedAt, moves } = finish;
    // If the run was opened after play began, an honest log would seem to come from the future.
    const lastMs = moves.at(-1)?.[0] ?? 0;
    const early = Math.min(lastMs, openedAt + lastMs - ALLOWANCE_MS - Date.now());
    if (early > 0) {
      onWait?.();
      await pause(early);
    }
    return persist(() => inTurn(runId, () => post(`runs/${runId}/finish/`, { moves })), onFailure);
  };
  if (finish.openedAt !== null) {
    try {
      return await send();
    } catch (error) {
      if (error.status !== 404 || !finish.where?.code || !isForThisVisitor(finish)) throw error;
    }
  }
  await reopen(finish, onFailure);
  return send();
}

/** A guest's run goes to whoever is here now, as it would if they had signed in to claim it. */
const isForThisVisitor = ({ player }) => !player || player === document.body.dataset.player;

async function reopen(finish, onFailure) {
  const open = (openPath) => openRun({ ...finish.where, openPath }, onFailure, finish.runId);
  try {
    // If its challenge has closed meanwhile, the run still counts on the puzzle's own board.
    const { id } = await open(finish.where.openPath).catch(() => open("runs/"));
    forget(KIND + finish.runId);
    keepFinish(Object.assign(finish, { runId: id, openedAt: Date.now() }));
  } catch (error) {
    if (error.code === "id_taken" && finish.player) error.status = 404; // Their sign-in has lapsed.
    if (error.code !== "run_over") throw error;
    finish.openedAt = 0; // Another tab has sent it, and a repeat gets the stored result.
  }
}

async function sendKept(key) {
  let kept = recall(key);
  if (!kept.runId) {
    keepFinish((kept = { ...kept, runId: runIdFor(key + JSON.stringify(kept.moves)), openedAt: null }));
    forget(key);
  }
  return kept.openedAt === null && !isForThisVisitor(kept) ? null : sendFinish(kept);
}

/** Send what earlier pages could not, and drop whatever has expired. @returns {Promise<any[]>} */
export async function sendKeptFinishes() {
  for (const key of keys()) if (recall(key) === null) forget(key);
  const sent = await Promise.allSettled(keys().filter((key) => key.startsWith(KIND)).map(sendKept));
  return sent.map(({ value }) => value).filter(Boolean);
}
