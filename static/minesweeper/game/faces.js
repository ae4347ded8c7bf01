// How each cell of a game looks, and what a screen reader calls it.

import { pgettext } from "../../i18n/gettext.js";
import { COVERED, FLAG, HIT, MINE, PENDING } from "./state.js";

/** @param {import("./state.js").Field} field @param {number} cell @returns {import("../cells.js").Face} */
export function faceOf(field, cell) {
  const seen = field.cells[cell];
  const truth = field.solution?.[cell];
  if (seen === HIT) return { look: "hit", label: pgettext("cell", "the mine that was hit") };
  if (seen === FLAG) return field.wrongFlags.has(cell) || truth === "." ? { look: "wrong", label: pgettext("cell", "wrong flag") } : { look: "flag", label: pgettext("cell", "flag") };
  if (seen === PENDING) return { look: "pending", label: pgettext("cell", "opening") };
  if (seen === MINE || truth === MINE) return { look: "mine", label: pgettext("cell", "mine") };
  if (seen !== COVERED) return { look: "open", label: seen, text: seen === "0" ? "" : seen, hue: seen };
  return cell === field.start ? { look: "start", label: pgettext("cell", "safe first cell") } : { look: "covered", label: pgettext("cell", "covered") };
}
