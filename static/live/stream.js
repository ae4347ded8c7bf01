// A server-sent event stream that gives way when it must, and is then asked again and again.
// A browser opens only six connections to a site, and some proxies hold streams back.

/** @typedef {Record<string, (data: any) => void>} Handlers */
/** @typedef {{sort: string, at: number}} Claim */

const FIRST_EVENT_MS = 3000;
/** The server pings every five seconds. */
const SILENCE_MS = 12_000;
const RETRY_MS = 15_000;

export class Stream {
  /** @type {EventSource | null} */
  #source = null;
  #isFlowing = false;
  #isClosed = false;
  #watchdog = 0;
  #retry = 0;
  #poll = 0;
  #isAsking = false;
  #claimedAt = 0;
  #newerClaims = 0;
  #tabs = new BroadcastChannel("mazesite-streams");

  /**
   * @param {string} url
   * @param {Handlers} handlers `gone` is called when this visitor may no longer have the stream.
   * @param {{sort: string, mostTabs: number, pollMs: number}} options
   */
  constructor(url, handlers, options) {
    this.url = url;
    this.handlers = handlers;
    this.options = options;
    this.#tabs.addEventListener("message", ({ data }) => this.#giveWayTo(data));
    document.addEventListener("visibilitychange", () => this.#restart());
    addEventListener("online", () => this.#restart());
    addEventListener("focus", () => this.#source || this.#restart());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#restart());
    addEventListener("pagehide", () => this.#stop());
    this.#restart();
  }

  get isFlowing() {
    return this.#isFlowing;
  }

  close() {
    this.#isClosed = true;
    this.#stop();
  }

  #stop() {
    this.#source?.close();
    this.#source = null;
    this.#isFlowing = false;
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
    clearInterval(this.#poll);
  }

  #restart() {
    this.#stop();
    if (!document.hidden && !this.#isClosed) this.#open();
  }

  #open() {
    const source = new EventSource(this.url);
    this.#source = source;
    for (const name of new Set(["ping", "gone", ...Object.keys(this.handlers)])) {
      source.addEventListener(name, ({ data }) => this.#hear(name, JSON.parse(data)));
    }
    source.addEventListener("error", () => {
      this.#isFlowing = false;
      if (source.readyState === EventSource.CLOSED) this.#fallBack({ retries: true });
    });
    this.#expectWithin(FIRST_EVENT_MS);
    this.#claimedAt = Date.now() + Math.random();
    this.#newerClaims = 0;
    this.#tabs.postMessage({ sort: this.options.sort, at: this.#claimedAt });
  }

  /** @param {string} name @param {unknown} data */
  #hear(name, data) {
    this.#isFlowing = true;
    clearInterval(this.#poll);
    this.#expectWithin(SILENCE_MS);
    this.#dispatch(name, data);
  }

  /** @param {string} name @param {unknown} data */
  #dispatch(name, data) {
    if (name === "gone") this.close();
    this.handlers[name]?.(data);
  }

  /** @param {number} ms */
  #expectWithin(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#fallBack({ retries: true }), ms);
  }

  /** @param {Claim} claim */
  #giveWayTo({ sort, at }) {
    if (!this.#source || sort !== this.options.sort || at < this.#claimedAt) return;
    this.#newerClaims += 1;
    if (this.#newerClaims >= this.options.mostTabs) this.#fallBack({ retries: false });
  }

  /** @param {{retries: boolean}} options */
  #fallBack({ retries }) {
    this.#stop();
    this.#poll = setInterval(() => this.#ask(), this.options.pollMs);
    if (retries) this.#retry = setTimeout(() => this.#open(), RETRY_MS);
    this.#ask();
  }

  async #ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const url = new URL(this.url, location.href);
    url.searchParams.set("once", "true");
    const answer = await fetch(url, { signal: AbortSignal.timeout(SILENCE_MS) }).catch(() => null);
    const text = answer?.ok ? await answer.text().catch(() => "") : "";
    this.#isAsking = false;
    if (this.#isFlowing || this.#isClosed) return;
    if (answer?.status === 404) this.#dispatch("gone", {});
    for (const [, name, data] of text.matchAll(/^event: (\w+)\ndata: (.*)$/gm)) {
      this.#dispatch(name, JSON.parse(data));
    }
  }
}
