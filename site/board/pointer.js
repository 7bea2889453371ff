// Tapping pieces, and dragging one from the hand to a target or to another place in the hand.
import { add, tag } from "../dom.js";
import { picture } from "./art.js";
import { centre, distance } from "./geometry.js";
import { pieceAt, showFace } from "./pieces.js";
import { moveInHand, nearestInHand } from "./rack.js";

const DRAG_START = 10; // A press becomes a drag after this many pixels.
const DROP_REACH = 60; // A drop may miss its target by this many pixels.

/**
 * @typedef {object} Drag
 * @property {string} id the piece that was pressed
 * @property {PointerEvent} start
 * @property {HTMLElement | SVGElement} [ghost] its copy under the finger, once that has moved
 */

/**
 * @param {import("./board.js").Context} context
 * @param {import("./offers.js").Offers} offers
 * @param {import("./camera.js").Camera} camera
 */
export function watchPointer(context, offers, camera) {
  const { parts, drawn, callbacks, signal } = context;
  /** @type {Drag | undefined} */
  let drag;
  let wasDrag = false;

  /** @param {MouseEvent} event */
  function click({ target, detail }) {
    const endsGesture = detail > 0 && (wasDrag || camera.wasGesture);
    if (endsGesture) return;
    const id = pieceAt(target);
    if (id) offers.activate(id);
    else if (target === parts.surface) offers.select(undefined);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    wasDrag = false;
    const id = pieceAt(event.target);
    const item = drawn.get(id);
    if (!id || !item) return;
    const { sound, speech } = item.piece;
    if (sound) callbacks.sound(sound);
    if (speech) callbacks.voice.aside(speech);
    if (sound || speech) {
      item.element.setAttribute("data-touched", "");
      showFace(item, item.piece.face);
    }
    const isDraggable = offers.of(id)[0]?.targets || parts.hand.contains(item.element);
    if (event.button === 0 && isDraggable && !drag?.ghost) drag = { id, start: event };
  }

  /** @param {PointerEvent} event */
  function move({ x, y, pointerId }) {
    const piece = drawn.get(drag?.id)?.piece;
    if (!drag || !piece || pointerId !== drag.start.pointerId) return;
    if (!drag.ghost) {
      if (distance(drag.start, { x, y }) < DRAG_START) return;
      const ghost = tag("div", { class: "ghost" }, [picture(piece.face, piece.size)]);
      drag.ghost = add(document.body, ghost);
      wasDrag = true;
      offers.select(offers.of(drag.id).length ? drag.id : undefined);
    }
    drag.ghost.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (drag?.start.pointerId !== event.pointerId) return;
    if (drag.ghost && event.type === "pointerup") drop(drag.id, event);
    endDrag();
  }

  function endDrag() {
    drag?.ghost?.remove();
    drag = undefined;
  }

  /**
   * Take the target under a drop or, on the stage, the nearest one in reach that can be seen.
   * If there is none, the piece stays chosen, and a tap can finish the move.
   * @param {string} id
   * @param {PointerEvent} event
   */
  function drop(id, event) {
    if (moveInHand(context, id, nearestInHand(parts.hand, event))) return offers.select(undefined);
    const under = pieceAt(document.elementFromPoint(event.x, event.y));
    const candidates = offers.of(id).flatMap((offer) =>
      (offer.targets ?? []).map((target) => {
        const spot = centre(drawn.get(target)?.element ?? parts.hand);
        const gap = isOnStage(event) && isOnStage(spot) ? distance(event, spot) : Infinity;
        return { offer, gap: target === under ? 0 : gap };
      }),
    );
    const [nearest] = candidates.sort((one, other) => one.gap - other.gap);
    if (nearest?.gap < DROP_REACH) offers.take(nearest.offer);
  }

  /** @param {import("./geometry.js").Point} point */
  function isOnStage({ x, y }) {
    return parts.lens.contains(document.elementFromPoint(x, y));
  }

  parts.table.addEventListener("click", click, { signal });
  parts.table.addEventListener("pointerdown", press, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
  signal.addEventListener("abort", endDrag);
}
