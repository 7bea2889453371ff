// Animations that explain what just happened. With reduced motion, only their timing is kept.
import { add, byId, sleep, tag } from "../dom.js";
import { transform } from "./art.js";
import { centre, placeOf, showFace } from "./pieces.js";

/** @import { Cue, Place } from "../seam.js" */

const MILLISECONDS = { turn: 130, look: 1250, hop: 420, leap: 750, arrive: 380, pulse: 300 };
const SHORTEST_LOOK = 900; // even a fast game must leave time to learn a tile
const HEIGHTS = { hop: 30, leap: 90 };

export class Motion {
  #reduced = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Cue} cue a piece to turn over, hold up to be learned, and turn back */
  async reveal(cue) {
    const item = this.board.drawn.get(cue.piece);
    if (!item) return;
    const [flat, edgeOn, raised] = ["1 1", "0 1.04", "1.08 1.08"].map((scale) => ({ scale }));
    await this.#animate(item.face, [flat, edgeOn], MILLISECONDS.turn);
    showFace(item, cue.face ?? []);
    item.face.style.scale = raised.scale;
    await this.#animate(item.face, [edgeOn, raised], MILLISECONDS.turn);
    this.board.sound(cue.sound);
    await sleep(Math.max(MILLISECONDS.look * this.board.settings.tempo, SHORTEST_LOOK));
    await this.#animate(item.face, [raised, edgeOn], MILLISECONDS.turn);
    showFace(item, item.piece.face);
    item.face.style.scale = "";
    await this.#animate(item.face, [edgeOn, flat], MILLISECONDS.turn);
  }

  /**
   * Note where things are now. Call the result once the new scene is drawn.
   * @type {(cue: Cue, isTall: boolean) => () => Promise<unknown> | undefined}
   */
  prepare({ motion, piece, source = "", sound }, isTall) {
    const { drawn, camera } = this.board;
    /** @param {string} id a piece or a seat */
    const elementOf = (id) => drawn.get(id)?.element ?? document.getElementById(id);
    const [before, origin] = [drawn.get(piece)?.piece, elementOf(source)];
    const start = origin && centre(origin);
    return () => {
      const [element, after] = [elementOf(piece), drawn.get(piece)?.piece];
      if (!element) return undefined;
      this.board.sound(sound);
      const to = after && placeOf(after, isTall);
      if (motion === "arrive" && to && start) {
        const [x, y] = centre(element).map((end, axis) => (start[axis] - end) / camera.scale);
        return this.#travel(
          element,
          motion,
          [to[0] + x, to[1] + y, 90, 0.7 / camera.scale, false],
          to,
        );
      }
      if ((motion === "hop" || motion === "leap") && to && before) {
        const from = placeOf(before, isTall);
        const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - HEIGHTS[motion]];
        return this.#travel(element, motion, from, [x, y, to[2], to[3] * 1.2, to[4]], to);
      }
      return this.#animate(element, { scale: [1, 1.18, 1] }, MILLISECONDS.pulse);
    };
  }

  celebrate() {
    if (!this.board.settings.tempo) return;
    this.board.sound("win");
    for (let count = 0; count < 36 && !this.#reduced.matches; count++) {
      const flake = add(byId("lens"), tag("i", { class: `confetti coat-${count % 6}` }));
      flake.style.left = `${Math.random() * 100}%`;
      const fallen = { translate: "0 105vh", rotate: `${Math.random() * 900}deg` };
      this.#animate(flake, [fallen], 1800 + Math.random() * 2000).then(() => flake.remove());
    }
  }

  /** @type {(element: Element, motion: keyof MILLISECONDS, ...places: Place[]) => Promise<unknown>} */
  #travel(element, motion, ...places) {
    return this.#animate(element, { transform: places.map(transform) }, MILLISECONDS[motion]);
  }

  /** @type {(element: Element, keyframes: Parameters<Element["animate"]>[0], milliseconds: number) => Promise<unknown>} */
  #animate(element, keyframes, milliseconds) {
    const duration = milliseconds * this.board.settings.tempo;
    if (!this.#reduced.matches) element.animate(keyframes, { duration, easing: "ease-in-out" });
    return sleep(duration); // a timer ends even in a hidden tab, or if the element is removed
  }
}
