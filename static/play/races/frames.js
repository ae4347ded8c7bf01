/** Call `draw` now and once a frame, until the signal is aborted. @param {AbortSignal} signal @param {() => void} draw */
export function everyFrame(signal, draw) {
  if (signal.aborted) return;
  draw();
  requestAnimationFrame(() => everyFrame(signal, draw));
}
