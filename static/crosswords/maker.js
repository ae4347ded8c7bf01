// Enter presses a form's first button, which here makes a crossword. In the name box it saves.

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (!(event.target instanceof HTMLInputElement)) return;
  const id = event.target.closest("[data-enter-presses]")?.getAttribute("data-enter-presses");
  if (!id) return;
  event.preventDefault();
  if (!event.repeat) document.getElementById(id)?.click();
});

// "Saved" is true only until the list changes.
document.addEventListener("input", (event) => {
  if (!(event.target instanceof Element)) return;
  event.target.closest(".maker")?.querySelector(".maker-saved")?.remove();
});
