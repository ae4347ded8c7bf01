// One game on the stage, from its first view to its result. It is the game's `Host`.

import { gettext } from "../i18n/gettext.js";
import { ask, notify } from "../mazesite/notices.js";
import { Clock } from "./clock.js";
import { needsOwner } from "./outbox.js";
import { Relay } from "./relay.js";
import { ResultCard } from "./result.js";
import { Run } from "./run.js";
import { recall, remember } from "./store.js";

const OFFLINE = gettext("You are offline. Your run is kept, and will be sent when you are back online.");
const UNREACHABLE = gettext("The server cannot be reached. Your run is kept, and will be sent as soon as it can be.");

/** @implements {import("./contract.js").Host} */
export class Session {
  live = false;
  watching = false;
  over = false;
  /** @type {import("./contract.js").Game} */
  game;
  #controller = new AbortController();
  #mounted = new AbortController();
  #createGame;
  /** @type {Relay | null} */
  #relay = null;
  #finishing = null;
  #unsent = false;
  #helped = false;

  notes = {
    load: () => (this.run.draft ? structuredClone(this.run.draft.notes) : recall(`notes:${this.run.id}`)),
    save: (data) => (this.run.draft ? this.run.draft.setNotes(data) : remember(`notes:${this.run.id}`, data)),
  };

  /** @param {HTMLElement} stage @param {any} config */
  constructor(stage, config, card = new ResultCard(stage)) {
    this.stage = stage;
    this.config = config;
    this.clock = new Clock(stage.querySelector("[data-timer]"), this.#controller.signal);
    this.card = card;
    this.card.clear();
    this.run = new Run(config, this.#controller.signal, {
      onChanged: async () => this.#finishing || this.#resume(await this.run.ready),
      onOver: () => this.finish(),
      onLost: () => notify(gettext("This game is no longer being saved. Reload the page to carry on."), "warning"),
      onTime: (elapsedMs) => this.run.setElapsed(elapsedMs),
    });
  }

  /** Aborted when the game is taken down, which it also is to be drawn again with another device's moves. */
  get signal() {
    return this.#mounted.signal;
  }

  /** Every move made so far in this run, answered or not. */
  get moves() {
    return this.run.entries.map(([, move]) => move);
  }

  /** @param {import("./contract.js").CreateGame} createGame */
  async begin(createGame) {
    this.#createGame = createGame;
    // A puzzle that the page already holds is playable before its run has been opened.
    if (this.config.view) this.#mount(createGame, this.config.view);
    const opened = await this.run.ready;
    if (this.config.view || this.signal.aborted) return;
    this.clock.run(performance.now() - opened.elapsed_ms);
    this.#resume(opened);
  }

  #resume(opened) {
    if (this.#controller.signal.aborted) return;
    this.#mounted.abort();
    this.#mounted = new AbortController();
    this.#mount(this.#createGame, opened.puzzle);
    if (opened.answers_each_move) this.#relayFrom(opened);
    else for (const move of this.moves) this.game.apply(move);
  }

