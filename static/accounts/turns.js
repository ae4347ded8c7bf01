// On a shared tablet each scanned card opens a new tab. The last pupil's tab would still show their
// name while it played as the next one, so it moves on as soon as it is no longer their turn.

const KEY = "mazesite:pupil";
const isPupil = Boolean(document.querySelector(".not-me"));
const me = (isPupil && document.body.dataset.player) || "";

function followTurn() {
  if ((localStorage.getItem(KEY) ?? me) !== me) location.replace("/class/");
}

try {
  localStorage.setItem(KEY, me);
  if (isPupil) {
    addEventListener("storage", followTurn);
    // A tab that was asleep, or that Back has brought again, has missed the event.
    addEventListener("pageshow", followTurn);
    document.addEventListener("visibilitychange", followTurn);
  }
} catch {
  // Without storage, each tab keeps its page.
}
