// One press, one effect. A second click is dropped here where that is certain, and every form
// carries an id, by which the server (mazesite/middleware/presses.py) knows any that get through.

const ID_FIELD = "press-id";
const ID_HEADER = "X-Press-Id";
/** A page is not told when a plain form is answered, and a download leaves it open for more. */
const REPEAT_MS = 1000;

/** @type {WeakMap<Element, {values: string, at: number}>} */
let lastSent = new WeakMap();
/** The ids of htmx requests whose outcome is not known yet. @type {WeakMap<Element, string>} */
let openIds = new WeakMap();
let pageId = newId();

/** `crypto.randomUUID` is missing on plain http. */
function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
function methodOf(form, button) {
  if (form.hasAttribute("hx-post")) return "post";
  // The API reference sends its forms by script, with the method in `data-method`.
  const own = form.getAttribute("method") ?? form.dataset.method;
  return (button?.getAttribute("formmethod") ?? own ?? "get").toLowerCase();
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function valuesOf(form, button) {
  const fields = [...new FormData(form)]
    .filter(([name]) => name !== ID_FIELD)
    .map(([name, value]) => [name, value instanceof File ? [value.name, value.size] : value]);
  const choice = ["name", "value", "formaction"].map((name) => button?.getAttribute(name));
  return JSON.stringify([fields, choice]);
}

/** @param {SubmitEvent} event */
function noteSent({ target, submitter }) {
  if (!(target instanceof HTMLFormElement)) return;
  lastSent.set(target, { values: valuesOf(target, submitter), at: performance.now() });
}

/** @param {HTMLButtonElement} button */
function changesSomething(button) {
  if (button.hasAttribute("hx-post")) return true;
  return button.type === "submit" && button.form && methodOf(button.form, button) !== "get";
}

// A quick answer can put another button under the pointer before a double click's second half.
window.addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !changesSomething(button)) return;
    if (event.detail > 1 || button.matches("[hx-post].htmx-request")) drop(event);
  },
  { capture: true },
);

window.addEventListener(
  "submit",
  (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const last = lastSent.get(form);
    if (last?.values !== valuesOf(form, event.submitter)) return;
    if (form.matches(".htmx-request") || performance.now() - last.at < REPEAT_MS) drop(event);
  },
  { capture: true },
);

// Last of all listeners, so that a form that first asks "Are you sure?" does not count as sent.
window.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || methodOf(form, event.submitter) !== "post") return;
  noteSent(event);
  const field = Object.assign(document.createElement("input"), { type: "hidden", name: ID_FIELD });
  field.value = pageId;
  form.querySelector(`[name="${ID_FIELD}"]`)?.remove();
  form.append(field);
});

document.addEventListener("htmx:configRequest", (event) => {
  const { elt, verb, headers, triggeringEvent } = /** @type {CustomEvent} */ (event).detail;
  if (verb !== "post") return;
  if (triggeringEvent instanceof SubmitEvent) noteSent(triggeringEvent);
  if (!openIds.has(elt)) openIds.set(elt, newId());
  headers[ID_HEADER] = openIds.get(elt);
});

// The id stays if the answer was lost, and while the browser is on its way to another page.
document.addEventListener("htmx:afterRequest", (event) => {
  const { requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  const isAnswered = xhr.status > 0 && xhr.status < 500;
  const isLeaving = xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh");
  if (isAnswered && !isLeaving) openIds.delete(requestConfig.elt);
});

// Whoever comes Back to a page and presses again means it.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  pageId = newId();
  lastSent = new WeakMap();
  openIds = new WeakMap();
  for (const left of document.querySelectorAll(".htmx-request")) {
    left.classList.remove("htmx-request");
  }
});
