// Keeps each `data-left-ms` counting down. The figure is the server's, so a wrong device clock cannot matter.

import { ngettext } from "../../i18n/gettext.js";

/** @type {WeakMap<Element, number>} */
const ends = new WeakMap();

function format(/** @type {number} */ ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const nearestHour = Math.round(seconds / 3600);
  const [days, odd] = [Math.floor(nearestHour / 24), nearestHour % 24];
  if (days && odd) return ngettext("%(count)s day %(hours)s h", "%(count)s days %(hours)s h", days, { hours: odd });
  if (days) return ngettext("%(count)s day", "%(count)s days", days);
  const hours = Math.floor(seconds / 3600);
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${hours}:${two(seconds / 60)}:${two(seconds)}`;
}

function tick() {
  for (const element of document.querySelectorAll("[data-left-ms]")) {
    if (!ends.has(element)) ends.set(element, Date.now() + Number(element.getAttribute("data-left-ms")));
    element.textContent = format(ends.get(element) - Date.now());
  }
}

document.addEventListener("htmx:afterSwap", tick);
setInterval(tick, 1000);
tick();
