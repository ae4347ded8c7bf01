// <maze-chooser>: keeps the choices for a new maze consistent, and shows only those that apply.

import "../game/looks.js";

class MazeChooser extends HTMLElement {
  /** Whether the size was typed here, rather than left over from the last maze. */
  #isSized = false;
  /** @type {Promise<import("./own_shape.js").OwnShape> | undefined} */
  #ownShape;

  connectedCallback() {
    this.addEventListener("change", ({ target }) =>
      this.#choose(/** @type {HTMLInputElement} */ (target)),
    );
    this.#showWhatApplies();
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLInputElement[]} */ ([...this.querySelectorAll(selector)]);
  }

  /** @param {string} name */
  #chosen(name) {
    return this.#all(`input[name=${name}]:checked, [name=${name}] :checked`).map(
      ({ value }) => value,
    );
  }

  /** @param {HTMLInputElement} field */
  #choose(field) {
    const sizes = this.#all("[name=width], [name=height]");
    const isTile = field.name === "grid" || field.name === "shape";
    if (isTile) this.#settleTiles(field);
    if (isTile && !this.#isSized && !this.#chosen("level").length)
      this.#all("[value=medium]")[0].click();
    if (field.name === "level") for (const size of sizes) size.value = "";
    if (sizes.includes(field) || field.dataset.fills === "") {
      this.#isSized = true;
      const isWhole = sizes.every((size) => size.value || size.disabled);
      const isPreset = field.dataset.fills === "" && field.value !== "{}";
      if (isWhole || isPreset) for (const level of this.#all("[name=level]")) level.checked = false;
    }
    this.#showWhatApplies();
  }

  /** In a batch, tiles are ticked: at least one, and one's own shape only alone. @param {HTMLInputElement} tile */
  #settleTiles(tile) {
    const others = this.#all(`[name=${tile.name}]:checked`).filter((other) => other !== tile);
    if (!others.length) tile.checked = true;
    for (const other of others) other.checked = !tile.dataset.own && !other.dataset.own;
  }

  #showWhatApplies() {
    const grids = this.#chosen("grid");
    const isRound = grids.every((grid) => grid === "circle");
    const isSquare = grids.every((grid) => grid === "square");
    const isPlain = isSquare && this.#chosen("shape").join() === "rectangle";
    const rectanglesOnly = this.dataset.rectanglesOnly?.split(" ") ?? [];
    this.#offerAlgorithms((name) => isPlain || !rectanglesOnly.includes(name));
    const algorithms = this.#chosen("algorithm");
    const hasCheese = algorithms.includes("cheese");
    const applies = {
      height: !isRound,
      start_row: hasCheese,
      loops: !hasCheese,
      ends: !hasCheese,
      bridges:
        grids.includes("square") && !algorithms.some((name) => rectanglesOnly.includes(name)),
    };
    for (const [name, isShown] of Object.entries(applies)) {
      const [field] = this.#all(`[name=${name}]`);
      field.disabled = !isShown;
      field.closest(".field")?.toggleAttribute("hidden", !isShown);
    }
    Object.assign(this.#all("[data-for=shape]")[0], { hidden: isRound, disabled: isRound });
    this.#showOwnShape(isRound ? "" : (this.#all("[data-own]:checked")[0]?.dataset.own ?? ""));
  }

  /** @param {(name: string) => boolean} fits */
  #offerAlgorithms(fits) {
    const choices = this.#all("input[name=algorithm], [name=algorithm] option");
    const state = choices[0].matches("option") ? "selected" : "checked";
    for (const choice of choices) {
      choice.disabled = !fits(choice.value);
      (choice.closest("label") ?? choice).hidden = choice.disabled;
      if (choice.disabled) Object.assign(choice, { [state]: false });
    }
    if (!this.#chosen("algorithm").length) Object.assign(choices[0], { [state]: true });
  }

  /** @param {string} own The field that gives the shape, if the player brings their own. */
  async #showOwnShape(own) {
    this.#all("[name=own]")[0].value = own;
    for (const panel of this.#all("[data-panel]")) panel.disabled = panel.dataset.panel !== own;
    if (own) this.#ownShape ??= import("./own_shape.js").then(({ OwnShape }) => new OwnShape(this));
    (await this.#ownShape)?.show();
  }
}

customElements.define("maze-chooser", MazeChooser);
