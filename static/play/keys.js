/** Inputs that are only pressed, and so have no use for any key but Space and Enter. play.css lists them too. */
const PRESSED = '[type="checkbox"], [type="file"], [type="submit"], [type="button"]';

/** Whether a key press is for the game, rather than a field, a dialog or a browser shortcut. */
export function isForGame(/** @type {KeyboardEvent} */ event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  return !isForField(event);
}

/** Whether the field or dialog that has the focus has a use for a key press. */
export function isForField(/** @type {KeyboardEvent} */ { key, target }) {
  const inputs = key === " " || key === "Enter" ? "input" : `input:not(${PRESSED})`;
  return /** @type {Element} */ (target).closest(`${inputs}, select, textarea, dialog, [contenteditable]`) !== null;
}
