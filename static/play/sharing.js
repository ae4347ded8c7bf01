// Sends a result's text and picture through the device's own share sheet.

import { copy } from "../mazesite/clipboard.js";

/** @param {HTMLElement} sharing */
export function offerShareSheet(sharing) {
  const button = /** @type {HTMLButtonElement} */ (sharing.querySelector("[data-send]"));
  const { send: text = "", picture = "" } = button.dataset;
  /** @type {File[]} */
  let files = [];

  // Safari opens the sheet only straight from a press, so the picture is fetched beforehand.
  const fetchPicture = async () => {
    const response = await fetch(picture);
    if (!response.ok) return;
    files = [new File([await response.blob()], "mazesite.png", { type: "image/png" })];
  };
  // Without its picture, the text still goes.
  sharing.addEventListener("toggle", () => fetchPicture().catch(() => {}), { once: true });

  button.hidden = false;
  button.addEventListener("click", () => {
    const message = navigator.canShare?.({ files }) ? { text, files } : { text };
    navigator.share(message).catch((error) => {
      if (error.name !== "AbortError") copy(text);
    });
  });
}
