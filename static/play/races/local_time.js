// Rewrites each `data-local-time` from UTC into the reader's own time zone.

import { locale } from "../../i18n/gettext.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  clock: { hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  full: { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
};

// English is read in many countries, and the browser knows which one's dates its reader expects.
const LOCALE =
  locale === "en-GB" && navigator.language.startsWith("en") ? navigator.language : locale;

function localise() {
  for (const element of document.querySelectorAll("[data-local-time]")) {
    const moment = new Date(element.getAttribute("data-local-time") ?? "");
    const style = element.getAttribute("data-style") ?? "full";
    const isFar = style === "full" && moment.getFullYear() !== new Date().getFullYear();
    element.textContent = moment.toLocaleString(LOCALE, {
      ...STYLES[style],
      year: isFar ? "numeric" : undefined,
    });
  }
}

document.addEventListener("htmx:afterSwap", localise);
localise();
