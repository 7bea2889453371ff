// Animations that explain what just happened. With reduced motion, only their timing is kept.
import { byId, html, sleep } from "../dom.js";
import { tempo } from "../settings.js";
import * as camera from "./camera.js";
import { drawn, layers, placeOf, transform } from "./pieces.js";
import { sound } from "./sound.js";

/** @import { Cue, Piece, Place } from "../types.js" */

const MILLISECONDS = { turn: 130, look: 1250, hop: 420, leap: 750, arrive: 380, pulse: 300 };
const SHORTEST_LOOK = 900; // even a fast game must leave time to learn a tile
const HEIGHTS = { hop: 30, leap: 90 };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} milliseconds
 */
function animate(element, keyframes, milliseconds) {
  const duration = milliseconds * tempo();
  if (!reducedMotion.matches) element.animate(keyframes, { duration, easing: "ease-in-out" });
  // A timer ends even in a hidden tab, or if the element is removed.
  return sleep(duration);
}

/**
 * Turn a piece over, hold it up to be learned, and turn it back.
 * @param {Cue} cue
 */
export async function reveal(cue) {
  const item = drawn.get(cue.piece);
  if (!item) return;
  const [flat, edgeOn, raised] = ["1 1", "0 1.04", "1.08 1.08"].map((scale) => ({ scale }));
  await animate(item.face, [flat, edgeOn], MILLISECONDS.turn);
  item.face.replaceChildren(...layers(cue.face ?? []));
  item.face.style.scale = raised.scale;
  await animate(item.face, [edgeOn, raised], MILLISECONDS.turn);
  sound(cue.sound);
  await sleep(Math.max(MILLISECONDS.look * tempo(), SHORTEST_LOOK));
  await animate(item.face, [raised, edgeOn], MILLISECONDS.turn);
  item.face.replaceChildren(...layers(item.piece.face));
  item.face.style.scale = "";
  await animate(item.face, [edgeOn, flat], MILLISECONDS.turn);
}

/** @param {string | undefined} id a piece or a seat */
const elementOf = (id = "") => drawn.get(id)?.element ?? document.getElementById(id);

/**
 * Note where things are now. Call the result once the new scene is drawn.
 * @param {Cue} cue
 * @param {boolean} isTall
 * @returns {() => Promise<unknown> | undefined}
 */
export function prepare(cue, isTall) {
  const before = drawn.get(cue.piece)?.piece;
  const source = elementOf(cue.source)?.getBoundingClientRect();
  return () => {
    const element = elementOf(cue.piece);
    const after = drawn.get(cue.piece)?.piece;
    if (!element) return undefined;
    sound(cue.sound);
    if (cue.motion === "arrive" && after && source) return arrive(element, after, source, isTall);
    if ((cue.motion === "hop" || cue.motion === "leap") && before && after) {
      return jump(element, placeOf(before, isTall), placeOf(after, isTall), cue.motion);
    }
    return animate(element, [{ scale: 1 }, { scale: 1.18 }, { scale: 1 }], MILLISECONDS.pulse);
  };
}

/**
 * @param {Element} element
 * @param {Place} from
 * @param {Place} to
 * @param {"hop" | "leap"} motion
 */
function jump(element, from, to, motion) {
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - HEIGHTS[motion]];
  /** @type {Place[]} */
  const places = [from, [x, y, to[2], to[3] * 1.2, to[4]], to];
  const keyframes = places.map((place) => ({ transform: transform(place) }));
  return animate(element, keyframes, MILLISECONDS[motion]);
}

/**
 * @param {Element} element
 * @param {Piece} piece
 * @param {DOMRect} source
 * @param {boolean} isTall
 */
function arrive(element, piece, source, isTall) {
  const to = placeOf(piece, isTall);
  const end = element.getBoundingClientRect();
  const x = to[0] + (source.x + source.width / 2 - end.x - end.width / 2) / camera.scale();
  const y = to[1] + (source.y + source.height / 2 - end.y - end.height / 2) / camera.scale();
  const from = transform([x, y, 90, 0.7 / camera.scale(), false]);
  return animate(element, [{ transform: from }, { transform: transform(to) }], MILLISECONDS.arrive);
}

export function celebrate() {
  if (!tempo()) return;
  sound("win");
  if (reducedMotion.matches) return;
  for (let count = 0; count < 36; count++) {
    const flake = html("i", { class: `confetti coat-${count % 6}` });
    flake.style.left = `${Math.random() * 100}%`;
    byId("stage").append(flake);
    const fallen = { translate: "0 105vh", rotate: `${Math.random() * 900}deg` };
    animate(flake, [fallen], 1800 + Math.random() * 2000).then(() => flake.remove());
  }
}
