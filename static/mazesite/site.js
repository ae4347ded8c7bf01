// What every page does: htmx set-up, and the `data-copy` and `data-confirm` attributes.

import { gettext } from "../i18n/gettext.js";
import { copy } from "./clipboard.js";
import { csrfToken } from "./http.js";
import { ask, fadeNotices, notify } from "./notices.js";
import "./presses.js";
import "./refreshes.js";

const SIGN_IN_PATH = "/accounts/login/";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = csrfToken();
  // A form's own token goes stale when the player signs in on another tab.
  detail.formData.delete("csrfmiddlewaretoken");
});

// A refused form comes back as a fragment with its errors. A whole error page must not be swapped in.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { status, responseText, responseURL } = detail.xhr;
  if (new URL(responseURL, location.href).pathname === SIGN_IN_PATH) {
    detail.shouldSwap = false;
    return notify(gettext("You are no longer signed in. Sign in again to carry on."), "warning");
  }
  if (status < 400) return;
  if (status < 500 && !/^\s*(<!doctype|\{)/i.test(responseText)) {
    Object.assign(detail, { shouldSwap: true, isError: false });
  } else if (!isBackground(detail)) {
    notify(gettext("That did not work. Reload the page and try again."), "error");
  }
});

document.addEventListener("htmx:sendError", ({ detail }) => {
  if (!isBackground(detail)) notify(gettext("The server could not be reached. Check your connection."), "error");
});

/** A poll that fails is tried again, and is no reason to interrupt a game. */
function isBackground(/** @type {{requestConfig: {triggeringEvent?: Event}}} */ detail) {
  return !detail.requestConfig.triggeringEvent?.isTrusted;
}

document.addEventListener("htmx:confirm", async (event) => {
  const { question, issueRequest, elt } = event.detail;
  if (!question) return;
  event.preventDefault();
  if (await ask(question, elt.dataset.confirmAction)) issueRequest(true);
});

const confirmed = new WeakSet();

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const { submitter } = event;
  const { confirm, confirmAction } = { ...form.dataset, ...submitter?.dataset };
  if (!confirm || confirmed.delete(form)) return;
  event.preventDefault();
  if (await ask(confirm, confirmAction)) {
    confirmed.add(form);
    form.requestSubmit(submitter);
  }
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const text = target.closest("[data-copy]")?.getAttribute("data-copy");
  if (text) copy(text);
  target.closest("#alerts .notice")?.remove();
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);

  // The address changes as puzzles are swapped, so where to come back to is settled last.
  const link = target.closest("a[data-return-here]");
  if (link) link.search = new URLSearchParams({ next: location.pathname + location.search });
});

document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// Its address changes with the release and the language, and each change brings a new offline page.
const worker = new URL(`service_worker.js?language=${document.documentElement.lang}`, import.meta.url);
// A browser that refuses it, as in a private window, loses only that page.
navigator.serviceWorker?.register(worker, { scope: "/" }).catch(() => {});

fadeNotices();
