// A board draws scenes in one element, and reports which of their offers the player takes.
import { closest, set } from "../dom.js";
import { Camera } from "./camera.js";
import { watchKeyboard } from "./keyboard.js";
import { Motion } from "./motion.js";
import { Offers } from "./offers.js";
import { findParts } from "./parts.js";
import { sync } from "./pieces.js";
import { watchPointer } from "./pointer.js";
import { watchPresses } from "./presses.js";

/**
 * What a board needs from the page that holds it.
 * @typedef {object} Callbacks
 * @property {(offer: Offer) => void} onOffer is called when the player takes an offer
 * @property {(pieces: string[]) => void} onArrange is given the hand's pieces in a new order
 * @property {(text: string) => void} onRefusal is told why a tapped piece cannot be played
 * @property {(name: Sound) => void} sound plays a tune
 * @property {Speaker} voice
 * @property {() => number} tempo multiplies every duration, so 0 turns animation off
 */

/**
 * @typedef {object} Speaker
 * @property {(text: string) => void} say names a piece that has been turned up
 * @property {(text: string) => void} aside names a piece that has been touched
 * @property {() => Promise<void>} finished waits until what `say` was given has been said
 */

/**
 * What the modules of one board share.
 * @typedef {object} Context
 * @property {import("./parts.js").Parts} parts
 * @property {import("./pieces.js").Pieces} drawn
 * @property {Callbacks} callbacks
 * @property {boolean} isEmbedded whether swipes and the wheel should scroll the page around it
 * @property {AbortSignal} signal removes every listener when the board is destroyed
 */

/** @typedef {{stage: Stage, pieces: Piece[]}} BoardScene */

const SILENT = { say: ignore, aside: ignore, finished: async () => {} };
const OVERHANG = 8; // A hand may overflow by this many pixels before it shows a scroll bar.

export class Board {
  /** @type {BoardScene | undefined} */
  #scene;
  #lifetime = new AbortController();
  #context;
  #camera;
  #offers;
  #motion;
  #keepFocus;
  #resizes;

  /**
   * @param {HTMLElement} element
   * @param {Pick<Callbacks, "onOffer"> & Partial<Callbacks> & {isEmbedded?: boolean}} options
   */
  constructor(element, options) {
    const { onOffer, onRefusal = ignore, sound = ignore, voice = SILENT } = options;
    const { onArrange = ignore, tempo = () => 1, isEmbedded = false } = options;
    /** @type {Context} */
    const context = {
      parts: findParts(element),
      drawn: new Map(),
      callbacks: { onOffer, onArrange, onRefusal, sound, voice, tempo },
      isEmbedded,
      signal: this.#lifetime.signal,
    };
    set(context.parts.stage, { "data-embedded": isEmbedded });
    this.#context = context;
    this.#camera = new Camera(context, () => this.#offers.mark());
    this.#offers = new Offers(context, this.#camera);
    this.#motion = new Motion(context, this.#camera);
    this.#keepFocus = watchKeyboard(context, this.#offers, this.#camera);
    watchPointer(context, this.#offers, this.#camera);
    watchPresses(element, context.signal);
    this.#resizes = new ResizeObserver(() => {
      this.#camera.measure();
      this.#drawStage();
      this.#offers.mark();
    });
    this.#resizes.observe(context.parts.stage);
  }

  /**
   * Draw a scene, and resolve when its cues have played. Its offers wait for `offer()`.
   * @param {BoardScene} scene
   * @param {object} [options]
   * @param {boolean} [options.isStill] skips the cues
   * @param {() => void} [options.beforeDrawing] runs after the reveals, just before the new scene
   * @param {AbortSignal} [options.signal] rejects the call, if it fires before the scene is drawn
   */
  async show(scene, options = {}) {
    const { stage } = scene;
    const { isStill = false, beforeDrawing, signal } = options;
    const { parts, drawn, callbacks } = this.#context;
    const isAnimated = !isStill && callbacks.tempo() > 0;
    const cues = isAnimated ? (stage.cues ?? []) : [];

    this.#offers.withdraw();
    this.#offers.mark();
    for (const cue of cues) {
      if (cue.motion === "reveal") await this.#motion.reveal(cue);
    }
    signal?.throwIfAborted();
    if (this.#lifetime.signal.aborted) return;

    const laterCues = cues.filter(({ motion }) => motion !== "reveal");
    const playCues = this.#motion.prepare(laterCues, this.#camera.arrangement(stage));
    this.#scene = scene;
    if (parts.created.includes(parts.stage)) {
      // No page has laid this table out, so the board tells the styles what it holds.
      set(parts.table, { "data-hand": Boolean(stage.hand), "data-movable": stage.movable });
    }
    beforeDrawing?.();
    const focused = closest(document.activeElement, "[data-piece]");
    sync(drawn, parts.hand, stage.hand ?? []);
    // A piece that has changed places has lost the focus.
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    sync(drawn, parts.strip, stage.strip ?? []);
    this.#drawStage();
    await playCues();
  }

  /** Let the player take one of the offers of the scene that is shown. */
  offer() {
    this.#offers.present(this.#scene?.stage.offers ?? []);
    this.#scrollHand();
    this.#keepFocus();
  }

  /** Stop taking moves. The board also does this itself, as soon as an offer is taken. */
  withdraw() {
    this.#offers.withdraw();
  }

  /**
   * Light up the piece and the targets of the offer that has this action.
   * @param {string} action
   */
  suggest(action) {
    this.#offers.suggest(action);
  }

  /**
   * Take the camera back from the player.
   * @param {boolean} showsAll whether to show the whole stage, even if it is then too small to read
   */
  fit(showsAll) {
    this.#camera.fit(showsAll);
  }

  /** Remove every piece, so that the next scene appears as a new table. */
  clear() {
    const { parts, drawn } = this.#context;
    this.#scene = undefined;
    this.#offers.withdraw();
    this.#offers.mark();
    for (const container of [parts.view, parts.hand, parts.strip]) sync(drawn, container, []);
    this.#camera.reset();
  }

  /** Remove every listener, and every element that the board created. */
  destroy() {
    this.clear();
    this.#lifetime.abort();
    this.#resizes.disconnect();
    for (const element of this.#context.parts.created) element.remove();
  }

  #drawStage() {
    if (!this.#scene) return;
    const { stage, pieces } = this.#scene;
    const { parts, drawn } = this.#context;
    parts.table.querySelector("[data-taken]")?.removeAttribute("data-taken");
    sync(drawn, parts.view, pieces, this.#camera.arrangement(stage));
    this.#camera.follow(stage, pieces.length);
  }

  /** Scroll a long hand to its first offer. `scrollIntoView` would scroll a blog post too. */
  #scrollHand() {
    const { hand } = this.#context.parts;
    set(hand, { "data-scrolls": hand.scrollHeight > hand.clientHeight + OVERHANG });
    const wanted = hand.querySelector("[data-offer], .latest");
    if (!(wanted instanceof HTMLElement)) return;
    const least = wanted.offsetTop + wanted.offsetHeight - hand.clientHeight;
    hand.scrollTop = Math.min(Math.max(hand.scrollTop, least), wanted.offsetTop);
  }
}

function ignore() {}
