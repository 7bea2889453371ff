// Playing by keyboard: arrows move among the offers, Enter or Space takes one, Escape lets go.
// Shift with an arrow pans the table, + and - zoom it, and 0 fits it. A button may have a key.
import { byId, closest } from "../dom.js";
import { centre, pieceAt } from "./pieces.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };
const PAN = 60; // pixels

/**
 * @param {Board} board
 * @returns {() => void} puts the focus on an offer, if a redraw has lost or stranded it
 */
export function watchKeyboard({ offers, camera }) {
  let usesKeys = false;
  addEventListener("keydown", onAnyKey, { capture: true });
  addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

  /** @param {KeyboardEvent} event */
  function onAnyKey({ key, target, ctrlKey, metaKey }) {
    usesKeys = true;
    const button = all(`[aria-keyshortcuts="${CSS.escape(key)}"]`)[0];
    if (!button || ctrlKey || metaKey || closest(target, "dialog, input")) return;
    button.click();
    all("#form [data-focus]")[0]?.focus();
  }

  function keepFocus() {
    const active = document.activeElement;
    // A frame must never take the focus from the page around it.
    if (!usesKeys || !document.hasFocus() || document.querySelector("dialog[open]")) return;
    const isStranded = pieceAt(active) && !active?.hasAttribute("data-offer");
    if (active !== document.body && !active?.closest("[hidden]") && !isStranded) return;
    all("[data-offer], [data-focus]")[0]?.focus({ preventScroll: true });
  }

  byId("table").addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const id = pieceAt(event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ZOOMS || (shiftKey && key in ARROWS)) {
      const middle = centre(byId("stage"));
      const [right, down] = ARROWS[key] ?? [0, 0];
      camera.move(middle, { x: middle.x - PAN * right, y: middle.y - PAN * down }, ZOOMS[key] ?? 1);
    } else if (key === "0") camera.fit(true);
    else if (!id) return;
    else if (key in ARROWS) step(/** @type {Element} */ (event.target), ARROWS[key]);
    else if (key === "Escape") offers.cancel();
    else if (key !== "Enter" && key !== " ") return;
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
  const { x: startX, y: startY } = centre(from);
  const ahead = offers.flatMap((element) => {
    const { x, y } = centre(element);
    const along = (x - startX) * right + (y - startY) * down;
    const aside = Math.abs((x - startX) * down + (y - startY) * right);
    return along > aside ? [{ element, distance: along + 2 * aside }] : [];
  });
  const [nearest] = ahead.sort((one, other) => one.distance - other.distance);
  const next = offers.findIndex((element) => element === from) + right + down;
  (nearest?.element ?? offers.at(next % offers.length))?.focus();
}
