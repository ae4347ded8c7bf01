// The device's share sheet, where it has one.

import { copy } from "../../mazesite/clipboard.js";

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-share]"))) {
  const { share: url, shareText: text } = button.dataset;
  button.hidden = !navigator.share;
  button.addEventListener("click", () => {
    navigator.share({ text, url }).catch((error) => error.name === "AbortError" || copy(url));
  });
}
