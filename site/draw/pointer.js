// Tapping pieces, and dragging one from the hand to a target.
import { byId, html } from "../dom.js";
import * as camera from "./camera.js";
import { activate, isSecondTap, offersOf, pieceAt, select, take } from "./offers.js";
import { drawn, picture } from "./pieces.js";

const DRAG_START = 10; // pixels
const DROP_REACH = 60;

/** @type {{id: string, start: PointerEvent, ghost?: HTMLElement} | undefined} */
let drag;
let wasDrag = false;
/** @type {Element | null} */
let pressed = null;

byId("table").addEventListener("click", (event) => {
  const wasNoTap = event.detail > 0 && (wasDrag || camera.wasGesture());
  if (wasNoTap || isSecondTap(event)) return;
  const id = pieceAt(event.target);
  if (id) activate(id);
  else if (event.target === byId("board")) select(undefined);
});

addEventListener("pointerdown", (event) => {
  press(event.button === 0 ? event.target : null);
  wasDrag = false;
  const id = pieceAt(event.target);
  const canDrag = event.isPrimary && event.button === 0 && offersOf(id)[0]?.targets;
  drag?.ghost?.remove();
  drag = id && canDrag ? { id, start: event } : undefined;
});

addEventListener("pointermove", ({ x, y, isPrimary }) => {
  const piece = drag && drawn.get(drag.id)?.piece;
  if (!drag || !piece || !isPrimary) return;
  if (!drag.ghost) {
    if (Math.hypot(x - drag.start.x, y - drag.start.y) < DRAG_START) return;
    drag.ghost = html("div", { class: "ghost" }, picture(piece.face, piece.size));
    byId("table").append(drag.ghost);
    wasDrag = true;
    select(drag.id);
  }
  drag.ghost.style.translate = `${x}px ${y}px`;
});

addEventListener("pointerup", (event) => {
  if (drag?.ghost) drop(drag.id, event);
  endDrag();
});
addEventListener("pointercancel", endDrag);

/**
 * Answer the finger as it lands. On a touch screen, `:active` waits to rule out a scroll.
 * @param {EventTarget | null} target
 */
function press(target) {
  pressed?.removeAttribute("data-pressed");
  pressed = target instanceof Element ? target.closest("button, [role=button]") : null;
  pressed?.setAttribute("data-pressed", "");
}

function endDrag() {
  // Not at once: the browser would redraw before it made the click.
  const lifted = pressed;
  pressed = null;
  requestAnimationFrame(() => lifted !== pressed && lifted?.removeAttribute("data-pressed"));
  drag?.ghost?.remove();
  drag = undefined;
}

/**
 * A drop takes the nearest target in reach. Otherwise the piece stays chosen, for a tap to finish.
 * @param {string} id
 * @param {PointerEvent} event
 */
function drop(id, { x, y }) {
  if (byId("hand").contains(document.elementFromPoint(x, y))) return;
  const candidates = offersOf(id).flatMap((offer) =>
    (offer.targets ?? []).map((target) => {
      const box = drawn.get(target)?.element.getBoundingClientRect() ?? new DOMRect(-1e4, -1e4);
      return { offer, distance: Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) };
    }),
  );
  const [nearest] = candidates.sort((one, other) => one.distance - other.distance);
  if (nearest?.distance < DROP_REACH) take(nearest.offer);
}
