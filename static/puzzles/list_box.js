// Puts a chosen file's text into its box at once. The form keeps no file, so the box alone counts,
// and changing the file on disk cannot spoil a later request.

import { gettext } from "../i18n/gettext.js";
import { csrfToken } from "../mazesite/http.js";

const MAX_FILE_BYTES = 6_000_000;
const TIMEOUT_MS = 120_000;

/** @typedef {{text: string, problem: string, notes: string}} Answer */

/** @type {WeakMap<Element, Promise<boolean>>} each box's last filling, and whether it worked */
const fillings = new WeakMap();
/** @type {WeakMap<Element, string>} what each box held before a file replaced it */
const replaced = new WeakMap();

/** @param {Element} box */
function partsOf(box) {
  return {
    area: /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea")),
    notes: /** @type {HTMLElement} */ (box.querySelector(".list-box-notes")),
    undo: /** @type {HTMLButtonElement} */ (box.querySelector(".list-box-undo")),
  };
}

/** As if it had been typed, so that previews follow. @param {Element} box @param {string} text */
function type(box, text) {
  const { area } = partsOf(box);
  area.value = text;
  area.scrollTop = 0;
  for (const name of ["input", "change"]) area.dispatchEvent(new Event(name, { bubbles: true }));
}

/** @param {Element} box @param {string} problem */
function complain(box, problem) {
  const { notes } = partsOf(box);
  const notice = Object.assign(document.createElement("p"), {
    className: "notice error",
    textContent: problem,
  });
  notes.querySelector(".error")?.remove();
  notes.prepend(notice);
}

/** @param {Element} box @param {FormData} body @returns {Promise<Answer>} */
async function send(box, body) {
  body.set("list-box", partsOf(box).area.name);
  const response = await fetch(box.getAttribute("data-list-box") ?? "", {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken() },
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error(gettext("The server could not be reached. Check your connection."));
  });
  if ([429, 503].includes(response.status))
    throw new Error(gettext("The site is busy. Try again in a moment."));
  if (!response.ok) throw new Error(gettext("That did not work. Reload the page and try again."));
  const answer = await response.json();
  if (answer.problem) throw new Error(answer.problem);
  return answer;
}

/** @param {Element} box @param {File} file */
async function upload(box, file) {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(
      gettext("The file is over %(megabytes)s MB.", { megabytes: MAX_FILE_BYTES / 1e6 }),
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(gettext("This file could not be opened. Choose it again."));
  });
  const body = new FormData();
  body.set("file", new Blob([bytes]), file.name);
  const answer = await send(box, body);
  const { area, undo } = partsOf(box);
  replaced.set(box, area.value);
  undo.hidden = !area.value.trim() || area.value === answer.text;
  return answer;
}

/** @param {Element} box @param {string} encoding */
function reread(box, encoding) {
  const { area, notes } = partsOf(box);
  const body = new FormData();
  body.set(area.name, area.value);
  body.set(`${area.name}-encoding`, encoding);
  body.set(`${area.name}-read-as`, notes.querySelector("input")?.value ?? "");
  return send(box, body);
}

/** @param {Element} box @param {() => Promise<Answer>} ask @returns {Promise<boolean>} */
async function fill(box, ask) {
  await fillings.get(box);
  const { area, notes } = partsOf(box);
  box.setAttribute("aria-busy", "true");
  area.readOnly = true;
  try {
    const answer = await ask();
    const hadFocus = notes.contains(document.activeElement);
    notes.innerHTML = answer.notes;
    if (hadFocus) notes.querySelector("select")?.focus();
    type(box, answer.text);
    return true;
  } catch (error) {
    const select = notes.querySelector("select");
    if (select) select.value = notes.querySelector("input")?.value ?? "";
    complain(box, /** @type {Error} */ (error).message);
    return false;
  } finally {
    box.removeAttribute("aria-busy");
    area.readOnly = false;
  }
}

/** The rest of the form hears only of the new text. @param {Event} event */
function onChoice(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  const box = control.closest("[data-list-box]");
  if (!box || !control.matches("[type=file], select")) return;
  event.stopPropagation();
  if (event.type !== "change") return;
  const { files, value } = control;
  const [file] = files ?? [];
  if (files) control.value = "";
  if (files && !file) return;
  const ask = () => (file ? upload(box, file) : reread(box, value));
  fillings.set(box, fill(box, ask));
}

/** A form that is sent while a file is on its way waits for it. @param {SubmitEvent} event */
async function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const box = form.querySelector("[data-list-box][aria-busy]");
  if (!box) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (await fillings.get(box)) form.requestSubmit(event.submitter);
}

/** @param {Event} event */
function onUndo(event) {
  const box = /** @type {Element} */ (event.target)
    .closest(".list-box-undo")
    ?.closest("[data-list-box]");
  if (!box) return;
  const { area, notes, undo } = partsOf(box);
  notes.replaceChildren();
  undo.hidden = true;
  type(box, replaced.get(box) ?? "");
  area.focus();
}

window.addEventListener("input", onChoice, { capture: true });
window.addEventListener("change", onChoice, { capture: true });
window.addEventListener("submit", onSubmit, { capture: true });
window.addEventListener("click", onUndo);
