// Playing by keyboard: arrows move among the offers, Enter or Space takes one, Escape lets go.
import { byId } from "../dom.js";
import { activate, pieceAt, select } from "./offers.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let usesKeys = false;
addEventListener("keydown", () => (usesKeys = true), { capture: true });
addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

/** @param {string} selector */
const all = (selector) =>
  /** @type {(HTMLElement | SVGElement)[]} */ ([...byId("table").querySelectorAll(selector)]);

/** If the focus was lost to a redraw, or lies on a piece that is no offer, put it on one. */
export function keepFocus() {
  const active = document.activeElement;
  // A frame must never take the focus from the page around it.
  if (!document.hasFocus() || document.querySelector("dialog[open]")) return;
  const isStranded = pieceAt(active) ? !active?.hasAttribute("data-offer") : false;
  const isLost = active === document.body || active?.closest("[hidden]");
  if (!usesKeys || !(isLost || isStranded)) return;
  const [first] = all("[data-offer], #ending:not([hidden]) button");
  first?.focus({ preventScroll: true });
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * The nearest offer that way, or else the next one in order.
 * @param {Element} from
 * @param {[number, number]} direction
 */
function step(from, [right, down]) {
  const offers = all("[data-offer]");
  const [startX, startY] = centre(from);
  const ahead = offers.flatMap((element) => {
    const [x, y] = centre(element);
    const along = (x - startX) * right + (y - startY) * down;
    const aside = Math.abs((x - startX) * down + (y - startY) * right);
    return along > aside ? [{ element, distance: along + 2 * aside }] : [];
  });
  const [nearest] = ahead.sort((one, other) => one.distance - other.distance);
  const next = offers.findIndex((element) => element === from) + right + down;
  (nearest?.element ?? offers.at(next % offers.length))?.focus();
}

byId("table").addEventListener("keydown", (event) => {
  const id = pieceAt(event.target);
  if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in ARROWS) step(/** @type {Element} */ (event.target), ARROWS[event.key]);
  else if (event.key === "Escape") select(undefined);
  else if (event.key !== "Enter" && event.key !== " ") return;
  else if (!event.repeat) activate(id);
  event.preventDefault();
  keepFocus();
});
