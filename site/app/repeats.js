// A finger or key that comes down again must not act on what its first press brought up.
import { distance } from "../board/camera.js";

const REPEAT = 1150; // milliseconds
const DOUBLE_CLICK = 300;
const SAME_SPOT = 48; // pixels
const KEYS = { x: -1000, y: -1000 }; // all presses of a key count as on one spot

/** @param {import("../storage/settings.js").Settings} settings */
export function guardRepeats(settings) {
  const never = { ...KEYS, time: -Infinity, name: "", wasOffer: false };
  let last = never;

  /** @type {(event: UIEvent, spot: {x: number, y: number}, isHeld?: boolean) => void} */
  const check = (event, { x, y }, isHeld) => {
    const control = /** @type {Element} */ (event.target).closest("button, [data-piece]");
    if (!control || !event.isTrusted) return;
    const name = control.getAttribute("aria-label") ?? control.textContent;
    const age = event.timeStamp - last.time;
    const isRepeat = isHeld || (age < REPEAT && distance(last, { x, y }) < SAME_SPOT);
    const isDoubleClick = event.detail > 1 && age < DOUBLE_CLICK && last.wasOffer;
    if (isDoubleClick || (isRepeat && name !== last.name && settings.tempo)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x, y, name, time: event.timeStamp, wasOffer: control.matches("[data-offer]") };
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Enter" || event.key === " ") check(event, KEYS, event.repeat);
    else last = never;
  }

  /** @param {PointerEvent} event a drop makes no click, and counts as a tap where it lands */
  function onLift({ x, y, timeStamp }) {
    if (document.querySelector(".ghost")) last = { ...never, x, y, time: timeStamp };
  }

  addEventListener("click", (event) => check(event, event.detail ? event : KEYS), true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerup", onLift, true);
  addEventListener("input", () => (last = never), true);
}
