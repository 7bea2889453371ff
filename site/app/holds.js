// An element with `data-hold` must be held, by one finger alone, before its button is pressed.
import { closest, set } from "../dom.js";

const HOLD = 2000; // It must be held for so many milliseconds.
const EXPLAINED = 4000; // After a shorter press it says what to do, for so many milliseconds.

export function watchHolds() {
  /** @type {HTMLElement | null} */
  let held = null;
  let holdTimer = 0;
  let explanationTimer = 0;

  /** @param {PointerEvent} event */
  function press({ target, isPrimary }) {
    const holder = closest(target, "[data-hold]");
    letGo();
    if (!holder || !isPrimary) return;
    held = holder;
    holdTimer = window.setTimeout(() => {
      held = null;
      holder.querySelector("button")?.click();
    }, HOLD);
    holder.addEventListener("pointerleave", letGo, { once: true });
  }

  function letGo() {
    const holder = held;
    held = null;
    if (!holder) return;
    clearTimeout(holdTimer);
    clearTimeout(explanationTimer);
    set(holder, { "data-tapped": true });
    explanationTimer = window.setTimeout(() => set(holder, { "data-tapped": false }), EXPLAINED);
  }

  addEventListener("pointerdown", press);
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
}
