// Brings each stage on the page to life, including those that htmx swaps in.

import { gettext } from "../i18n/gettext.js";
import { ask, notify } from "../mazesite/notices.js";
import { outboxEmptied } from "./outbox_boot.js";
import { Session } from "./session.js";

const SOLUTION_COST =
  gettext("This run will not rank. Unless you have already finished this puzzle unaided, none of your later runs of it will either.");
const RESTART_COST = gettext("This gives up your attempt. Only a first attempt ranks, so the next one will be for practice.");

class Stage {
  /** @type {Session | null} */
  #session = null;
  #busy = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.config = JSON.parse(element.querySelector("script").textContent);
    this.module = import(this.config.module);
    const actions = { start: this.#begin, restart: this.#restart, solution: this.#showSolution };
    element.addEventListener("click", ({ target }) => actions[target.closest("[data-action]")?.dataset.action]?.call(this));
    element.addEventListener("htmx:beforeCleanupElement", ({ target }) => target === element && this.#session?.close());

    element.querySelector("[data-action=start]")?.removeAttribute("disabled"); // Only now would it work.

    // A page such as /new/maze/ makes a new puzzle each time, so reload and Back need this one's own address.
    const { address } = this.config;
    if (address && address !== location.pathname) history.replaceState(history.state, "", address);
    if (this.config.view) this.#begin();
    else if (this.config.resumes) outboxEmptied.then((sent) => sent || this.#begin());
  }

  async #begin() {
    if (this.#busy) return;
    const button = this.element.querySelector("[data-action=start]");
    this.#busy = !this.config.view;
    button?.setAttribute("aria-busy", "true");
    try {
      const { createGame } = await this.module;
      if (!this.element.isConnected) return; // Another puzzle was swapped in meanwhile.
      this.#session = new Session(this.element, this.config);
      this.config = { ...this.config, runId: null }; // Starting again makes a new run.
      await this.#session.begin(createGame);
    } catch (error) {
      if (error.name === "AbortError" || error.code === "run_over") return;
      if (!("status" in error)) throw error;
      notify(error.message, "error");
    } finally {
      this.#busy = false;
      button?.removeAttribute("aria-busy");
    }
  }

  async #restart() {
    const session = this.#session;
    if (!session || this.#busy) return;
    if (session.live && session.run.resumable && !(await ask(RESTART_COST, gettext("Start again")))) return;
    this.#session = null; // So that a second click finds nothing to restart.
    await session.close({ giveUp: true });
    await this.#begin();
  }

  async #showSolution() {
    const session = this.#session;
    const cost = session?.over ? gettext("It counts as having seen the answer.") : SOLUTION_COST;
    const solution = await session?.solution([gettext("Show the solution?"), cost].join(" "));
    if (!solution || session.signal.aborted) return;
    this.element.querySelector("[data-game]").focus({ preventScroll: true });
    session.game.showSolution(solution);
    session.announce(gettext("The solution is shown."));
  }
}

const staged = new WeakSet();

function setStages() {
  for (const element of document.querySelectorAll("[data-stage]")) {
    if (!staged.has(element)) new Stage(element);
    staged.add(element);
  }
}

document.addEventListener("htmx:afterSettle", setStages);
setStages();
