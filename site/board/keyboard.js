// Playing by keyboard: arrows move among the offers, Enter or Space takes one, Escape lets go.
import { byId } from "../dom.js";
import { centre, pieceAt } from "./pieces.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./offers.js").Offers} offers
 * @returns {() => void} puts the focus on an offer, if a redraw has lost or stranded it
 */
export function watchKeyboard(offers) {
  let usesKeys = false;
  addEventListener("keydown", () => (usesKeys = true), { capture: true });
  addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

  function keepFocus() {
    const active = document.activeElement;
    // A frame must never take the focus from the page around it.
    if (!usesKeys || !document.hasFocus() || document.querySelector("dialog[open]")) return;
    const isStranded = pieceAt(active) && !active?.hasAttribute("data-offer");
    if (active !== document.body && !isStranded) return;
    all("[data-offer], [data-focus]")[0]?.focus({ preventScroll: true });
  }

  byId("table").addEventListener("keydown", (event) => {
    const id = pieceAt(event.target);
    if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) step(/** @type {Element} */ (event.target), ARROWS[event.key]);
    else if (event.key === "Escape") offers.select(undefined);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) offers.activate(id);
    event.preventDefault();
    keepFocus();
  });
  return keepFocus;
}

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => Array.from(byId("table").querySelectorAll(selector));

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
