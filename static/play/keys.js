/** Whether a key press is for the game, rather than a field, a dialog or a browser shortcut. */
export function isForGame(/** @type {KeyboardEvent} */ event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  return !(/** @type {Element} */ (event.target).closest("input, select, textarea, dialog, [contenteditable]"));
}
