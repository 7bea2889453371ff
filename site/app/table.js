// The game in hand: show each of Python's updates in turn, let the bots go on, and take a move.
import { Board } from "../board/board.js";
import { byId, set, sleep } from "../dom.js";
import { Failure } from "../runtime/failure.js";
import { remember } from "../storage/local.js";
import { specs } from "./nodes.js";

// A move that plays itself waits for so many milliseconds.
const PAUSES = { brief: 90, short: 250, look: 1000, long: 4000 };
const REST = 120; // Milliseconds before the scene is stored, so that this holds up no move's frame.
const LOOK_AGAIN = 200; // Milliseconds between looks at whether the table can be seen again.

/** @typedef {Update & {table: TableUpdate}} TableNews */

/**
 * What a table needs of the page around it.
 * @typedef {object} TableServices
 * @property {(command: Command, position?: string) => Promise<unknown>} ask
 * @property {import("./screens.js").Screens} screens
 * @property {import("./announcer.js").Announcer} announcer
 * @property {() => number} tempo
 * @property {() => boolean} isCovered whether a dialog is up
 * @property {() => void} markDeafControls
 * @property {(name: Sound) => void} sound
 * @property {import("./voice.js").Voice} voice
 * @property {() => Promise<void>} lateArt
 * @property {(error: unknown) => void} onFailure
 * @property {(isWanted: boolean) => void} keepAwake
 * @property {boolean} isEmbedded
 */

export class Table {
  /** @type {TableUpdate} The update that is on the screen. */
  shown;
  /** @type {TableNews[]} Updates that have not been shown yet. */
  #waiting = [];
  /** @type {Map<unknown, Piece>} Those of the latest update, by id. */
  #pieces = new Map();
  #unanswered = 0; // So many moves of a person's are on their way to Python.
  #isRunning = false;
  #isDrawn = false;
  #needsOffers = true;
  #services;
  #signal;

  /**
   * @param {TableNews} first
   * @param {TableServices} services
   * @param {AbortSignal} signal fires when the table is left
   */
  constructor(first, services, signal) {
    this.#services = services;
    this.#signal = signal;
    this.shown = first.table;
    services.screens.show("table", "busy");
    services.screens.draw("table-holder", [first.table.screen]);
    this.board = new Board(byId("table"), {
      ...services,
      onOffer: ({ action }) => this.move({ op: "act", action }),
      onArrange: (pieces) => services.ask({ op: "arrange", pieces }),
      onRefusal: (text) => services.announcer.toast(text),
    });
    signal.addEventListener("abort", () => {
      this.board.destroy();
      services.keepAwake(false);
    });
    this.receive(first);
  }

