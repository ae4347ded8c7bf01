// The book builder: saving a step when it is left, offering only the sizes that a printer has,
// and leafing by keyboard.

export {};

const builder = /** @type {HTMLElement} */ (document.querySelector("[data-builder]"));
const form = /** @type {HTMLFormElement | null} */ (document.getElementById("order"));
/** @type {Record<string, string>} */
const LEAFING_KEYS = { ArrowLeft: "earlier", ArrowRight: "later" };
let hasChanges = false;

/** @param {string} address Where to go once the form is saved. */
function saveAndGo(address) {
  const next = /** @type {HTMLInputElement} */ (form?.elements.namedItem("next"));
  next.value = address;
  form?.requestSubmit();
  next.value = "";
}

function offerPapers() {
  const chosen = builder.querySelector("[name=order-destination]:checked");
  const destination = chosen?.getAttribute("value") ?? "";
  const offered = [];
  for (const tile of builder.querySelectorAll("[data-destinations]")) {
    const isOffered = tile.getAttribute("data-destinations")?.split(" ").includes(destination);
    tile.toggleAttribute("hidden", !isOffered);
    if (isOffered) offered.push(...tile.querySelectorAll("input"));
  }
  if (offered.length && !offered.some((input) => input.checked)) offered[0].checked = true;
}

form?.addEventListener("input", () => {
  hasChanges = true;
});

form?.addEventListener("change", ({ target }) => {
  if (!(target instanceof Element)) return;
  offerPapers();
  if (target.matches("[data-saves-at-once]")) saveAndGo(location.pathname);
  // A level replaces the sizes, and one that was left at the ramp's end would undo it.
  if (target.matches("[name=level], [name=last_level]")) {
    for (const size of form.querySelectorAll("input[type=number][name^=last_]")) {
      Object.assign(size, { value: "" });
    }
  }
});

form?.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = /** @type {CustomEvent} */ (event).detail;
  if (xhr.getResponseHeader("HX-Redirect")) hasChanges = false;
});

builder.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || !hasChanges || opensElsewhere) return;
  if (link.matches("[data-discards]")) hasChanges = false;
  else if (link.pathname.startsWith(builder.dataset.builder ?? "")) {
    event.preventDefault();
    saveAndGo(link.pathname + link.search);
  }
});

window.addEventListener("beforeunload", (event) => {
  if (hasChanges) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  const link = isPlain && document.getElementById(LEAFING_KEYS[event.key]);
  if (!link || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  link.click();
});

// A reload opens the book where it was, and a screen reader hears where that is.
builder.addEventListener("htmx:afterSettle", () => {
  const place = /** @type {HTMLInputElement | null} */ (document.getElementById("place"));
  const news = document.getElementById("desk-news");
  if (!place || !news) return;
  history.replaceState(null, "", `?page=${place.value}`);
  news.textContent = document.getElementById("where")?.textContent ?? "";
});

offerPapers();
// Without a level, it is the size that says how hard a chapter is.
if (!form?.querySelector("[name=level]:checked")) {
  form?.querySelector("[name=width]")?.closest("details")?.setAttribute("open", "");
}
