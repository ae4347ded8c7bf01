// A Sudoku is asked for by level or by share removed, so choosing one clears the other.

/** @type {Record<string, string>} */
const OTHER = { level: "removed", removed: "level" };

document.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const options = field.value && field.closest("[data-sudoku-options]");
  if (!options) return;
  // The print form draws the levels as check boxes, since a batch may mix them.
  for (const other of options.querySelectorAll(`[name="${OTHER[field.name]}"]`)) {
    if (other.type === "checkbox") other.checked = false;
    else other.value = "";
  }
});
