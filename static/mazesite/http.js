// Requests to the site's own API.

/** A request that the server refused (`status` from 400) or never answered (`status` 0). */
export class RequestError extends Error {
  /** @param {number} status @param {{code?: string, detail?: string}} body */
  constructor(status, body) {
    super(body.detail ?? "The server could not be reached. Check your connection.");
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

/** @param {string} path under /api/v1/ @param {RequestInit} [init] @returns {Promise<any>} */
async function request(path, init) {
  let response;
  let body = {};
  try {
    response = await fetch(`/api/v1/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.headers.get("Content-Type")?.includes("json")) body = await response.json();
  } catch {
    throw new RequestError(0, {});
  }
  if (!response.ok) throw new RequestError(response.status, body);
  return body;
}

/** @param {string} path */
export const get = (path) => request(path);

/** @param {string} path @param {object} [body] */
export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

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
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
