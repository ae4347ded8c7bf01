// Keeps the inbox badge true, and shows an invitation to a room as it arrives.

import { localNumber } from "../i18n/gettext.js";

/** @typedef {{unread: number, latest: {id: number, text: string, url: string} | null}} Inbox */

const SHOWN_KEY = "mazesite:invitation-shown";

/** @param {Inbox} inbox */
export function showInbox({ unread, latest }) {
  for (const badge of document.querySelectorAll("[data-unread]")) {
    badge.toggleAttribute("hidden", unread === 0);
    const count = badge.querySelector("[data-count]");
    if (count) count.textContent = localNumber(unread);
  }
  if (latest?.url.startsWith("/rooms/") && latest.url !== location.pathname) invite(latest);
}

/** @param {NonNullable<Inbox["latest"]>} notice */
function invite({ id, text, url }) {
  if (wasShown(String(id))) return;
  const line = Object.assign(document.createElement("p"), { className: "notice" });
  line.append(Object.assign(document.createElement("a"), { href: url, textContent: text }));
  document.getElementById("alerts")?.replaceChildren(line);
}

/** @param {string} id */
function wasShown(id) {
  try {
    const shown = sessionStorage.getItem(SHOWN_KEY);
    sessionStorage.setItem(SHOWN_KEY, id);
    return shown === id;
  } catch {
    return false;
  }
}
