// A name, a picture or a painting, shown as the cells that it will become.

import { gettext } from "../../i18n/gettext.js";
import { csrfToken } from "../../mazesite/http.js";
import { setUpEasel } from "./easel.js";

const TYPING_MS = 300;
const SENT = ["shape_text", "painted", "threshold", "invert", "grid", "level", "width", "height"];

export class OwnShape {
  #request = new AbortController();
  #timer = 0;
  /** What the cells on show were made from. */
  #shown = "";
  /** Whether the file must be read again. If not, its outline is sent in its place. */
  #isUnread = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLInputElement} */ (root.querySelector(selector));
    this.root = root;
    this.own = part("[name=own]");
    this.cells = part("[data-cells]");
    this.file = part("[type=file]");
    this.outline = part("[data-panel=picture] [name=painted]");
    // The form sends the outline that the player has seen, and never the picture.
    this.file.removeAttribute("name");
    const readAgain = (/** @type {Event} */ { target }) => {
      if (target === this.outline) return;
      part("[data-tuning]").hidden = !this.file.files?.length;
      this.outline.value = "";
      this.#isUnread = true;
      this.#shown = "";
    };
    part("[data-panel=picture]").addEventListener("change", readAgain);
    if (this.file.files?.length) this.file.dispatchEvent(new Event("change", { bubbles: true }));
    root.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.show(), TYPING_MS);
    });
    setUpEasel(part("[data-panel=painted]"));
  }

  async show() {
    const body = this.#fields();
    const asked = `${this.own.value} ${new URLSearchParams(/** @type {any} */ (body))}`;
    if (asked === this.#shown) return;
    this.#shown = asked;
    this.#request.abort();
    this.#request = new AbortController();
    this.cells.removeAttribute("aria-busy");
    const file = this.own.value === "picture" && this.#isUnread && this.file.files?.[0];
    if (file && file.size > Number(this.file.dataset.mostBytes))
      return this.#say(this.file.dataset.tooLarge ?? "");
    if (file) body.set("picture", file);
    else if (!body.get("shape_text") && !body.get("painted")) return this.cells.replaceChildren();
    if (!(await this.#fetchCells(body)) || !file) return;
    this.outline.value = this.cells.firstElementChild?.getAttribute("data-painted") ?? "";
    this.#isUnread = false;
    this.outline.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #fields() {
    const [all, sent] = [new FormData(this.own.form ?? undefined), new FormData()];
    for (const name of SENT)
      sent.set(name, all.getAll(name).find((value) => value !== "circle") ?? "");
    return sent;
  }

  /** @param {FormData} body */
  async #fetchCells(body) {
    const { signal } = this.#request;
    this.cells.setAttribute("aria-busy", "true");
    const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() }, body, signal };
    const html = await fetch(this.root.dataset.preview ?? "", request)
      .then((answer) => answer.text())
      .catch(() => "");
    if (signal.aborted) return false;
    this.cells.removeAttribute("aria-busy");
    // Anything else is a whole error page.
    if (html.trimStart().startsWith("<div data-painted")) {
      this.cells.innerHTML = html;
      return true;
    }
    this.#shown = "";
    this.#say(gettext("The cells could not be shown. Try again in a moment."));
    return false;
  }

  /** @param {string} textContent */
  #say(textContent) {
    this.cells.replaceChildren(
      Object.assign(document.createElement("div"), {
        className: "notice warning small",
        textContent,
      }),
    );
  }
}
