// The form that prints one puzzle: it asks before a reveal, and offers the local paper.

import { gettext } from "../i18n/gettext.js";
import { csrfToken } from "../mazesite/http.js";

const WARNING = gettext("This counts as seeing the solution: unless you have already finished this puzzle unaided, your runs of it will not rank.");
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/i;

/** @param {Event} event */
function prepare(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[data-print-form]")) return;
  const { answers, csrfmiddlewaretoken } = /** @type {any} */ (form.elements);
  csrfmiddlewaretoken.value = csrfToken() || csrfmiddlewaretoken.value;
  form.dataset.confirm = answers.checked || form.querySelector("[data-sheet-reveals]") ? WARNING : "";
}

/** @param {ParentNode} root */
function choosePaper(root) {
  if (!LETTER_COUNTRIES.test(navigator.language)) return;
  for (const input of root.querySelectorAll("[data-print-form] [value=letter]")) input.checked = true;
}

// While capturing, so that the site's own listener finds `data-confirm` in place.
document.addEventListener("submit", prepare, { capture: true });
document.addEventListener("htmx:load", ({ target }) => choosePaper(/** @type {Element} */ (target)));
choosePaper(document);
