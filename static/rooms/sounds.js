// A few notes for the big screen, made by the browser. They are off until the host asks.

/** In hertz. */
const TUNES = {
  join: [660],
  count: [440],
  go: [880],
  finish: [784, 1047],
  podium: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.14;

export class Sounds {
  isOn = false;
  /** @type {AudioContext | null} */
  #audio = null;

  toggle() {
    this.isOn = !this.isOn;
    // A browser lets a page make sound only from a press.
    this.#audio ??= new AudioContext();
    this.play("join");
  }

  /** @param {keyof typeof TUNES} name */
  play(name) {
    const audio = this.#audio;
    if (!this.isOn || !audio) return;
    TUNES[name].forEach((frequency, index) => {
      const at = audio.currentTime + index * NOTE_SECONDS;
      const note = new OscillatorNode(audio, { frequency, type: "triangle" });
      const volume = new GainNode(audio, { gain: 0.25 });
      volume.gain.setTargetAtTime(0, at + NOTE_SECONDS / 2, NOTE_SECONDS / 3);
      note.connect(volume).connect(audio.destination);
      note.start(at);
      note.stop(at + 3 * NOTE_SECONDS);
    });
  }
}
