// Whatever a small hand means as a tap is one. A browser makes no click if the finger slides or
// lingers, or another is down, so clicks on controls are made here, from the touches themselves.
import { distance } from "../board/camera.js";
import { centre } from "../board/pieces.js";
import { closest } from "../dom.js";

const SLIDE = 44; // pixels that a finger may slip off its control
const NEAR = 14; // by which it may miss an offer
const SCROLLED = 16;
const LINGER = 600; // milliseconds; after that, a tap counts only if the table is as it was
const REST = 3000; // after that it is no tap at all
const HOLD = 2000;

export function watchTaps() {
  /** @type {Map<number, ReturnType<typeof landing>>} */
  const fingers = new Map();
  let lastTap = -Infinity;

  addEventListener("touchstart", ({ changedTouches, timeStamp }) => {
    for (const touch of changedTouches) fingers.set(touch.identifier, landing(touch, timeStamp));
  });

  addEventListener("touchend", (event) => {
    for (const touch of event.changedTouches) {
      const start = fingers.get(touch.identifier);
      const control = start?.control;
      if (!control) continue;
      if (event.cancelable) event.preventDefault();
      const held = event.timeStamp - start.time;
      const isOvertaken = lastTap > start.time || start.moment !== moment();
      if (held > (isOvertaken ? LINGER : REST)) continue;
      const end = { x: touch.clientX, y: touch.clientY };
      const hasStayed = distance(start, end) < SLIDE || control.contains(elementAt(end.x, end.y));
      if (!hasStayed || distance(start.spot, onScreen(control, touch)) > SCROLLED) continue;
      lastTap = event.timeStamp;
      const where = { clientX: start.x, clientY: start.y };
      const click = new MouseEvent("click", { ...where, bubbles: true, detail: 1 });
      control.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: lastTap }));
    }
  });

  addEventListener("contextmenu", (event) => {
    const isOnControl = closest(event.target, "#table, button, [data-hold]");
    if (isOnControl && matchMedia("(pointer: coarse)").matches) event.preventDefault();
  });

  addEventListener("pointerdown", ({ target }) => {
    const holder = closest(target, "[data-hold]");
    if (!holder) return;
    const timer = setTimeout(() => holder.querySelector("button")?.click(), HOLD);
    holder.onpointerup = holder.onpointerleave = () => clearTimeout(timer);
  });
}

/** @param {Touch} touch */
function landing(touch, time = 0) {
  const { clientX: x, clientY: y } = touch;
  const around = [-NEAR, NEAR].flatMap((by) => [elementAt(x + by, y), elementAt(x, y + by)]);
  const control =
    closest(elementAt(x, y), "button, [data-piece]") ??
    around.map((element) => closest(element, "[data-offer]")).find(Boolean);
  return { x, y, time, moment: moment(), control, spot: onScreen(control ?? document.body, touch) };
}

/** @type {(x: number, y: number) => Element | null} */
const elementAt = (x, y) => document.elementFromPoint(x, y);

const moment = () => JSON.stringify({ ...document.documentElement.dataset });

/** @type {(control: Element, touch: Touch) => {x: number, y: number}} A post around us scrolls too. */
const onScreen = (control, { screenX, screenY, clientX, clientY }) => {
  const { x, y } = centre(control);
  return { x: x + screenX - clientX, y: y + screenY - clientY };
};