  /**
   * Take an update, which may come at any time. It is shown after those before it.
   * @param {TableNews} update
   */
  receive(update) {
    const known = this.#pieces;
    const pieces = update.table.pieces.map(
      (each) => known.get(each) ?? /** @type {Piece} */ (each),
    );
    this.#pieces = new Map(pieces.map((piece) => [piece.id, piece]));
    this.#services.screens.draw("bar-tools", update.table.bar_tools);
    // The bot thinks while this move is being shown.
    const { turn, position } = update.table;
    if (turn === "busy" && this.#services.tempo()) this.#services.ask({ op: "think" }, position);
    this.#waiting.push({ ...update, table: { ...update.table, pieces } });
    this.#run();
  }

  /**
   * Send a person's move. The contract wants the page to be busy within the click's own handler.
   * @param {Command} command
   */
  async move(command) {
    this.#becomeBusy();
    this.#services.announcer.toast();
    this.#unanswered++;
    await this.#services.ask(command, this.shown.position);
    this.#unanswered--;
    this.#run();
  }

  /** @param {Update} update */
  remark({ toast, hint }) {
    const { screens, announcer } = this.#services;
    if (hint && screens.state === "busy") return;
    if (hint) this.board.suggest(hint);
    if (toast) announcer.toast(...specs(screens.scope, [toast]));
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (!this.#signal.aborted) {
        const next = this.#waiting.shift();
        if (next) await this.#show(next);
        else if (this.#unanswered) return;
        else if (this.shown.turn === "busy") await this.#letItPlay();
        else return this.#takeInput();
      }
    } catch (error) {
      if (this.#signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      this.#services.onFailure(error);
    } finally {
      this.#isRunning = false;
    }
  }

  /** @param {TableNews} update */
  async #show(update) {
    const { screens, announcer, voice, keepAwake } = this.#services;
    const { table } = update;
    if (table.stage.needs_late_art) await this.#services.lateArt();
    this.#signal.throwIfAborted();
    const isRedraw = table.cause === "redraw" || (table.cause === "opening" && this.#isDrawn);
    const isSameBoard = isRedraw && this.#isDrawn && sameBoard(table, this.shown);
    if (!isRedraw || table.turn === "busy") this.#becomeBusy();
    this.shown = table;
    this.#isDrawn = true;
    set(document.documentElement, { "data-moves": table.moves });
    document.title = table.window_title;
    keepAwake(table.turn !== "over");
    if (table.stage.announcement || !isRedraw) announcer.announce(table.stage.announcement);

    const drawFrame = () => {
      screens.draw("table-holder", [table.screen]);
      markControls(screens.state !== "busy");
    };
    if (isSameBoard) {
      drawFrame(); // The board is left alone, so a tile that has been chosen stays chosen.
    } else {
      const scene = { stage: table.stage, pieces: /** @type {Piece[]} */ (table.pieces) };
      const isStill = isRedraw || (table.cause === "opening" && !table.stage.cues?.length);
      this.#needsOffers = true;
      // A reveal leaves no trace, so Python is told if a reload cuts it short.
      const reveals = table.stage.cues?.some(({ motion }) => motion === "reveal") && !isStill;
      if (reveals) remember("sessionStorage", "showing", table.position);
      await this.board.show(scene, {
        isStill,
        beforeDrawing: () => {
          if (reveals) remember("sessionStorage", "showing", "");
          drawFrame();
        },
        signal: this.#signal,
      });
      this.#signal.throwIfAborted();
    }
    this.remark(update);
    if (update.ending) this.#finish(update.ending, table.stage.fanfare);
    if (!isRedraw) voice.say(table.stage.speech);
  }

  /** Let a bot move, or play a move in which there is no choice. */
  async #letItPlay() {
    const { ask, tempo, isCovered } = this.#services;
    const { pause, position } = this.shown;
    const isInterrupted = () => this.#signal.aborted || this.#waiting.length > 0;
    if (tempo()) await sleep(PAUSES[pause] * tempo());
    // Bots wait while nobody can see the table, since watching them is part of the game.
    while (tempo() && (document.hidden || isCovered()) && !isInterrupted()) await sleep(LOOK_AGAIN);
    if (!isInterrupted()) await ask({ op: "step" }, position);
  }

  #takeInput() {
    const { screens, announcer, markDeafControls } = this.#services;
    const wasBusy = screens.state === "busy";
    screens.setState(this.shown.turn);
    markControls(true);
    if (wasBusy) announcer.announce(this.shown.stage.request, true);
    // Offering also finds the focus a place, if the control that had it has gone.
    if (this.#needsOffers || document.activeElement === document.body) this.board.offer();
    this.#needsOffers = false;
    markDeafControls();
    this.#storeScene();
  }

  #becomeBusy() {
    this.#services.screens.setState("busy");
    this.#needsOffers = true;
    this.board.withdraw();
    markControls(false);
  }

  async #storeScene() {
    const { shown } = this;
    await sleep(REST);
    const isAtRest = shown === this.shown && this.#services.screens.state === "your-move";
    if (isAtRest && !this.#signal.aborted) await this.#services.ask({ op: "rest" }, shown.position);
  }

  /**
   * @param {Ending} ending
   * @param {Sound} [fanfare]
   */
  #finish(ending, fanfare) {
    if (fanfare && this.#services.tempo()) this.#services.sound(fanfare);
    if (parent !== window) parent.postMessage({ type: "chickenyard:over", ...ending }, "*");
  }
}

/**
 * Show the buttons that need a person's turn, or hide and grey them.
 * @param {boolean} isTaking whether a move may be made now
 */
function markControls(isTaking) {
  for (const offer of document.querySelectorAll('[data-needs-turn="offer"]')) {
    set(offer, { hidden: !isTaking, "data-offer": isTaking });
  }
  for (const tool of document.querySelectorAll('[data-needs-turn="tool"]')) {
    set(tool, { "aria-disabled": !isTaking && "true" });
  }
}

/**
 * @param {TableUpdate} one
 * @param {TableUpdate} other
 */
function sameBoard(one, other) {
  /** @param {TableUpdate} update */
  const drawn = ({ stage, pieces }) =>
    JSON.stringify([{ ...stage, cues: [], announcement: "" }, pieces]);
  return drawn(one) === drawn(other);
}
