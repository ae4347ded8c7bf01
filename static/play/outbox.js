// A finish is kept in this browser until the server has answered it.

import { pause, persist, post } from "../mazesite/http.js";
import { forget, keys, recall, remember } from "./store.js";

const KIND = "finish:";
/** The server holds a run whose moves outlast its time open by a second; this leaves a margin. */
const ALLOWANCE_MS = 900;

/** The sign-in has lapsed, or someone else is now signed in: the run's owner may yet come back. */
export const needsOwner = (error) => [401, 403, 404].includes(error.status);

/** @param {{openPath: string, code: string | null}} where @param {() => void} [onFailure] */
export const openRun = ({ openPath, code }, onFailure) => persist(() => post(openPath, code ? { code } : {}), onFailure);

/**
 * Keep a finish whose run the server has yet to open. A later page opens one for it.
 * @param {{openPath: string, code: string | null}} where @param {import("./contract.js").Entry[]} moves
 * @returns {() => void} to call once this page has the run after all
 */
export function keepUnopened({ openPath, code }, moves) {
  const key = `${KIND}unopened-${Date.now()}`;
  remember(key, { moves, where: { openPath, code }, player: document.body.dataset.player });
  return () => forget(key);
}

/**
 * @param {{runId: string, openedAt: number, moves: import("./contract.js").Entry[]}} finish `openedAt` is by `Date.now()`
 * @param {() => void} [onFailure]
 */
export async function sendFinish(finish, onFailure) {
  const { runId, openedAt, moves } = finish;
  remember(KIND + runId, finish);
  // If the run was opened after play began, an honest log would seem to come from the future.
  const lastMs = moves.at(-1)?.[0] ?? 0;
  const early = Math.min(lastMs, openedAt + lastMs - ALLOWANCE_MS - Date.now());
  if (early > 0) await pause(early);
  try {
    const result = await persist(() => post(`runs/${runId}/finish/`, { moves }), onFailure);
    for (const kind of [KIND, "log:", "notes:"]) forget(kind + runId);
    return result;
  } catch (error) {
    if (!needsOwner(error)) forget(KIND + runId);
    throw error;
  }
}

async function sendKept(key) {
  const kept = recall(key);
  if (kept.runId) return sendFinish(kept);
  if (kept.player !== document.body.dataset.player) return null;
  const { id } = await openRun(kept.where);
  forget(key);
  return sendFinish({ runId: id, openedAt: Date.now(), moves: kept.moves });
}

/** Send what earlier pages could not, and drop whatever has expired. @returns {Promise<any[]>} */
export async function sendKeptFinishes() {
  for (const key of keys()) if (recall(key) === null) forget(key);
  const sent = await Promise.allSettled(keys().filter((key) => key.startsWith(KIND)).map(sendKept));
  return sent.map(({ value }) => value).filter(Boolean);
}
