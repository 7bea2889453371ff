// Showing one table: the difference from the last scene, with its cues.
import { add, byId, set, sleep, tag } from "../dom.js";
import { Camera } from "./camera.js";
import { watchKeyboard } from "./keyboard.js";
import { Motion } from "./motion.js";
import { Notes } from "./notes.js";
import { Offers } from "./offers.js";
import { sync } from "./pieces.js";
import { watchPointer } from "./pointer.js";
import { makeSound } from "./sound.js";
import { makeVoice } from "./voice.js";

const SETTLE = 250; // milliseconds in which a second tap finds nothing to hit

export class Board {
  /** @type {import("./pieces.js").Pieces} */
  drawn = new Map();
  notes = new Notes();
  /** @type {Display | undefined} */
  #display;
  #keepFocus;

  /** @param {App} app */
  constructor(app) {
    const { settings, facts } = (this.app = app);
    add(byId("lens"), tag("svg", { id: "board" }, [tag("g", { id: "view" })]));
    set(byId("stage"), { "data-embedded": facts.is_embed });
    this.sound = makeSound(settings);
    this.voice = makeVoice(settings);
    this.offers = new Offers(this);
    this.camera = new Camera(this);
    this.motion = new Motion(this);
    this.#keepFocus = watchKeyboard(this);
    watchPointer(this);
    new ResizeObserver(() => {
      this.camera.measure();
      this.#drawPieces();
      this.offers.mark();
    }).observe(byId("stage"));
  }

  /** @type {(display: Display, isStill: boolean, signal: AbortSignal) => Promise<void>} */
  async show(display, isStill, signal) {
    const { stage, flags } = display;
    const { tempo } = this.app.settings;
    const cues = isStill || !tempo ? [] : (stage.cues ?? []);
    this.notes.announce(stage.announcement);
    this.offers.mark();
    for (const cue of cues) if (cue.motion === "reveal") await this.motion.reveal(cue);
    signal.throwIfAborted();

    const others = cues.filter(({ motion }) => motion !== "reveal");
    const start = this.motion.prepare(others, this.camera.arrangement(stage));
    this.#display = display;
    for (const [name, isOn] of Object.entries(flags))
      set(byId("table"), { [`data-${name}`]: isOn });
    this.app.screens.fill(display.panels);
    this.#drawHand();
    sync(this.drawn, byId("strip"), stage.strip ?? []);
    this.#drawPieces();
    await start();
    if (!cues.length && !isStill && display.state !== "busy" && tempo) await sleep(SETTLE * tempo);
  }

  /** @param {Stage} stage */
  offer({ offers, request }) {
    this.notes.announce(request, true);
    this.offers.present(offers);
    // A long hand scrolls. `scrollIntoView` would also scroll a blog post around us.
    const hand = byId("hand");
    set(hand, { "data-scrolls": hand.scrollHeight > hand.clientHeight + 8 });
    const wanted = hand.querySelector("[data-offer], .latest");
    if (wanted instanceof HTMLElement) {
      const lowest = wanted.offsetTop + wanted.offsetHeight - hand.clientHeight;
      hand.scrollTop = Math.min(Math.max(hand.scrollTop, lowest), wanted.offsetTop);
    }
    this.#keepFocus();
  }

  clear() {
    this.#display = undefined;
    this.offers.withdraw();
    this.offers.mark();
    for (const id of ["view", "hand", "strip"]) sync(this.drawn, byId(id), []);
    this.camera.reset();
  }

  sortHand() {
    const orders = this.#display?.stage.hand_orders ?? [];
    const order = (Number(this.app.settings.values["hand-order"]) + 1) % orders.length;
    this.app.settings.set(["settings", "hand-order"], order);
    this.#drawHand();
    this.notes.toast(orders[order]);
  }

  #drawPieces() {
    if (!this.#display) return;
    const { stage, pieces } = this.#display;
    byId("table").querySelector("[data-taken]")?.removeAttribute("data-taken");
    sync(this.drawn, byId("view"), /** @type {Piece[]} */ (pieces), this.camera.arrangement(stage));
    this.camera.follow(stage, pieces.length);
  }

  #drawHand() {
    const order = Number(this.app.settings.values["hand-order"]);
    const hand = [...(this.#display?.stage.hand ?? [])];
    hand.sort((one, other) => (one.ranks?.[order] ?? 0) - (other.ranks?.[order] ?? 0));
    sync(this.drawn, byId("hand"), hand);
  }
}
