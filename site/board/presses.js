// Marks a button with `data-pressed` as a finger lands on it.
// On a touch screen `:active` comes late, because the browser first rules out a scroll.
import { closest } from "../dom.js";

/**
 * @param {HTMLElement} root only the buttons inside it are marked
 * @param {AbortSignal} [signal] removes the listeners
 */
export function watchPresses(root, signal) {
  /** @type {Element | null} */
  let pressed = null;

  /** @param {PointerEvent} event */
  function press({ target, button }) {
    pressed?.removeAttribute("data-pressed");
    pressed = button === 0 ? closest(target, "button, [role=button]") : null;
    pressed?.setAttribute("data-pressed", "");
  }

  function lift() {
    const lifted = pressed;
    pressed = null;
    // Removing the mark at once would make the browser redraw before it sends the click.
    requestAnimationFrame(() => {
      if (lifted !== pressed) lifted?.removeAttribute("data-pressed");
    });
  }

  root.addEventListener("pointerdown", press, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}
