// Parts of a page that htmx fetches again by themselves, such as boards and order cards.
// A refresh waits while the tab is hidden or the part is in use, leaves an unchanged part alone,
// and keeps the focus.

const RETRY_MS = 200;
/** On a touch screen, the click can come this long after the finger lifts. */
const CLICK_DELAY_MS = 350;
/** How long a sent form may take to bring the next page. One that downloads a file never does. */
const LEAVING_MS = 10_000;
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
const TYPING = "textarea, select, input:not([readonly], [type=checkbox], [type=radio])";

/** How to refresh each part. @type {WeakMap<Element, () => void>} */
const senders = new WeakMap();
/** Parts that have missed a refresh. @type {Set<Element>} */
const overdue = new Set();
/** What a pointer or the space bar is pressing. @type {{on: Node, until: number} | null} */
let press = null;
let retry = 0;
let leavingUntil = 0;

/** @param {{elt: Element, verb: string, triggeringEvent?: Event}} request */
function isRefresh({ elt, verb, triggeringEvent: cause }) {
  const isByUser = cause?.isTrusted || cause instanceof UIEvent;
  return verb === "get" && elt.hasAttribute("hx-trigger") && !isByUser;
}

/** Replacing it now would lose a press, its answer, its "Are you sure?" or some typing. */
function isInUse(/** @type {Element} */ part) {
  const focused = document.activeElement;
  return Boolean(
    (press && performance.now() < press.until && part.contains(press.on)) ||
      part.querySelector(".htmx-request") ||
      document.querySelector("#confirm[open]") ||
      (part.contains(focused) && focused?.matches(TYPING)),
  );
}

/** @param {Element} part */
function putOff(part) {
  overdue.add(part);
  clearTimeout(retry);
  retry = setTimeout(catchUp, RETRY_MS);
}

function catchUp() {
  if (document.hidden) return;
  for (const part of [...overdue]) {
    overdue.delete(part);
    if (!part.isConnected) continue;
    if (isInUse(part) || part.matches(".htmx-request")) putOff(part);
    else senders.get(part)?.();
  }
}

/** Markup without what differs between two copies that say the same. */
function essence(/** @type {Element} */ element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  for (const node of [copy, ...copy.querySelectorAll("*")]) {
    node.classList.remove("htmx-request", "htmx-added", "htmx-settling");
    if (node.classList.length === 0) node.removeAttribute("class");
    if (node.matches("[name=csrfmiddlewaretoken], [name=press-id]")) node.remove();
    if (node.matches("details")) node.removeAttribute("open");
    if (node.matches("time[data-left-ms]")) node.replaceWith(node.getAttribute("datetime") ?? "");
  }
  copy.removeAttribute("tabindex");
  return copy.outerHTML;
}

/** @param {Element} part @param {string} html */
function isUnchanged(part, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  return content.children.length === 1 && essence(content.children[0]) === essence(part);
}

/** What a control is known by, from one copy of a part to the next. */
function nameOf(/** @type {Element} */ control) {
  const marks = ["href", "formaction", "name"].map((name) => control.getAttribute(name));
  return control.id || JSON.stringify([control.tagName, marks, control.textContent?.trim()]);
}

/** Note the focus and what is unfolded. @returns {() => void} puts them into the new copy */
function notePlace(/** @type {Element} */ part) {
  const unfolded = [...part.querySelectorAll("details[open] > summary")].map(nameOf);
  const active = document.activeElement;
  const focused = active && part.contains(active) ? nameOf(active) : null;
  return () => {
    const fresh = document.getElementById(part.id);
    if (!fresh) return;
    for (const summary of fresh.querySelectorAll("details > summary")) {
      if (unfolded.includes(nameOf(summary))) summary.parentElement?.setAttribute("open", "");
    }
    if (focused === null || fresh.contains(document.activeElement)) return;
    // If the control has gone, the next Tab still starts from here and not from the page's top.
    const twin = [...fresh.querySelectorAll(CONTROLS)].find((each) => nameOf(each) === focused);
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (fresh.contains(document.activeElement)) return;
    fresh.tabIndex = -1;
    fresh.focus({ preventScroll: true });
  };
}

document.addEventListener("htmx:confirm", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (!isRefresh(detail)) return;
  const part = detail.elt;
  senders.set(part, detail.issueRequest);
  // On a slow network, each tick would otherwise cut off the one before.
  const isAlreadyAsking = part.matches(".htmx-request") && !detail.triggeringEvent;
  if (isAlreadyAsking) return event.preventDefault();
  if (!document.hidden && !isInUse(part)) return;
  event.preventDefault();
  putOff(part);
});

window.addEventListener("submit", ({ defaultPrevented, target }) => {
  const isDialogs = target instanceof HTMLFormElement && target.method === "dialog";
  if (!defaultPrevented && !isDialogs) leavingUntil = performance.now() + LEAVING_MS;
});

// A refresh that finds its subject deleted reloads the page, which would cut off Delete's answer.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
  const reloads = isRefresh(requestConfig) && xhr.getResponseHeader("HX-Refresh");
  if (reloads && performance.now() < leavingUntil) event.preventDefault();
});

// On the window, so that it has the last word on whether to swap.
window.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  const { elt } = detail.requestConfig;
  if (!detail.shouldSwap || !isRefresh(detail.requestConfig)) return;
  // A refusal, such as "too many requests", is no reason to interrupt whoever did not ask.
  if (detail.xhr.status >= 400 || isUnchanged(detail.target, detail.serverResponse)) {
    detail.shouldSwap = false;
  } else if (isInUse(detail.target)) {
    detail.shouldSwap = false;
    putOff(elt);
  } else {
    queueMicrotask(notePlace(detail.target));
  }
});

/** @param {Event} event */
function beginPress({ target }) {
  if (target instanceof Node) press = { on: target, until: Number.POSITIVE_INFINITY };
}

function endPress() {
  if (press) press.until = Math.min(press.until, performance.now() + CLICK_DELAY_MS);
}

const CAPTURE = { capture: true };
window.addEventListener("pointerdown", beginPress, CAPTURE);
window.addEventListener("keydown", (event) => event.key === " " && beginPress(event), CAPTURE);
for (const name of ["pointerup", "pointercancel", "keyup", "contextmenu"]) {
  window.addEventListener(name, endPress, CAPTURE);
}
window.addEventListener("blur", endPress);
document.addEventListener("visibilitychange", catchUp);
