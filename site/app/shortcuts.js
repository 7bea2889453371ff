// Lets a key press the button that names it in `aria-keyshortcuts`, as on the score pad.
import { closest } from "../dom.js";

export function watchShortcuts() {
  addEventListener("keydown", pressButton, { capture: true });
}

/** @param {KeyboardEvent} event */
function pressButton({ key, target, ctrlKey, metaKey }) {
  if (!key || ctrlKey || metaKey || closest(target, "dialog, input")) return;
  const button = document.querySelector(`#table [aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!(button instanceof HTMLElement)) return;
  button.click();
  // Enter must now confirm the entry, and not press whichever button was last clicked.
  const confirm = document.querySelector("#form [data-focus]");
  if (confirm instanceof HTMLElement) confirm.focus();
}