  #mount(createGame, view) {
    const root = this.stage.querySelector("[data-game]");
    root.replaceChildren(this.stage.querySelector("[data-game-markup]").content.cloneNode(true));
    this.stage.querySelector("[data-extras]").replaceChildren();
    for (const part of this.stage.querySelectorAll("[data-gate], [data-actions]")) part.hidden = part.matches("[data-gate]");
    this.live = true;
    root.focus({ preventScroll: true });
    this.game = createGame(root, view, this);
    const { signal } = this;
    for (const { module, data } of this.config.extras) {
      import(module).then(({ attach }) => signal.aborted || attach(this, data));
    }
  }

  #relayFrom(opened) {
    this.#relay = new Relay(this.run, opened.moves.length, {
      onView: (view, unanswered) => this.game.update(view, unanswered),
      onEnd: () => this.finish(),
      onDelay: () => notify(gettext("The connection is slow. Your moves are kept and will be sent."), "warning"),
      onError: (error) => this.#recoverFrom(error),
    }, opened.puzzle);
    this.game.update(opened.puzzle, this.run.log.slice(opened.moves.length).map(([, move]) => move));
    if (opened.outcome === "playing") this.#relay.flush();
    else {
      this.run.log.length = opened.moves.length;
      this.finish();
    }
  }

  async #recoverFrom(error) {
    if (error.code === "round_over") return;
    if (error.code === "run_over") return this.finish(); // Another tab did; this shows its result.
    const opened = error.code === "log_mismatch" && (await this.run.catchUp().catch(() => null));
    if (!opened) return notify([error.message, gettext("Reload the page to carry on.")].join(" "), "error");
    this.#resume(opened);
    notify(gettext("You have played on in another window, so this one has caught up."), "info");
  }

  play(move, timeStamp) {
    if (!this.clock.started) this.clock.run(timeStamp);
    this.run.add(move, timeStamp);
    this.#relay?.flush();
  }

  finish() {
    return (this.#finishing ??= this.#finish());
  }

  async #finish() {
    this.live = false;
    this.clock.stop();
    const waiting = setTimeout(() => (navigator.onLine ? this.#say(gettext("Checking your run…"), { busy: true }) : onFailure()), 400);
    const onFailure = () => {
      clearTimeout(waiting);
      this.#unsent = true;
      this.#say(navigator.onLine ? UNREACHABLE : OFFLINE, { busy: navigator.onLine });
    };
    const onWait = () => this.#say(gettext("Your run is kept, and will be checked in a little while."), { busy: true });
    try {
      const result = await this.run.finish(onFailure, onWait).finally(() => {
        clearTimeout(waiting);
        this.#unsent = false;
      });
      await this.#conclude(result);
    } catch (error) {
      if (error.code === "not_finished") return this.#carryOn();
      const signIn = needsOwner(error);
      this.#say(signIn ? gettext("Your sign-in has lapsed. Your run is kept: sign in again and it will be sent.") : error.message, { signIn });
    }
    return true;
  }

  async #conclude(result) {
    this.over = true;
    document.body.dispatchEvent(new Event("board-changed"));
    if (this.signal.aborted) return;
    this.clock.stop(result.time_ms);
    this.announce(await this.card.show(result, this.signal));
  }

  #carryOn() {
    this.#finishing = null;
    if (!this.signal.aborted) {
      this.card.clear();
      this.clock.run();
      this.live = true;
    }
    return false;
  }

  #say(text, options) {
    if (this.signal.aborted) return;
    this.card.say(text, options);
    this.announce(text);
  }

  hint(question) {
    return this.#help("hint", question, gettext("Show hint"));
  }

  solution(question) {
    return this.#help("solution", question, gettext("Show solution"));
  }

  async #help(what, question, action) {
    // A finish that is on its way must be judged before the player has seen anything.
    if (this.#unsent) {
      notify(gettext("Your run has not been sent yet. Ask again once it has been checked."), "warning");
      return null;
    }
    await this.#finishing;
    const costsNothing = what === "hint" && this.#helped;
    if (!costsNothing && !(await ask(question, action))) return null;
    try {
      const help = await this.run.help(what);
      this.#helped = true;
      return help;
    } catch (error) {
      notify(error.message, "error");
      return null;
    }
  }

  announce(text) {
    if (text) this.stage.querySelector("[data-announcer]").textContent = text;
  }

  /** Take the game down. An unfinished run is given up only if the player asked to start again. */
  async close({ giveUp = false } = {}) {
    this.live = false;
    if (giveUp && !this.#finishing) {
      const givenUp = this.run.giveUp().catch(() => {}); // If not, clean-up will drop it.
      if (this.run.resumable) await givenUp;
    }
    this.#controller.abort();
    this.#mounted.abort();
  }
}
