// Taps, drags and keys all end here, as one of the scene's offers.
import { byId, set } from "../dom.js";

const FINGER = 44; // pixels
const TARGET_WIDTH = 50; // scene units

export class Offers {
  /** @type {Offer[]} */
  #offers = [];
  /** @type {string | undefined} */
  #selected;
  /** @type {Set<string>} */
  #marked = new Set();
  /** @type {Offer | undefined} */
  #hinted;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {string | undefined} id a piece's */
  of(id) {
    return this.#offers.filter((offer) => offer.piece === id);
  }

  /** Pieces keep their look until the next `mark`, so that a move costs one redraw and not two. */
  withdraw() {
    this.#offers = [];
    this.#selected = undefined;
    this.board.notes.toast();
    for (const id of this.#marked) this.#element(id)?.removeAttribute("data-offer");
  }

  /** @param {Offer[]} offers */
  present(offers) {
    this.#offers = offers;
    this.select(undefined);
  }

  /** @param {Offer} offer */
  take(offer) {
    if (!this.#offers.includes(offer)) return;
    this.board.app.play?.send({ op: "act", action: offer.action });
    this.#element(offer.piece)?.setAttribute("data-taken", "");
  }

  /** @type {(id: string | undefined, hinted?: Offer) => void} */
  select(id, hinted) {
    this.#selected = id;
    this.#hinted = hinted;
    this.mark();
  }

  /** Put the chosen piece back, and the focus on it. */
  cancel() {
    const chosen = this.#element(this.#selected);
    this.select(undefined);
    chosen?.focus({ preventScroll: true });
  }

  /** @param {string} action the offer whose piece and targets light up */
  suggest(action) {
    const offer = this.#offers.find((each) => each.action === action);
    this.select(offer?.piece, offer);
    this.#element(offer?.piece)?.focus({ preventScroll: true });
  }

  /** Once a piece is chosen only its targets are offers, so clicking offers never goes in circles. */
  mark() {
    const selected = this.#selected;
    const pieces = new Set(this.#offers.flatMap(({ piece }) => piece ?? []));
    const fitting = new Set(this.#offers.flatMap(({ targets }) => targets ?? []));
    const targets = new Set(this.of(selected).flatMap((offer) => offer.targets ?? []));
    const before = this.#marked;
    this.#marked = new Set([...pieces, ...fitting]);
    set(byId("table"), { "data-choosing": selected !== undefined });
    for (const id of new Set([...before, ...this.#marked])) {
      const element = this.#element(id);
      if (!element) continue;
      const isControl = pieces.has(id) || targets.has(id);
      // What has the focus stays focusable, so a redraw never drops the keyboard's place.
      const keepsFocus = element === document.activeElement;
      set(element, {
        "data-playable": pieces.has(id),
        "data-fitting": fitting.has(id),
        "data-target": targets.has(id),
        "data-selected": id === selected,
        "data-hinted": this.#hinted?.targets?.includes(id),
        "data-offer": !selected && pieces.has(id),
        role: isControl || keepsFocus ? "button" : "img",
        tabindex: isControl ? 0 : keepsFocus && -1,
        "aria-pressed": id === selected && "true",
      });
    }
    const elements = [...targets].flatMap((id) => this.#element(id) ?? []);
    const growth = Math.max(1, (FINGER + 2) / (TARGET_WIDTH * this.board.camera.view.scale));
    for (const element of elements) element.style.setProperty("--growth", String(growth));
    for (const element of elements.filter(isWithinReach)) set(element, { "data-offer": true });
  }

  /** @param {string} id a piece that was tapped, or had Enter pressed on it */
  activate(id) {
    const own = this.of(id);
    const completed = this.of(this.#selected).find((offer) => offer.targets?.includes(id));
    const refusal = this.board.drawn.get(id)?.piece.refusal;
    if (completed) this.take(completed);
    else if (this.#hinted?.piece === id) this.take(this.#hinted);
    else if (own.length === 1) this.take(own[0]);
    else this.select(own.length && id !== this.#selected ? id : undefined);
    if (refusal && this.#offers.length) this.board.notes.toast(refusal);
  }

  /** @param {string | undefined} id */
  #element(id) {
    return this.board.drawn.get(id)?.element;
  }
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
