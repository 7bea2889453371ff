// Playing by keyboard. Arrows move among the offers, Enter or Space takes one, and Escape lets go.
// Shift with an arrow pans the table, + and - zoom it, and 0 fits it.
// Comma and full stop go along the whole hand, and < and > carry a piece along it.
import { centre } from "./geometry.js";
import { pieceAt } from "./pieces.js";
import { moveInHand } from "./rack.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };
/** @type {Record<string, "previousElementSibling" | "nextElementSibling">} */
const ALONG = {
  ",": "previousElementSibling",
  "<": "previousElementSibling",
  ".": "nextElementSibling",
  ">": "nextElementSibling",
};
const PAN = 60; // One key press pans by this many pixels.

/**
 * @param {import("./board.js").Context} context
 * @param {import("./offers.js").Offers} offers
 * @param {import("./camera.js").Camera} camera
 * @returns {() => void} puts the focus on an offer, if a redraw has lost or stranded it
 */
export function watchKeyboard(context, offers, camera) {
  const { parts, signal } = context;
  let usesKeys = false;
  let isArranging = false; // Meanwhile the focus may rest on a piece that is no offer.

  /**
   * @param {string} selector
   * @returns {HTMLElement[]}
   */
  function all(selector) {
    return Array.from(parts.table.querySelectorAll(selector));
  }

  function keepFocus() {
    // A frame must never take the focus from the page around it.
    if (!usesKeys || !document.hasFocus() || document.querySelector("dialog[open]")) return;
    const active = document.activeElement;
    const isLost = active === document.body || active?.closest("[hidden]");
    const isStranded = !isArranging && pieceAt(active) && !active?.hasAttribute("data-offer");
    if (isLost || isStranded) all("[data-offer], [data-focus]")[0]?.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was one of the camera's
   */
  function moveCamera({ key, shiftKey }) {
    if (key === "0") {
      camera.fit(true);
      return true;
    }
    if (!(key in ZOOMS || (shiftKey && key in ARROWS))) return false;
    const middle = centre(parts.stage);
    const [right, down] = ARROWS[key] ?? [0, 0];
    camera.move(middle, { x: middle.x - PAN * right, y: middle.y - PAN * down }, ZOOMS[key] ?? 1);
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key means something to the piece that has the focus
   */
  function usePiece({ key, target, repeat }) {
    const id = pieceAt(target);
    if (!id) return false;
    if (key in ARROWS) {
      nextOffer(all("[data-offer]"), /** @type {Element} */ (target), ARROWS[key])?.focus();
    } else if (key === "Escape") {
      offers.cancel();
    } else if (key === "Enter" || key === " ") {
      if (!repeat) offers.activate(id);
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was one for arranging the hand
   */
  function arrange({ key }) {
    if (!(key in ALONG)) return false;
    const held = parts.hand.querySelector(":focus");
    const neighbour = held ? held[ALONG[key]] : parts.hand.firstElementChild;
    if (!(neighbour instanceof HTMLElement)) return Boolean(held);
    if (held && "<>".includes(key)) {
      moveInHand(context, pieceAt(held) ?? "", neighbour);
    } else {
      if (neighbour.tabIndex < 0) neighbour.tabIndex = -1;
      neighbour.focus();
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    isArranging = arrange(event);
    if (isArranging || moveCamera(event) || usePiece(event)) {
      event.preventDefault();
      keepFocus();
    }
  }

  addEventListener("keydown", () => (usesKeys = true), { capture: true, signal });
  addEventListener("pointerdown", () => (usesKeys = false), { capture: true, signal });
  parts.table.addEventListener("keydown", onKey, { signal });
  return keepFocus;
}

/**
 * Find the nearest offer in a direction, or else the next one in the page's order.
 * @param {HTMLElement[]} offers
 * @param {Element} from
 * @param {[number, number]} direction
 * @returns {HTMLElement | undefined}
 */
function nextOffer(offers, from, [right, down]) {
  const start = centre(from);
  const ahead = offers.flatMap((element) => {
    const { x, y } = centre(element);
    const along = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return along > aside ? [{ element, distance: along + 2 * aside }] : [];
  });
  const [nearest] = ahead.sort((one, other) => one.distance - other.distance);
  const next = offers.findIndex((element) => element === from) + right + down;
  return nearest?.element ?? offers.at(next % offers.length);
}
