// Whatever a small hand means as a tap is one. A browser makes no click if the finger slides or
// lingers, or another is down, so clicks on controls are made here, from the touches themselves.
import { centre, distance } from "../board/geometry.js";
import { watchPresses } from "../board/presses.js";
import { closest } from "../dom.js";
import { guardCurtain } from "./curtain.js";
import { watchHolds } from "./holds.js";

/** @typedef {import("../board/geometry.js").Point} Point */

/**
 * How things stood when a finger came down.
 * @typedef {object} Landing
 * @property {Point} point where the finger was, in the window
 * @property {number} time
 * @property {string} pageState
 * @property {HTMLElement} control
 * @property {Point} controlAt where the control was, on the device's screen
 */

const SLIDE = 44; // A finger may slip this many pixels off its control.
const NEAR = 14; // A finger may miss an offer by this many pixels.
const SCROLLED = 16; // A control that has moved this many pixels was scrolled, and not tapped.
const LINGER = 600; // After this many milliseconds, a tap counts only if nothing has changed.
const REST = 3000; // After this many milliseconds, the finger is only resting.

export function watchTaps() {
  /** @type {Map<number, Landing | undefined>} */
  const fingers = new Map();
  let lastTap = -Infinity;

  /** @param {TouchEvent} event */
  function onTouchStart({ changedTouches, timeStamp }) {
    for (const touch of changedTouches) fingers.set(touch.identifier, landing(touch, timeStamp));
  }

  /** @param {TouchEvent} event */
  function onTouchEnd(event) {
    for (const touch of event.changedTouches) {
      const start = fingers.get(touch.identifier);
      fingers.delete(touch.identifier);
      if (!start) continue;
      if (event.cancelable) event.preventDefault(); // The browser must not add a click of its own.
      const isOvertaken = lastTap > start.time || start.pageState !== pageState();
      const isInTime = event.timeStamp - start.time <= (isOvertaken ? LINGER : REST);
      if (isInTime && hasStayed(start, touch)) {
        lastTap = event.timeStamp;
        click(start, event.timeStamp);
      }
    }
  }

  addEventListener("touchstart", onTouchStart);
  addEventListener("touchend", onTouchEnd);
  addEventListener("contextmenu", preventLongPressMenu);
  watchHolds();
  watchPresses(document.body);
  guardCurtain();
}

/**
 * Note which control a finger has come down on, or just beside.
 * @param {Touch} touch
 * @param {number} time
 * @returns {Landing | undefined}
 */
function landing(touch, time) {
  const { clientX: x, clientY: y } = touch;
  const around = [-NEAR, NEAR].flatMap((by) => [
    document.elementFromPoint(x + by, y),
    document.elementFromPoint(x, y + by),
  ]);
  const control =
    closest(document.elementFromPoint(x, y), "button, [data-piece]") ??
    around.map((element) => closest(element, "[data-offer]")).find(Boolean);
  if (!control) return undefined;
  const controlAt = onScreen(control, touch);
  return { point: { x, y }, time, pageState: pageState(), control, controlAt };
}

/**
 * Tell whether a lifted finger stayed with its control, and did not swipe or scroll.
 * @param {Landing} start
 * @param {Touch} touch
 */
function hasStayed({ point, control, controlAt }, touch) {
  if (distance(controlAt, onScreen(control, touch)) > SCROLLED) return false;
  const end = { x: touch.clientX, y: touch.clientY };
  return distance(point, end) < SLIDE || control.contains(document.elementFromPoint(end.x, end.y));
}

/**
 * Click a control where the finger landed.
 * @param {Landing} start
 * @param {number} time when the finger lifted, which may be well before a busy page hears of it
 */
function click({ control, point }, time) {
  const options = { clientX: point.x, clientY: point.y, bubbles: true, detail: 1 };
  const event = new MouseEvent("click", options);
  Object.defineProperty(event, "timeStamp", { value: time });
  control.dispatchEvent(event);
}

/** Sum up the page's state and its count of moves, so that a change in either is noticed. */
function pageState() {
  return JSON.stringify({ ...document.documentElement.dataset });
}

/**
 * Find a control on the device's screen, since a blog post around the page may scroll too.
 * @param {Element} control
 * @param {Touch} touch
 * @returns {Point}
 */
function onScreen(control, { screenX, screenY, clientX, clientY }) {
  const { x, y } = centre(control);
  return { x: x + screenX - clientX, y: y + screenY - clientY };
}

/** @param {MouseEvent} event */
function preventLongPressMenu(event) {
  const isOnControl = closest(event.target, "#table, button, [data-hold]");
  if (isOnControl && matchMedia("(pointer: coarse)").matches) event.preventDefault();
}
