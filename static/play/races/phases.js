// Keeps a page true when it is left open across midnight or a challenge's end.

const LONGEST_WAIT_MS = 86_400_000;
/** So that the server's clock has passed the moment too. */
const MARGIN_MS = 250;
let alarm = 0;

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

/** A game, or its result, is never taken from under the player. */
function hasBegun() {
  return /[1-9]/.test(document.querySelector("[data-stage] [data-timer]")?.textContent ?? "");
}

document.addEventListener("phase-changed", () => hasBegun() || location.reload());
document.addEventListener(
  "visibilitychange",
  () => document.getElementById("standings") && refresh(),
);
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target instanceof Element && target.id === "standings") refreshWhenTimeIsUp();
});
refreshWhenTimeIsUp();
