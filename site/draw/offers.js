// Taps, drags and keys all end here, as one of the scene's offers.
import { button, byId, set } from "../dom.js";
import * as camera from "./camera.js";
import { toast } from "./messages.js";
import { drawn } from "./pieces.js";

/** @import { Offer } from "../types.js" */

const FINGER = 44; // pixels
const TARGET_WIDTH = 50; // scene units
const DOUBLE_TAP = 300; // milliseconds

/** @type {Offer[]} */
let offers = [];
/** @type {string | undefined} */
let selected;
/** @type {Set<string>} */
let marked = new Set();
/** @type {(action: string) => void} */
let onAction = () => {};
let withdrawnAt = -Infinity;

/** @param {(action: string) => void} handler */
export function onOfferTaken(handler) {
  onAction = handler;
}

/** @param {string | undefined} id */
export const offersOf = (id) => offers.filter((offer) => id !== undefined && offer.piece === id);

/** @param {Offer[]} next */
function replaceOffers(next) {
  offers = next;
  selected = undefined;
  for (const id of ["actions", "curtain"]) byId(id).replaceChildren();
}

/** Pieces keep their look until the next `mark`, so that a move costs one redraw and not two. */
export function withdraw() {
  replaceOffers([]);
  withdrawnAt = performance.now();
  for (const id of marked) drawn.get(id)?.element.removeAttribute("data-offer");
}

/**
 * @param {Offer[]} next
 * @param {Element} buttonRow
 */
export function present(next, buttonRow) {
  replaceOffers(next);
  for (const offer of offers.filter(({ piece }) => !piece)) {
    const attributes = { class: "primary", "data-offer": true };
    const control = button(offer.icon ?? "play", offer.label, () => {}, attributes);
    control.addEventListener("click", (event) => isSecondTap(event) || take(offer));
    buttonRow.append(control);
  }
  mark();
}

/** @param {Offer} offer */
export function take(offer) {
  if (!offers.includes(offer)) return;
  onAction(offer.action);
  if (offer.piece) set(drawn.get(offer.piece)?.element ?? byId("view"), { "data-taken": true });
}

/** @param {string | undefined} id */
export function select(id) {
  selected = id;
  mark();
}

/**
 * Light up the piece and the targets of one offer.
 * @param {string} action
 */
export function suggest(action) {
  select(offers.find((offer) => offer.action === action)?.piece);
  const offer = offers.find((each) => each.action === action);
  for (const id of offer?.targets ?? []) drawn.get(id)?.element.setAttribute("data-hinted", "");
}

/** Once a piece is chosen only its targets are offers, so clicking offers never goes in circles. */
export function mark() {
  const pieces = new Set(offers.flatMap(({ piece }) => piece ?? []));
  const fitting = new Set(offers.flatMap(({ targets }) => targets ?? []));
  const targets = new Set(offersOf(selected).flatMap((offer) => offer.targets ?? []));
  const [before, now] = [marked, new Set([...pieces, ...fitting])];
  marked = now;
  set(byId("table"), { "data-choosing": selected !== undefined });
  for (const id of new Set([...before, ...now])) {
    const element = drawn.get(id)?.element;
    if (!element) continue;
    const isControl = pieces.has(id) || targets.has(id);
    // What has the focus stays focusable, so a redraw never drops the keyboard's place.
    const keepsFocus = element === document.activeElement;
    set(element, {
      "data-playable": pieces.has(id),
      "data-fitting": fitting.has(id),
      "data-target": targets.has(id),
      "data-selected": id === selected,
      "data-hinted": false,
      "data-offer": !selected && pieces.has(id),
      role: isControl || keepsFocus ? "button" : "img",
      tabindex: isControl ? 0 : keepsFocus && -1,
      "aria-pressed": id === selected && "true",
    });
  }
  const elements = [...targets].flatMap((id) => drawn.get(id)?.element ?? []);
  const growth = Math.max(1, (FINGER + 2) / (TARGET_WIDTH * camera.scale()));
  for (const element of elements) element.style.setProperty("--growth", String(growth));
  for (const element of elements.filter(isWithinReach)) set(element, { "data-offer": true });
}

/**
 * On the table, a target that is too small, covered or out of view leaves the offer to its stand-in.
 * @param {Element} element
 */
function isWithinReach(element) {
  if (!byId("stage").contains(element)) return true;
  if (byId("view").getAnimations().length) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  const shows = (/** @type {number} */ across, /** @type {number} */ down) =>
    element.contains(document.elementFromPoint(x + width * across, y + height * down));
  const isWhole = [0.04, 0.5, 0.96].every((share) => shows(share, 0.5) && shows(0.5, share));
  return Math.min(width, height) >= FINGER && isWhole;
}

/** @param {string} id a piece that was tapped, or had Enter pressed on it */
export function activate(id) {
  const own = offersOf(id);
  const completed = offersOf(selected).find((offer) => offer.targets?.includes(id));
  const refusal = drawn.get(id)?.piece.refusal;
  if (completed) take(completed);
  else if (own.length === 1) take(own[0]);
  else select(own.length && id !== selected ? id : undefined);
  if (refusal && offers.length) toast(refusal);
}

/** @param {EventTarget | null} target */
export function pieceAt(target) {
  const element = target instanceof Element ? target.closest("[data-piece]") : null;
  return element?.getAttribute("data-piece") ?? undefined;
}

/**
 * The second half of a double tap must not land on what the first half brought up.
 * @param {MouseEvent} event
 */
export const isSecondTap = (event) =>
  event.detail > 1 && event.timeStamp - withdrawnAt < DOUBLE_TAP;
