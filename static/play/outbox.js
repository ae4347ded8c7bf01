// A finish is kept in this browser until the server has answered it.

import { persist, post } from "../mazesite/http.js";
import { forget, keys, recall, remember } from "./store.js";

const KIND = "finish:";

/** The sign-in has lapsed, or someone else is now signed in: the run's owner may yet come back. */
export const needsOwner = (error) => [401, 403, 404].includes(error.status);

/**
 * @param {string} runId @param {import("./contract.js").Entry[]} moves
 * @param {{onFailure?: () => void, after?: Promise<any>}} [options]
 */
export async function sendFinish(runId, moves, { onFailure, after } = {}) {
  remember(KIND + runId, moves);
  await after;
  try {
    const result = await persist(() => post(`runs/${runId}/finish/`, { moves }), onFailure);
    for (const kind of [KIND, "log:", "notes:"]) forget(kind + runId);
    return result;
  } catch (error) {
    if (!needsOwner(error)) forget(KIND + runId);
    throw error;
  }
}

/** Send what earlier pages could not, and drop whatever has expired. @returns {Promise<any[]>} */
export async function sendKeptFinishes() {
  for (const key of keys()) if (recall(key) === null) forget(key);
  const kept = keys().filter((key) => key.startsWith(KIND));
  const sent = await Promise.allSettled(kept.map((key) => sendFinish(key.slice(KIND.length), recall(key))));
  return sent.filter(({ status }) => status === "fulfilled").map(({ value }) => value);
}
