// A Sudoku is asked for by level or by share removed, so choosing one clears the other.

/** @type {Record<string, string>} */
const OTHER = { level: "removed", removed: "level" };

document.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const other = field.value && field.closest("[data-sudoku-options]")?.querySelector(`[name="${OTHER[field.name]}"]`);
  if (other) other.value = "";
});
