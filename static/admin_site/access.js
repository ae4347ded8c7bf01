// Django's admin labels its help icons, but gives them no role that may carry a label.

window.addEventListener("load", () => {
  // The admin's own handlers make the icons, and must run first.
  setTimeout(() => {
    for (const icon of document.querySelectorAll(".help-tooltip[aria-label]")) icon.role = "img";
    document.getElementById("searchbar")?.setAttribute("aria-label", "Search");
  });
});
