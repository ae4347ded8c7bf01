// The book builder: saving a step when it is left, offering only the sizes that a printer has,
// sending a cover's picture, and leafing by keyboard.

import { reduced } from "./cover_picture.js";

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
  if (offered.some((input) => input.checked)) return;
  // A booklet falls back on A4, and a paperback on the largest trim.
  const fallback = offered.at(destination === "booklet" ? 0 : -1);
  if (fallback) fallback.checked = true;
}

/** Scrolls only the list, so that the open book stays where it is. */
function showCurrentPart() {
  const part = builder.querySelector(".book-marks [aria-current]");
  const list = part?.parentElement;
  if (list && part instanceof HTMLElement) list.scrollTop = part.offsetTop - list.clientHeight / 2;
}

/** The field holds a file only while it is sent, so a refused one blocks nothing afterwards. */
async function sendPicture(/** @type {HTMLInputElement} */ field) {
  const [chosen] = field.files ?? [];
  if (!chosen) return;
  field.value = "";
  const files = new DataTransfer();
  files.items.add(await reduced(chosen, Number(field.dataset.mostBytes)));
  field.files = files.files;
  saveAndGo(location.pathname);
  field.files = new DataTransfer().files;
}

form?.addEventListener("input", () => {
  hasChanges = true;
});

form?.addEventListener("change", ({ target }) => {
  if (!(target instanceof Element)) return;
  // Painting a shape sends no `input`.
  hasChanges = true;
  offerPapers();
  if (target instanceof HTMLInputElement && target.id === "own-picture") sendPicture(target);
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

// On a phone, a refusal appears far below the link or the field that sent the form.
document.getElementById("order-problem")?.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target instanceof Element) target.scrollIntoView({ block: "nearest" });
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

builder.addEventListener("input", ({ target }) => {
  const shown = document.querySelector("#place-shown > span");
  if (shown && target instanceof HTMLInputElement && target.id === "place") {
    shown.textContent = target.value;
  }
});

// The button that was pressed may have gone with its chapter, or with the page that it uncovered.
builder.addEventListener("htmx:afterSettle", (event) => {
  const { requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (!requestConfig.elt.matches("button, a") || document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */ (builder.querySelector("#chapters, #later"))?.focus({
    preventScroll: true,
  });
});

// A reload opens the book where it was, and a screen reader hears where that is.
builder.addEventListener("htmx:afterSettle", () => {
  const place = /** @type {HTMLInputElement | null} */ (document.getElementById("place"));
  const news = document.getElementById("desk-news");
  if (!place || !news) return;
  history.replaceState(null, "", `?page=${place.value}`);
  news.textContent = document.getElementById("where")?.textContent ?? "";
  showCurrentPart();
});

offerPapers();
showCurrentPart();
// Without a level, it is the size that says how hard a chapter is.
if (!form?.querySelector("[name=level]:checked")) {
  form?.querySelector("[name=width]")?.closest("details")?.setAttribute("open", "");
}
