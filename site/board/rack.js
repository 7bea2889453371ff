// Arranging the hand. The board only asks for a new order, and the next scene brings it.
import { centre, distance } from "./geometry.js";
import { pieceAt } from "./pieces.js";

/**
 * Ask for a piece to take the place of another in the hand.
 * @param {import("./board.js").Context} context
 * @param {string} id
 * @param {Element | null | undefined} other
 * @returns {boolean} whether that changes anything
 */
export function moveInHand({ parts, callbacks }, id, other) {
  const order = [...parts.hand.children].flatMap((element) => pieceAt(element) ?? []);
  const from = order.indexOf(id);
  const to = order.indexOf(pieceAt(other ?? null) ?? "");
  if (from < 0 || to < 0 || from === to) return false;
  order.splice(from, 1);
  order.splice(to, 0, id);
  callbacks.onArrange(order);
  return true;
}

/**
 * Find the piece of the hand that is nearest to a point, if the point is over the hand.
 * @param {Element} hand
 * @param {import("./geometry.js").Point} point
 */
export function nearestInHand(hand, point) {
  if (!hand.contains(document.elementFromPoint(point.x, point.y))) return undefined;
  /** @param {Element} piece */
  const gap = (piece) => distance(centre(piece), point);
  return [...hand.children].sort((one, other) => gap(one) - gap(other))[0];
}
