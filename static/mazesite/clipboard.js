import { gettext } from "../i18n/gettext.js";
import { notify } from "./notices.js";

/** Copy text. Plain http has no `navigator.clipboard`, so fall back on copying a selection. */
export async function copy(/** @type {string} */ text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelection(text)) return notify(gettext("Copy this by hand: %(text)s", { text }), "error");
  }
  notify(gettext("Copied."), "success");
}

function copySelection(/** @type {string} */ text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "visually-hidden" });
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
