// Beginner, Intermediate and Expert fill in the size and mines of the form that they are in.

const PRESET = "[data-minesweeper-preset]";
const NAMES = ["width", "height", "mines"];

/** @param {HTMLButtonElement} button @param {string} name @returns {HTMLInputElement} */
const fieldFor = (button, name) => button.form.querySelector(`[name=${name}]`);

function markChosen() {
  for (const button of document.querySelectorAll(PRESET)) {
    // Empty mines mean the usual number for the size.
    const valueOf = (name) => fieldFor(button, name).value || (name === "mines" && button.dataset.mines);
    button.ariaPressed = String(NAMES.every((name) => valueOf(name) === button.dataset[name]));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(PRESET);
  if (!button) return;
  for (const name of NAMES) fieldFor(button, name).value = button.dataset[name];
  fieldFor(button, "mines").dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("input", markChosen);
document.addEventListener("htmx:load", markChosen);
markChosen();
