// A swipe that starts on the curtain must not lift it. Other controls forgive a sliding finger,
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
    // A finger that lands just beside the curtain may be taken to mean it, so every press counts.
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
    const isFromPointer = event.detail > 0;
    if (isFromPointer && isSwipe && closest(event.target, "#curtain")) event.stopPropagation();
  }

  addEventListener("pointerdown", onDown, true);
  addEventListener("pointermove", onMove, true);
  addEventListener("pointerup", onMove, true);
  addEventListener("pointercancel", onMove, true);
  addEventListener("click", onClick, true);
}
