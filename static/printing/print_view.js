// Opens the print dialogue as soon as the pages are ready.

document.getElementById("print").addEventListener("click", () => window.print());
document.fonts.ready.then(() => window.print());
