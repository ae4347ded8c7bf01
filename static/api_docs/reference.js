// "Try it": sends an operation's request and shows the answer.

import { csrfToken } from "../mazesite/http.js";

/** @param {HTMLFormElement} form @returns {Promise<string>} */
async function send(form) {
  const fields = new FormData(form);
  const address = String(fields.get("address"));
  const blank = address.match(/\{\w+\}/);
  if (blank) return `Replace ${blank[0]} in the address first.`;
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  const body = /** @type {string | null} */ (fields.get("body"));
  const response = await fetch(address, { method: form.dataset.method, headers, body });
  return `${response.status} ${response.statusText}\n${await describe(response)}`;
}

/** @param {Response} response */
async function describe(response) {
  const type = response.headers.get("Content-Type");
  if (type?.includes("json")) return JSON.stringify(await response.json(), null, 2);
  const { size } = await response.blob();
  return size ? `${size.toLocaleString("en")} bytes of ${type}` : "";
}

for (const form of document.querySelectorAll(".operation form")) {
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    output.ariaBusy = "true";
    output.value = await send(form).catch(() => "The server could not be reached at that address.");
    output.ariaBusy = null;
  });
}
