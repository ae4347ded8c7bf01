// Shades the trodden cells and draws the mouse, under the server's picture of the walls.

const PALEST = 0.16;
const DEEPEST = 0.8;

/**
 * @param {import("../surface.js").Surface} surface
 * @param {import("./tracks.js").Tracks} tracks
 * @param {boolean} spreads whether it is a search, which has a frontier instead of a body
 */
export function paint(surface, tracks, spreads) {
  const { width } = tracks.maze;
  const place = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];
  const range = Math.log(tracks.deepestShade);

  surface.clear();
  surface.use("--accent");
  tracks.visits.forEach((visits, cell) => {
    if (!visits) return;
    surface.pen.globalAlpha = PALEST + ((DEEPEST - PALEST) * Math.log(visits)) / range;
    surface.box(...place(cell));
  });
  if (!spreads) return paintMouse(surface, ...place(tracks.cell));
  surface.use("--accent");
  for (const [x, y] of [...tracks.frontier(), tracks.cell].map(place)) surface.disc(x + 0.5, y + 0.5, 0.3);
}

/**
 * A head and two ears, outlined so that they show on any shade, and large enough in a large maze.
 * @param {import("../surface.js").Surface} surface @param {number} x @param {number} y
 */
function paintMouse(surface, x, y) {
  const size = Math.max(1, surface.columns / 25);
  const parts = [[0, 0.06, 0.25], [-0.2, -0.17, 0.15], [0.2, -0.17, 0.15]];
  for (const [colour, outline] of [["--surface", 0.06], ["--bad", 0]]) {
    surface.use(colour);
    for (const [across, down, radius] of parts) {
      surface.disc(x + 0.5 + across * size, y + 0.5 + down * size, (radius + outline) * size);
    }
  }
}
