// Keeps a page true when it is left open across midnight or a challenge's end.

const LONGEST_WAIT_MS = 86_400_000;
/** So that the server's clock has passed the moment too. */
const MARGIN_MS = 250;
let alarm = 0;
let isStagePressed = false;

function refresh() {
  if (!document.hidden) document.body.dispatchEvent(new Event("board-changed"));
}

function refreshWhenTimeIsUp() {
  clearTimeout(alarm);
  const leftMs = Number(
    document.querySelector("#standings [data-left-ms]")?.getAttribute("data-left-ms"),
  );
  if (leftMs > 0 && leftMs < LONGEST_WAIT_MS) alarm = setTimeout(refresh, leftMs + MARGIN_MS);
}

/** Whether a reload would take a game, or its result, from under the player. */
function isInUse() {
  const time = document.querySelector("[data-stage] [data-timer]")?.textContent ?? "";
  // The timer alone would miss a game lost at its first move, and a Start still on its way.
  const shown = document.querySelector("[data-result] > *, [data-gate][hidden], [data-keep]");
  return isStagePressed || shown !== null || /[1-9]/.test(time);
}

document.addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && target.closest("[data-action]")) isStagePressed = true;
  },
  { capture: true },
);
document.addEventListener("phase-changed", () => isInUse() || location.reload());
document.addEventListener(
  "visibilitychange",
  () => document.getElementById("standings") && refresh(),
);
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target instanceof Element && target.id === "standings") refreshWhenTimeIsUp();
});
refreshWhenTimeIsUp();
