// Animations that explain what just happened. With reduced motion, only their timing is kept.
import { add, sleep, tag } from "../dom.js";
import { picture, transform } from "./art.js";
import { centre } from "./geometry.js";
import { placeOf, showFace } from "./pieces.js";

const MILLISECONDS = { carry: 380, hop: 420, leap: 750, arrive: 380, pulse: 300 };
const TURN = 110; // Half of a piece's flip takes this many milliseconds.
const LOOK = 1200; // A revealed piece stays face up for this many milliseconds.
const SHORTEST_LOOK = 900; // Even a fast game must leave time to learn a piece.
const [FLAT, EDGE_ON] = ["scale(1, 1)", "scale(0, 1)"];
const HEIGHTS = { hop: 30, leap: 90 }; // A jump rises by this many scene units.
const FADE_IN = [0, 1, 1, 1]; // These opacities hide a piece while it waits for its turn to fly.
const REDUCED = "(prefers-reduced-motion: reduce)";

export class Motion {
  #context;
  #camera;
  /** @type {Set<Animation>} */
  #running = new Set();

  /**
   * @param {import("./board.js").Context} context
   * @param {import("./camera.js").Camera} camera
   */
  constructor(context, camera) {
    this.#context = context;
    this.#camera = camera;
  }

  /**
   * Turn a piece over, hold it up to be learned, and turn it back.
   * This resolves when the game may go on, which a cue can allow while the piece is still up.
   * @param {Cue} cue
   */
  async reveal(cue) {
    const { drawn, callbacks } = this.#context;
    const item = drawn.get(cue.piece);
    if (!item) return;
    item.revealing = cue;
    await this.#turn(item, FLAT, EDGE_ON);
    showFace(item, cue.face ?? []);
    item.face.style.scale = "1.08";
    await this.#turn(item, EDGE_ON, FLAT);
    if (cue.sound) callbacks.sound(cue.sound);
    const { voice, tempo } = callbacks;
    // Waiting for earlier words keeps the voice from falling behind the game.
    const named = voice.finished().then(() => voice.say(cue.speech ?? ""));
    const look = Promise.all([named, sleep(Math.max(LOOK * tempo(), SHORTEST_LOOK))]);
    const turnedBack = look.then(() => this.#turnBack(item, cue));
    if (cue.goes_on_after === undefined) await turnedBack;
    else await Promise.all([named, sleep(cue.goes_on_after * tempo())]);
  }

  /**
   * @param {import("./pieces.js").Drawn} item
   * @param {Cue} cue the one that turned it up. A later one may have taken the piece over
   */
  async #turnBack(item, cue) {
    if (item.revealing !== cue) return;
    await this.#turn(item, FLAT, EDGE_ON);
    if (item.revealing !== cue) return;
    item.revealing = undefined;
    showFace(item, item.piece.face);
    item.face.style.scale = "";
    await this.#turn(item, EDGE_ON, FLAT);
  }

