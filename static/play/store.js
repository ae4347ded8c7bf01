// What this browser remembers. Storage may be full or switched off, and the game must go on.

const PREFIX = "mazesite:";
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** @param {string} key @param {any} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ value, at: Date.now() }));
  } catch {
    // Only the chance to resume after a reload is lost.
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    const kept = JSON.parse(localStorage.getItem(PREFIX + key));
    return kept && Date.now() - kept.at < LIFETIME_MS ? kept.value : null;
  } catch {
    return null;
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // There is no storage, so there is nothing to forget.
  }
}

/** @returns {string[]} */
export function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
