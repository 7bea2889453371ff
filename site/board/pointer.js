// Tapping pieces, and dragging one from the hand to a target.
import { add, byId, tag } from "../dom.js";
import { picture } from "./art.js";
import { centre, pieceAt } from "./pieces.js";

/** @import { Board } from "./board.js" */

const DRAG_START = 10; // pixels
const DROP_REACH = 60;

/** @param {Board} board */
export function watchPointer(board) {
  const { offers, camera, drawn } = board;
  /** @type {{id: string, start: PointerEvent, ghost?: HTMLElement | SVGElement} | undefined} */
  let drag;
  let wasDrag = false;
  /** @type {Element | null} */
  let pressed = null;

  byId("table").addEventListener("click", (event) => {
    const wasNoTap = event.detail > 0 && (wasDrag || camera.wasGesture);
    if (wasNoTap || offers.isSecondTap(event)) return;
    const id = pieceAt(event.target);
    if (id) offers.activate(id);
    else if (event.target === byId("board")) offers.select(undefined);
  });

  addEventListener("pointerdown", (event) => {
    const { target, button, isPrimary } = event;
    // Answer the finger as it lands. On a touch screen, `:active` waits to rule out a scroll.
    pressed?.removeAttribute("data-pressed");
    pressed = target instanceof Element && !button ? target.closest("button, [role=button]") : null;
    pressed?.setAttribute("data-pressed", "");
    wasDrag = false;
    const id = pieceAt(target);
    drag?.ghost?.remove();
    drag =
      id && isPrimary && !button && offers.of(id)[0]?.targets ? { id, start: event } : undefined;
  });

  addEventListener("pointermove", ({ x, y, isPrimary }) => {
    const piece = drawn.get(drag?.id)?.piece;
    if (!drag || !piece || !isPrimary) return;
    if (!drag.ghost) {
      if (Math.hypot(x - drag.start.x, y - drag.start.y) < DRAG_START) return;
      drag.ghost = add(
        document.body,
        tag("div", { class: "ghost" }, [picture(piece.face, piece.size)]),
      );
      wasDrag = true;
      offers.select(drag.id);
    }
    drag.ghost.style.translate = `${x}px ${y}px`;
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (drag?.ghost && event.type === "pointerup") drop(board, drag.id, event);
    // Not at once: the browser would redraw before it made the click.
    const lifted = pressed;
    pressed = null;
    requestAnimationFrame(() => lifted !== pressed && lifted?.removeAttribute("data-pressed"));
    drag?.ghost?.remove();
    drag = undefined;
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}

/**
 * A drop takes the nearest target in reach. Otherwise the piece stays chosen, for a tap to finish.
 * @type {(board: Board, id: string, event: PointerEvent) => void}
 */
const drop = ({ offers, drawn }, id, { x, y }) => {
  if (byId("hand").contains(document.elementFromPoint(x, y))) return;
  const candidates = offers.of(id).flatMap((offer) =>
    (offer.targets ?? [])
      .flatMap((target) => drawn.get(target)?.element ?? [])
      .map((element) => {
        const [targetX, targetY] = centre(element);
        return { offer, distance: Math.hypot(targetX - x, targetY - y) };
      }),
  );
  const [nearest] = candidates.sort((one, other) => one.distance - other.distance);
  if (nearest?.distance < DROP_REACH) offers.take(nearest.offer);
};
