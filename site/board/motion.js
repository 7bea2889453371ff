// Animations that explain what just happened. With reduced motion, only their timing is kept.
import { add, sleep, tag } from "../dom.js";
import { picture, transform } from "./art.js";
import { centre, placeOf, showFace } from "./pieces.js";

const MILLISECONDS = { carry: 380, hop: 420, leap: 750, arrive: 380, pulse: 300 };
const TURN = 130;
const LOOK = 1250;
const SHORTEST_LOOK = 900; // even a fast game must leave time to learn a tile
const REDUCED = "(prefers-reduced-motion: reduce)";
const HEIGHTS = { hop: 30, leap: 90 };

export class Motion {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Cue} cue a piece to turn over, hold up to be learned, and turn back */
  async reveal(cue) {
    const item = this.board.drawn.get(cue.piece);
    if (!item) return;
    const [flat, edgeOn, raised] = ["1 1", "0 1.04", "1.08 1.08"].map((scale) => ({ scale }));
    await this.#animate(item.face, [flat, edgeOn], TURN);
    showFace(item, cue.face ?? []);
    item.face.style.scale = raised.scale;
    await this.#animate(item.face, [edgeOn, raised], TURN);
    this.board.sound(cue.sound);
    this.board.voice(cue.speech);
    await sleep(Math.max(LOOK * this.board.app.settings.tempo, SHORTEST_LOOK));
    await this.#animate(item.face, [raised, edgeOn], TURN);
    showFace(item, item.piece.face);
    item.face.style.scale = "";
    await this.#animate(item.face, [edgeOn, flat], TURN);
  }

  /**
   * Note where things are now. Call the result once the new scene is drawn.
   * A tap or a key cuts short a sequence, whose cues have delays.
   * @type {(cues: Cue[], arrangement: number) => () => Promise<unknown>}
   */
  prepare(cues, arrangement) {
    const starts = cues.map((cue) => this.#prepare(cue, arrangement));
    return async () => {
      const done = Promise.all(starts.map((start) => start()));
      if (!cues.some(({ delay }) => delay)) return done;
      const tapped = new Promise((resolve) => (window.onclick = window.onkeyup = resolve));
      await Promise.race([done, tapped]);
      for (const animation of document.getAnimations())
        if (animation.id === "cue") animation.finish();
    };
  }

  /** @type {(cue: Cue, arrangement: number) => () => Promise<unknown> | undefined} */
  #prepare({ motion, piece, source = "", sound, face = [], delay }, arrangement) {
    const { drawn, camera } = this.board;
    /** @param {string} id a piece, a seat or the pile */
    const elementOf = (id) => drawn.get(id)?.element ?? document.getElementById(id);
    const before = drawn.get(piece)?.piece;
    // A piece in the hand is gone once the scene is drawn, and a seat may not be there before.
    const held = drawn.get(source)?.element;
    const heldAt = held && centre(held);
    return () => {
      const element = elementOf(piece);
      if (!element) return undefined;
      this.board.sound(sound);
      const start = heldAt ?? centre(elementOf(source) ?? element);
      const after = drawn.get(piece)?.piece;
      const to = after && placeOf(after, arrangement);
      const opacity = [0, 1, 1, 1]; // so that it is not seen while it waits
      if (motion === "carry") {
        const carried = add(document.body, tag("div", { class: "carried" }, [picture(face)]));
        const translate = [start, centre(element)].map(({ x, y }) => `${x}px ${y}px`);
        const flight = this.#animate(carried, { translate, opacity }, MILLISECONDS.carry, delay);
        return flight.then(() => carried.remove());
      }
      if (motion === "arrive" && to) {
        const keyframes = { transform: [camera.placeAt(start), to].map(transform), opacity };
        return this.#animate(element, keyframes, MILLISECONDS.arrive, delay);
      }
      if ((motion === "hop" || motion === "leap") && to && before) {
        const from = placeOf(before, arrangement);
        const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - HEIGHTS[motion]];
        /** @type {Place[]} */
        const places = [from, [x, y, to[2], to[3] * 1.2, to[4]], to];
        return this.#animate(element, { transform: places.map(transform) }, MILLISECONDS[motion]);
      }
      return this.#animate(element, { scale: [1, 1.18, 1] }, MILLISECONDS.pulse);
    };
  }

  /** @type {(element: Element, keyframes: Parameters<Element["animate"]>[0], milliseconds: number, wait?: number) => Promise<unknown>} */
  #animate(element, keyframes, milliseconds, wait = 0) {
    const [duration, delay] = [milliseconds, wait].map((ms) => ms * this.board.app.settings.tempo);
    const timing = { id: "cue", duration, delay, easing: "ease-in-out" };
    if (!matchMedia(REDUCED).matches) element.animate(keyframes, { ...timing, fill: "backwards" });
    return sleep(delay + duration); // a timer ends even in a hidden tab, or if the element is removed
  }
}
