// A finger or key that comes down again must not act on what its first press brought up.
import { distance } from "../board/geometry.js";
import { closest, sleep } from "../dom.js";

/** @typedef {import("../board/geometry.js").Point} Point */

/**
 * A press that was let through.
 * @typedef {object} Press
 * @property {Point} point
 * @property {number} time
 * @property {string} name what the control was called
 * @property {boolean} wasOffer
 */

const REPEAT = 1150; // A press within this many milliseconds of the last may be a repeat.
const DRUMMING = 800; // Taps that are fewer milliseconds apart than this belong together.
const DOUBLE_CLICK = 300; // A double click's second half comes within this many milliseconds.
const SAME_SPOT = 48; // Taps that are fewer pixels apart than this are on one spot.
const KEYBOARD = { x: -1000, y: -1000 }; // Every press of a key counts as a tap on this spot.

/** @type {Press} */
const NO_PRESS = { point: KEYBOARD, time: -Infinity, name: "", wasOffer: false };

/**
 * Drop each click or key that repeats a press on a control which has changed since.
 * @param {() => number} tempo multiplies every duration; at 0 only double clicks are dropped
 * @returns {() => Promise<void>} waits for a pause in the taps
 */
export function guardRepeats(tempo) {
  let last = NO_PRESS;
  let lastEarlyPress = -Infinity;

  /**
   * @param {UIEvent} event
   * @param {Point} point
   * @param {boolean} [isHeld] whether a key is repeating by itself
   */
  function check(event, { x, y }, isHeld = false) {
    const control = closest(event.target, "button, [data-piece]");
    const isFromPerson = event.isTrusted || event.detail > 0;
    if (!control || !isFromPerson) return;
    const time = event.timeStamp;
    const name = nameOf(control);
    const isSoon = time - last.time < REPEAT || time - lastEarlyPress < DRUMMING;
    const isRepeat = isHeld || (isSoon && distance(last.point, { x, y }) < SAME_SPOT);
    const isDoubleClick = event.detail > 1 && time - last.time < DOUBLE_CLICK && last.wasOffer;
    const hasChanged = name !== last.name || control.matches("[data-selected]");
    if (isDoubleClick || (isRepeat && hasChanged && tempo() > 0)) {
      event.preventDefault();
      event.stopPropagation();
      lastEarlyPress = time;
    } else {
      last = { point: { x, y }, time, name, wasOffer: control.matches("[data-offer]") };
    }
  }

  function forget() {
    last = NO_PRESS;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    check(event, event.detail > 0 ? event : KEYBOARD);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Enter" || event.key === " ") {
      check(event, KEYBOARD, event.repeat);
      onPress(event);
    } else {
      forget();
    }
  }

  /**
   * Note a press that comes while the page is busy.
   * @param {Event} event
   */
  function onPress({ target, timeStamp }) {
    // A tap on the bare table only hurries an animation, and quick keys are meant to be drummed.
    const isOnBareTable = target instanceof Element && target.id === "board";
    if (isOnBareTable || closest(target, "[data-quick]")) return;
    if (document.documentElement.dataset.state === "busy") lastEarlyPress = timeStamp;
  }

  /**
   * A dropped piece makes no click, so count it as a tap where it lands.
   * @param {PointerEvent} event
   */
  function onLift({ x, y, timeStamp }) {
    if (document.querySelector(".ghost")) last = { ...NO_PRESS, point: { x, y }, time: timeStamp };
  }

  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerup", onLift, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("input", forget, true);
  return async () => {
    while (tempo() > 0 && performance.now() - lastEarlyPress < DRUMMING) await sleep(50);
  };
}

/**
 * Name a control. All the keys of one `data-quick` group share a name, so they may follow quickly.
 * @param {Element} control
 */
function nameOf(control) {
  const group = control.closest("[data-quick]");
  return group?.id ?? control.getAttribute("aria-label") ?? control.textContent;
}
