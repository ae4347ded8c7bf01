// Tells the server how far the teacher's clock is from UTC, since a form's dates have no zone.

const MINUTE_MS = 60_000;
const offset = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=utc_offset]"));
const due = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=due]"));

/** On the due date itself, since the clocks may change before then. */
function noteOffset() {
  const moment = due?.value ? new Date(due.value) : new Date();
  if (offset) offset.value = String(-moment.getTimezoneOffset() || 0);
}

// The server's suggestion counts from its own today. A value that Back has restored is left alone.
if (due?.dataset.daysAhead && due.value === due.defaultValue) {
  const day = new Date();
  day.setDate(day.getDate() + Number(due.dataset.daysAhead));
  const local = new Date(day.getTime() - day.getTimezoneOffset() * MINUTE_MS);
  due.value = local.toISOString().slice(0, 10) + due.value.slice(10);
}
due?.addEventListener("input", noteOffset);
offset?.form?.addEventListener("submit", noteOffset);
noteOffset();
