// Requests to the site's own API.

import { gettext } from "../i18n/gettext.js";

/** A request that the server refused (`status` from 400) or never answered (`status` 0). */
export class RequestError extends Error {
  /** @param {number} status @param {{code?: string, detail?: string}} body */
  constructor(status, body) {
    super(body.detail ?? gettext("The server could not be reached. Check your connection."));
    this.status = status;
    this.code = body.code;
    this.body = body;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

const TIMEOUT_MS = 30_000;

/** Read each time, because signing in on another tab changes it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

/** @param {string} method @param {string} path under /api/v1/ @returns {Promise<any>} */
async function request(method, path, fields, timeoutMs = TIMEOUT_MS) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  const init = { method, headers, body: JSON.stringify(fields), signal: AbortSignal.timeout(timeoutMs) };
  let response;
  let body = {};
  try {
    response = await fetch(`/api/v1/${path}`, init);
    if (response.headers.get("Content-Type")?.includes("json")) body = await response.json();
  } catch {
    throw new RequestError(0, {});
  }
  if (!response.ok) throw new RequestError(response.status, body);
  return body;
}

/** @param {string} path @param {object} [fields] @param {number} [timeoutMs] */
export const post = (path, fields = {}, timeoutMs) => request("POST", path, fields, timeoutMs);

/** @param {string} path */
export const remove = (path) => request("DELETE", path);

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Repeat a request that is safe to repeat until the server answers it.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(error: RequestError) => void} [onFailure] may throw to give up
 * @returns {Promise<T>}
 */
export async function persist(attempt, onFailure) {
  for (let wait = 250; ; wait = Math.min(wait * 2, 5000)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestError && error.passing)) throw error;
      onFailure?.(error);
      await pause(wait);
    }
  }
}
