// In an element with `data-flock`, each `.chick` of its `.flock` will follow a finger and come
// to be fed. Anything with `data-sound` makes that sound when it is touched, and hops.
import { centre } from "../board/geometry.js";
import { closest, set } from "../dom.js";

/** @typedef {import("../board/geometry.js").Point} Point */

const GOLDEN_ANGLE = 2.39996; // Turning by this many radians packs a crowd as a sunflower's seeds.
const SPACING = 0.68; // The crowd's rings lie so many members' widths apart.
const INTEREST = 4000; // After so many milliseconds, everybody goes home.
const FOLLOW_EVERY = 120; // A moving finger is followed once in so many milliseconds.
const REDUCED = "(prefers-reduced-motion: reduce)";
const HOP = { translate: ["0 0", "0 -26px", "0 0", "0 -12px", "0 0"] };

/** @type {WeakMap<Element, number>} The timer that sends each flock home. */
const homeTimers = new WeakMap();

/** @param {(name: Sound) => void} sound */
export function watchChicks(sound) {
  let lastFollowed = 0;

  /** @param {PointerEvent} event */
  function press(event) {
    const touched = closest(event.target, "[data-sound]");
    if (touched?.dataset.sound) sound(touched.dataset.sound);
    if (!touched) return follow(event);
    // In a picture of many things, only the one under the finger hops.
    const hopper = touched.querySelector("svg") ?? closest(event.target, "use");
    if (!matchMedia(REDUCED).matches) hopper?.animate(HOP, 560);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const isDue = event.timeStamp - lastFollowed > FOLLOW_EVERY;
    if (event.buttons && isDue && !matchMedia(REDUCED).matches) follow(event);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const run = closest(event.target, "[data-flock]");
    if (!run || closest(event.target, "button")) return;
    lastFollowed = event.timeStamp;
    gather(run, event, false);
  }

  addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
}

/** @param {HTMLElement} bowl */
export function feed(bowl) {
  const run = closest(bowl, "[data-flock]");
  if (run) gather(run, centre(bowl), true);
}

/**
 * Send each member to its own place around a point, and home again later.
 * @param {HTMLElement} run
 * @param {Point} point in the window
 * @param {boolean} isFeeding
 */
function gather(run, point, isFeeding) {
  const flock = /** @type {HTMLElement} */ (run.querySelector(".flock"));
  const members = /** @type {HTMLElement[]} */ ([...flock.querySelectorAll(".chick")]);
  const room = flock.getBoundingClientRect();
  const places = members.map(({ offsetLeft, offsetTop, offsetWidth: size }, index) => {
    const radius = size * SPACING * Math.sqrt(index + 2);
    const x = point.x - room.x - size / 2 + radius * Math.cos(index * GOLDEN_ANGLE);
    const y = point.y - room.y - size / 2 + radius * Math.sin(index * GOLDEN_ANGLE);
    const across = reflected(x, room.width - size) - offsetLeft;
    return `${across}px ${reflected(y, room.height - size) - offsetTop}px`;
  });
  members.forEach((member, index) => (member.style.translate = places[index]));
  set(run, { "data-feeding": isFeeding });

  clearTimeout(homeTimers.get(flock));
  const timer = window.setTimeout(() => {
    for (const member of members) member.style.translate = "";
    set(run, { "data-feeding": false });
  }, INTEREST);
  homeTimers.set(flock, timer);
}

/**
 * Fold a place that is outside the room back into it, so that nobody piles up at the fence.
 * @param {number} place
 * @param {number} most
 */
function reflected(place, most) {
  return Math.max(0, most - Math.abs(most - Math.abs(place)));
}
