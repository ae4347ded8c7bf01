// Telling and asking the player.

import { gettext } from "../i18n/gettext.js";

const SHOWN_MS = 6000;

/** @param {string} text @param {"info" | "success" | "warning" | "error"} [level] */
export function notify(text, level = "info") {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${level}`, textContent: text });
  document.getElementById("alerts").replaceChildren(notice);
  fadeNotices();
}

/** Errors stay until they are clicked; other notices leave by themselves. */
export function fadeNotices() {
  for (const notice of document.querySelectorAll("#alerts .notice:not(.error)")) {
    setTimeout(() => notice.remove(), SHOWN_MS);
  }
}

/** @param {string} question @param {string} [action] the confirming button's label @returns {Promise<boolean>} */
export function ask(question, action = gettext("Continue")) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("confirm"));
  dialog.querySelector("p").textContent = question;
  dialog.querySelector("[value=yes]").textContent = action;
  dialog.returnValue = "no";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
