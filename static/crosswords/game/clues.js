// The clue above the grid, the Across and Down lists that follow the cursor, and the word bank.

import { gettext, locale, pgettext } from "../../i18n/gettext.js";

/** @param {import("./state.js").Entry} entry */
function wording({ clue, enumeration, in_bank: inBank }) {
  if (inBank) return gettext("From the word bank (%(enumeration)s)", { enumeration });
  return enumeration.includes(",") ? clue : `${clue}\u00a0(${enumeration})`;
}

function nameOf({ number, direction }) {
  return direction === "across" ? gettext("%(number)s across", { number }) : gettext("%(number)s down", { number });
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export class Clues {
  /** @type {Map<import("./state.js").Entry, HTMLElement>} */
  #buttons = new Map();
  #followed = [];

  /** @param {HTMLElement} root @param {import("./state.js").State} state */
  constructor(root, state) {
    Object.assign(this, { root, state });
    const { word_bank: bank, keys, language: lang } = state.view;
    for (const [index, entry] of state.entries.entries()) this.#list(entry, index);
    this.bank = bank.map((word) => element("button", { name: "word", value: word, lang }, word));
    root.querySelector("[data-list=bank]").append(...this.bank.map((button) => element("li", {}, button)));
    root.querySelector(".cw-keys").append(...keys.map((key) => element("button", { name: "key", value: key, lang }, key)));

    const isFillIn = bank.length === state.entries.length;
    for (const list of root.querySelectorAll("[data-list]")) {
      list.closest("section").hidden = !list.children.length || (isFillIn && list.dataset.list !== "bank");
    }
  }

  /** A clue is in its list's language, whatever the page's. */
  #languageOf(entry) {
    return entry.in_bank ? locale : this.state.view.language;
  }

  #list(entry, index) {
    const text = element("bdi", { lang: this.#languageOf(entry) }, wording(entry));
    const button = element("button", { name: "entry", value: index, tabIndex: -1 }, element("b", {}, entry.number), " ", text);
    this.root.querySelector(`[data-list=${entry.direction}]`).append(element("li", {}, button));
    this.#buttons.set(entry, button);
  }

  draw() {
    const { state } = this;
    for (const [entry, button] of this.#buttons) {
      button.ariaCurrent = entry === state.entry ? "true" : null;
      button.classList.toggle("crossing", entry === state.crossing);
      button.classList.toggle("filled", state.isFilled(entry));
    }
    const written = new Set(state.entries.map(({ cells }) => cells.map((cell) => state.letters.get(cell) ?? "?").join("")));
    for (const button of this.bank) button.classList.toggle("used", written.has(button.value.replaceAll(" ", "")));
    this.root.querySelector(".cw-clue b").textContent = nameOf(state.entry);
    Object.assign(this.root.querySelector(".cw-clue bdi"), { textContent: wording(state.entry), lang: this.#languageOf(state.entry) });
    this.#follow([state.crossing, state.entry].filter(Boolean));
  }

  #follow(entries) {
    for (const entry of entries.filter((each) => !this.#followed.includes(each))) {
      const button = this.#buttons.get(entry);
      const list = button.closest("ol");
      list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
    }
    this.#followed = entries;
  }

  /** What a screen reader says of the cursor's place. */
  get spoken() {
    const { entry, cell, letters, wrong } = this.state;
    const letter = (each) => (wrong.has(each) ? gettext("%(letter)s (wrong)", { letter: letters.get(each) }) : (letters.get(each) ?? pgettext("cell", "blank")));
    const place = gettext("Letter %(number)s of %(length)s: %(letter)s", { number: entry.cells.indexOf(cell) + 1, length: entry.cells.length, letter: letter(cell) });
    return { place, entry: `${nameOf(entry)}: ${wording(entry)}. ${entry.cells.map(letter).join(", ")}` };
  }
}
