// Only a clean tap lifts the curtain. Other controls forgive a finger that slides or just misses,
// but this one would show a hand to whoever was passing the device on.
import { distance } from "../board/geometry.js";
import { closest } from "../dom.js";

const SWIPE = 16; // A press that strays this many pixels is a swipe, even if it comes back.

export function guardCurtain() {
  /** @type {PointerEvent | undefined} */
  let start;
  let isSwipe = false;

  /** @param {PointerEvent} event */
  function onDown(event) {
    start = event;
    isSwipe = false;
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (event.pointerId !== start?.pointerId) return;
    // The browser cancels a pointer when it begins to scroll, and reports no more of its moves.
    isSwipe ||= event.type === "pointercancel" || distance(start, event) > SWIPE;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const curtain = closest(event.target, "#curtain");
    const isFromPointer = event.detail > 0;
    if (!curtain || !isFromPointer || !start) return;
    const hasMissed = !curtain.contains(document.elementFromPoint(start.x, start.y));
    if (isSwipe || hasMissed) event.stopPropagation();
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointermove", onMove, true);
  addEventListener("pointerup", onMove, true);
  addEventListener("pointercancel", onMove, true);
  addEventListener("click", onClick, true);
}
