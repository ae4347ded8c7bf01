// What stands in a maze. Each is drawn round the origin, with a cell as the unit.

function disc(context, colour, x, y, radius, radiusAcross = radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, radius, radiusAcross, 0, 0, 2 * Math.PI);
  context.fill();
}

function polygon(context, colour, points) {
  context.fillStyle = colour;
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.fill();
}

/** The entrance or exit. The exit has a flag, so that colour is not all that marks it. */
export function drawEnd(context, palette, tone, size, flagged = false, round = false) {
  context.fillStyle = palette[tone];
  context.globalAlpha = flagged ? 1 : 0.55;
  if (round) disc(context, palette[tone], 0, 0, size / 2);
  else context.fillRect(-size / 2, -size / 2, size, size);
  if (!flagged) return;
  polygon(context, palette.surface, [[-0.2, -0.28], [0.26, -0.1], [-0.12, 0.06], [-0.12, 0.3], [-0.2, 0.3]]);
}

export function drawDot(context, palette) {
  disc(context, palette.surface, 0, 0, 0.38);
  disc(context, palette.accent, 0, 0, 0.31);
}

export function drawGhost(context, palette) {
  disc(context, palette.muted, 0, 0, 0.33);
  disc(context, palette.surface, 0, 0, 0.2);
}

export function drawMouse(context, palette, heading) {
  context.rotate(heading);
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: 0.05, lineCap: "round" });
  context.beginPath();
  context.moveTo(-0.25, 0);
  context.bezierCurveTo(-0.48, -0.05, -0.32, 0.3, -0.46, 0.3);
  context.stroke();
  disc(context, palette.accent, -0.06, 0, 0.27, 0.2);
  polygon(context, palette.accent, [[0.08, -0.17], [0.46, 0], [0.08, 0.17]]);
  for (const side of [-1, 1]) {
    disc(context, palette.accent, 0.12, 0.22 * side, 0.13);
    disc(context, palette["bad-soft"], 0.12, 0.23 * side, 0.075);
    disc(context, palette.surface, 0.27, 0.05 * side, 0.028);
  }
}

export function drawCheese(context) {
  polygon(context, "#ffd24a", [[-0.38, 0], [0.18, -0.32], [0.38, -0.1], [0.38, 0.3], [-0.38, 0.3]]);
  polygon(context, "#ffe9a0", [[-0.38, 0], [0.18, -0.32], [0.38, -0.1]]);
  for (const [x, y, radius] of [[-0.18, 0.14, 0.06], [0.06, 0.08, 0.07], [0.24, 0.19, 0.05]]) disc(context, "#c98a00", x, y, radius);
}
