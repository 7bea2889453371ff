// Tapping pieces, and dragging one from the hand to a target.
import { add, byId, closest, tag } from "../dom.js";
import { picture } from "./art.js";
import { distance } from "./camera.js";
import { centre, pieceAt, showFace } from "./pieces.js";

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
    if (event.detail > 0 && (wasDrag || camera.wasGesture)) return; // it was no tap
    const id = pieceAt(event.target);
    if (id) offers.activate(id);
    else if (event.target === byId("board")) offers.select(undefined);
  });

  addEventListener("pointerdown", (event) => {
    const { target, button } = event;
    // Answer the finger as it lands. On a touch screen, `:active` waits to rule out a scroll.
    pressed?.removeAttribute("data-pressed");
    pressed = button ? null : closest(target, "button, [role=button]");
    pressed?.setAttribute("data-pressed", "");
    wasDrag = false;
    const id = pieceAt(target);
    const item = drawn.get(id);
    if (item?.piece.sound) {
      board.sound(item.piece.sound);
      item.element.setAttribute("data-touched", "");
      showFace(item, item.piece.face);
    }
    if (id && !button && !drag?.ghost && offers.of(id)[0]?.targets) drag = { id, start: event };
  });

  addEventListener("pointermove", ({ x, y, pointerId }) => {
    const piece = drawn.get(drag?.id)?.piece;
    if (!drag || !piece || pointerId !== drag.start.pointerId) return;
    if (!drag.ghost) {
      if (distance(drag.start, { x, y }) < DRAG_START) return;
      const ghost = tag("div", { class: "ghost" }, [picture(piece.face, piece.size)]);
      drag.ghost = add(document.body, ghost);
      wasDrag = true;
      offers.select(drag.id);
    }
    drag.ghost.style.translate = `${x}px ${y}px`;
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    // Not at once: the browser would redraw before it made the click.
    const lifted = pressed;
    pressed = null;
    requestAnimationFrame(() => lifted !== pressed && lifted?.removeAttribute("data-pressed"));
    if (drag?.start.pointerId !== event.pointerId) return;
    if (drag.ghost && event.type === "pointerup") drop(board, drag.id, event);
    drag.ghost?.remove();
    drag = undefined;
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}

/**
 * A drop takes the target under it or, on the table, the nearest in reach that can be seen.
 * Otherwise the piece stays chosen, for a tap to finish.
 * @type {(board: Board, id: string, event: PointerEvent) => void}
 */
const drop = ({ offers, drawn }, id, event) => {
  const under = pieceAt(document.elementFromPoint(event.x, event.y));
  const candidates = offers.of(id).flatMap((offer) =>
    (offer.targets ?? []).map((target) => {
      const spot = centre(drawn.get(target)?.element ?? byId("hand"));
      const gap = isOnTable(event) && isOnTable(spot) ? distance(event, spot) : Infinity;
      return { offer, gap: target === under ? 0 : gap };
    }),
  );
  const [nearest] = candidates.sort((one, other) => one.gap - other.gap);
  if (nearest?.gap < DROP_REACH) offers.take(nearest.offer);
};

/** @param {{x: number, y: number}} point */
const isOnTable = ({ x, y }) => byId("lens").contains(document.elementFromPoint(x, y));
