// Changes that the player makes: each is logged, and a full grid is sent in to be judged.

export class Pen {
  /** Where each letter typed since the cursor was last moved went, so that it can be taken back. */
  #typed = [];
  /** Input that arrived while a full grid was being judged. @type {(() => void)[] | null} */
  #waiting = null;
  #changed = false;
  #timeStamp = 0;

  /**
   * @param {import("./state.js").State} state
   * @param {import("../../play/contract.js").Host} host
   * @param {{onChange(wrote: boolean): void, onRefused(): void, onOverflow(): void}} listeners
   */
  constructor(state, host, listeners) {
    Object.assign(this, { state, host, listeners });
  }

  get isMidWord() {
    return this.#typed.at(-1)?.entry === this.state.entry;
  }

  /** Move the cursor. @param {() => void} change */
  move(change) {
    this.#act(() => {
      this.#typed = [];
      change();
    });
  }

  type(letter, timeStamp) {
    this.#edit(timeStamp, () => {
      const { cell, entry } = this.state;
      this.#typed.push({ cell, entry });
      this.#write(cell, letter);
      this.state.advance();
    });
  }

  /** Type as many letters as the entry has room for. @returns {boolean} whether that was all of them */
  typeInEntry(letters, timeStamp) {
    const room = this.state.cellsAhead.length;
    for (const letter of letters.slice(0, room)) this.type(letter, timeStamp);
    if (letters.length > room) this.listeners.onOverflow();
    return letters.length <= room;
  }

  /** Show letters from the cursor to the end of the entry, without writing them. */
  sketch(letters) {
    this.state.draft = new Map(this.state.cellsAhead.slice(0, letters.length).map((cell, index) => [cell, letters[index]]));
    this.listeners.onChange(false);
  }

  /** Take back the last letter typed, or else clear this cell, or the one before an empty one. */
  backspace(timeStamp) {
    this.#edit(timeStamp, () => {
      const last = this.#typed.pop();
      if (last) this.state.select(last.entry, last.cell);
      else if (!this.state.letters.has(this.state.cell)) this.state.moveAlong(-1);
      this.#write(this.state.cell, "");
    });
  }

  /** Write in cells without moving the cursor. @param {[string, string][]} letters */
  fill(letters, timeStamp) {
    for (const [cell, letter] of letters) this.#edit(timeStamp, () => this.#write(cell, letter));
  }

  #edit(timeStamp, change) {
    this.#act(() => {
      this.#timeStamp = timeStamp;
      if (this.host.live) change();
    });
  }

  #write(cell, letter) {
    if (!this.state.write(cell, letter)) return;
    this.host.play(`${cell}=${letter}`, this.#timeStamp);
    this.#changed = true;
  }

  #act(action) {
    if (this.#waiting) return void this.#waiting.push(action);
    this.#changed = false;
    action();
    this.listeners.onChange(this.#changed);
    if (this.#changed && this.state.full) this.#submit();
  }

  /** A log must end exactly where the game does, so nothing more is written until the verdict. */
  async #submit() {
    this.#waiting = [];
    const accepted = await this.host.finish();
    const waiting = this.#waiting;
    this.#waiting = null;
    if (accepted || this.host.signal.aborted) return;
    this.listeners.onRefused();
    for (const action of waiting) this.#act(action);
  }
}
