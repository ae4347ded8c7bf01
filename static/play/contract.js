// What a kind's `game/index.js` and the stage expect of each other. Types only.

/** @typedef {[number, string]} Entry An input: its milliseconds since the first, and its move. */

/**
 * The stage, as a game sees it.
 * @typedef {object} Host
 * @property {boolean} live Whether to take input. False in a replay, and once the game is over.
 * @property {boolean} watching Whether this is a replay.
 * @property {AbortSignal} signal Aborted when the game is taken down. Give it to every listener.
 * @property {(move: string, timeStamp: number) => void} play Log a legal move, with its event's `timeStamp`.
 * @property {() => Promise<boolean>} finish Send the log in. False if the server says it does not end the game.
 * @property {(question: string) => Promise<any>} hint Ask first, then fetch a hint. Null if declined.
 * @property {(question: string) => Promise<any>} solution The same for the solution.
 * @property {{load(): any, save(data: any): void}} notes Kept with the run, across reloads and devices.
 * @property {string[]} moves Every move so far, answered or not.
 * @property {(text: string) => void} announce Tell a screen reader.
 */

/**
 * A game, as the stage sees it.
 * @typedef {object} Game
 * @property {(move: string) => void} [apply] Make a logged move again, on resuming or in a replay.
 * @property {(view: any, unanswered: string[]) => void} [update] Where the server answers each
 *   move: its latest view, and the moves played since. The stage then finishes the run by itself.
 * @property {(solution: any) => void} showSolution
 * @property {(move: string) => void} [moveGhost] Make a move of another run, shown beside the player's.
 */

/** @typedef {(root: HTMLElement, view: any, host: Host) => Game} CreateGame Exported as `createGame`. */

export {};