  /**
   * Play half of a flip.
   * @param {import("./pieces.js").Drawn} item
   * @param {string} from
   * @param {string} to
   */
  #turn({ drawing }, from, to) {
    return this.#animate(drawing, { transform: [from, to] }, TURN);
  }

  /**
   * Note where the pieces are, before a new scene moves them.
   * @param {Cue[]} cues
   * @param {number} arrangement
   * @returns {() => Promise<void>} plays the cues, once the new scene is drawn
   */
  prepare(cues, arrangement) {
    const players = cues.map((cue) => this.#prepareCue(cue, arrangement));
    return async () => {
      const done = Promise.all(players.map((play) => play()));
      const isSequence = cues.some(({ delay }) => delay);
      await (isSequence ? this.#skippable(done) : done);
    };
  }

  /**
   * Wait for a long sequence of cues, which a tap or a key cuts short.
   * @param {Promise<unknown>} done
   */
  async #skippable(done) {
    const waiting = new AbortController();
    const { signal } = waiting;
    const skipped = new Promise((skip) => {
      addEventListener("click", skip, { signal });
      addEventListener("keyup", skip, { signal });
      this.#context.signal.addEventListener("abort", skip, { signal });
    });
    await Promise.race([done, skipped]);
    waiting.abort();
    for (const animation of this.#running) animation.finish();
  }

  /**
   * @param {Cue} cue
   * @param {number} arrangement
   * @returns {() => Promise<void>}
   */
  #prepareCue({ motion, piece, source = "", sound, face = [], delay }, arrangement) {
    const { drawn, callbacks } = this.#context;
    const before = drawn.get(piece)?.piece;
    // A piece in the hand is gone once the scene is drawn, and a seat may not be there until then.
    const held = drawn.get(source)?.element;
    const heldAt = held && centre(held);

    return async () => {
      const element = this.#find(piece);
      if (!element) return;
      if (sound) callbacks.sound(sound);
      const start = heldAt ?? centre(this.#find(source) ?? element);
      const after = drawn.get(piece)?.piece;
      const holder = drawn.get(piece)?.holder ?? element;
      const to = after && placeOf(after, arrangement);
      if (motion === "carry") {
        await this.#carry(face, start, centre(element), delay);
      } else if (motion === "arrive" && to) {
        const path = [this.#camera.placeAt(start), to].map(transform);
        const keyframes = { transform: path, opacity: FADE_IN };
        await this.#animate(holder, keyframes, MILLISECONDS.arrive, delay);
      } else if ((motion === "hop" || motion === "leap") && to && before) {
        const path = arc(placeOf(before, arrangement), to, HEIGHTS[motion]).map(transform);
        await this.#animate(holder, { transform: path }, MILLISECONDS[motion]);
      } else {
        await this.#animate(element, { scale: [1, 1.18, 1] }, MILLISECONDS.pulse);
      }
    };
  }

  /**
   * Find what a cue names: a piece, or another element of the table, such as a seat.
   * @param {string} id
   */
  #find(id) {
    if (!id) return null;
    const { drawn, parts } = this.#context;
    return drawn.get(id)?.element ?? parts.table.querySelector(`#${CSS.escape(id)}`);
  }

  /**
   * Fly a picture across the window.
   * @param {Layer[]} face
   * @param {import("./geometry.js").Point} from
   * @param {import("./geometry.js").Point} to
   * @param {number} [wait]
   */
  async #carry(face, from, to, wait) {
    const carried = add(document.body, tag("div", { class: "carried" }, [picture(face)]));
    const translate = [from, to].map(({ x, y }) => `${x}px ${y}px`);
    await this.#animate(carried, { translate, opacity: FADE_IN }, MILLISECONDS.carry, wait);
    carried.remove();
  }

  /**
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {number} milliseconds how long it takes at the usual tempo
   * @param {number} [wait] milliseconds before it starts, at the usual tempo
   */
  async #animate(element, keyframes, milliseconds, wait = 0) {
    const tempo = this.#context.callbacks.tempo();
    const timing = { duration: milliseconds * tempo, delay: wait * tempo, easing: "ease-in-out" };
    const animation = matchMedia(REDUCED).matches
      ? undefined
      : element.animate(keyframes, { ...timing, id: "cue", fill: "backwards" });
    if (animation) this.#running.add(animation);
    // Unlike an animation, a timer ends even in a hidden tab, or if the element is removed.
    await sleep(timing.delay + timing.duration);
    if (animation) this.#running.delete(animation);
    animation?.finish(); // Two that overlap on one element would both be painted frame by frame.
  }
}

/**
 * List the start, the top and the end of a jump.
 * @param {Place} from
 * @param {Place} to
 * @param {number} height
 * @returns {Place[]}
 */
function arc(from, to, height) {
  const [x, y, turn, scale, mirrored] = to;
  return [from, [(from[0] + x) / 2, (from[1] + y) / 2 - height, turn, scale * 1.2, mirrored], to];
}
