// Input for the hand method. The server works out and draws everything else.

import { neighbour } from "./arrows.js";

const desk = /** @type {HTMLFormElement} */ (document.getElementById("desk"));

// A quick click waits for the answer to the one before, by when its button has been replaced.
desk.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.formData.set("do", detail.triggeringEvent.submitter?.value ?? "");
});

// On a phone, these buttons are a screen below the grid that they change.
desk.addEventListener("htmx:afterSettle", ({ detail }) => {
  const button = detail.requestConfig.triggeringEvent.submitter;
  if (button?.closest(".card")) desk.querySelector(".desk").parentElement.scrollIntoView({ block: "nearest" });
});

desk.addEventListener("keydown", (event) => {
  const cell = /** @type {Element} */ (event.target).id.match(/^cell(\d+)$/)?.[1];
  const next = cell === undefined ? undefined : neighbour(Number(cell), event.key);
  if (next === undefined) return;
  event.preventDefault();
  document.getElementById(`cell${next}`).focus();
});
