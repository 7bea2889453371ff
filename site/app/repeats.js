// A finger or key that comes down again must not act on what its first press brought up.
import { distance } from "../board/camera.js";
import { byId, closest, sleep } from "../dom.js";

const REPEAT = 1150; // milliseconds
const DRUMMING = 800; // taps that are closer than this belong together
const DOUBLE_CLICK = 300;
const SAME_SPOT = 48; // pixels
const KEYS = { x: -1000, y: -1000 }; // all presses of a key count as on one spot

/** @type {(app: App) => () => Promise<void>} The result waits for a pause. */
export const guardRepeats = ({ settings, facts }) => {
  const never = { ...KEYS, time: -Infinity, name: "", wasOffer: false };
  let last = never;
  let drummed = -Infinity; // when a press last came too early

  /** @type {(event: UIEvent, spot: {x: number, y: number}, isHeld?: boolean) => void} */
  const check = (event, { x, y }, isHeld) => {
    const control = closest(event.target, "button, [data-piece]");
    if (!control || !(event.isTrusted || event.detail)) return;
    const name =
      control.closest("[data-quick]")?.id ??
      control.getAttribute("aria-label") ??
      control.textContent;
    const age = event.timeStamp - last.time;
    const isSoon = age < REPEAT || event.timeStamp - drummed < DRUMMING;
    const isRepeat = isHeld || (isSoon && distance(last, { x, y }) < SAME_SPOT);
    const isDoubleClick = event.detail > 1 && age < DOUBLE_CLICK && last.wasOffer;
    const hasChanged = name !== last.name || control.matches("[data-selected]");
    if (isDoubleClick || (isRepeat && hasChanged && settings.tempo)) {
      event.preventDefault();
      event.stopPropagation();
      drummed = event.timeStamp;
    } else last = { x, y, name, time: event.timeStamp, wasOffer: control.matches("[data-offer]") };
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" && event.key !== " ") return void (last = never);
    check(event, KEYS, event.repeat);
    onPress(event);
  }

  /** @param {Event} event one on the bare table only hurries an animation */
  function onPress({ target, timeStamp }) {
    const isHarmless = target === byId("board") || closest(target, "[data-quick]");
    if (facts.state === "busy" && !isHarmless) drummed = timeStamp;
  }

  /** @param {PointerEvent} event a drop makes no click, and counts as a tap where it lands */
  function onLift({ x, y, timeStamp }) {
    if (document.querySelector(".ghost")) last = { ...never, x, y, time: timeStamp };
  }

  addEventListener("click", (event) => check(event, event.detail ? event : KEYS), true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerup", onLift, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("input", () => (last = never), true);
  return async () => {
    while (settings.tempo && performance.now() - drummed < DRUMMING) await sleep(50);
  };
};
