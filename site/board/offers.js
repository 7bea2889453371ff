// Taps, drags and keys all end here, as one of the scene's offers.
import { set } from "../dom.js";
import { pieceAt } from "./pieces.js";

const FINGER = 44; // A target must be this many pixels across.
const TARGET_WIDTH = 50; // A target is drawn this many scene units across.

export class Offers {
  /** @type {Offer[]} */
  #offers = [];
  /** @type {string | undefined} */
  #selected;
  /** @type {Element | undefined} This piece of the hand was tapped while others were playing. */
  #wished;
  /** @type {Set<string>} */
  #marked = new Set();
  /** @type {Offer | undefined} */
  #hinted;
  #context;
  #camera;

  /**
   * @param {import("./board.js").Context} context
   * @param {import("./camera.js").Camera} camera
   */
  constructor(context, camera) {
    this.#context = context;
    this.#camera = camera;
  }

  /**
   * List the offers that play a piece.
   * @param {string | undefined} id
   */
  of(id) {
    return this.#offers.filter((offer) => offer.piece === id);
  }

  /** Take no more moves. Pieces keep their look until `mark`, so a move costs only one redraw. */
  withdraw() {
    this.#offers = [];
    this.#selected = undefined;
    for (const id of this.#marked) this.#element(id)?.removeAttribute("data-offer");
  }

  /** @param {Offer[]} offers */
  present(offers) {
    const wished = pieceAt(this.#wished ?? null);
    this.#offers = offers;
    if (offers.length) this.#wish(undefined);
    this.select(wished && this.of(wished).length ? wished : undefined);
  }

  /** @param {Offer} offer */
  take(offer) {
    if (!this.#offers.includes(offer)) return;
    this.withdraw();
    this.#element(offer.piece)?.setAttribute("data-taken", "");
    this.#context.callbacks.onOffer(offer);
  }

  /**
   * Choose the piece whose targets are offered next, or none.
   * @param {string | undefined} id
   * @param {Offer} [hinted] the one of its offers that a hint suggests
   */
  select(id, hinted) {
    this.#selected = id;
    this.#hinted = hinted;
    this.mark();
  }

  /** Put the chosen piece back, and give it the focus. */
  cancel() {
    const chosen = this.#element(this.#selected);
    this.select(undefined);
    chosen?.focus({ preventScroll: true });
  }

  /**
   * Light up the piece and the targets of the offer that has this action.
   * @param {string} action
   */
  suggest(action) {
    const offer = this.#offers.find((each) => each.action === action);
    this.select(offer?.piece, offer);
    this.#element(offer?.piece)?.focus({ preventScroll: true });
  }

  /**
   * Show on each piece what can be done with it.
   * Once a piece is chosen only its targets are offers, so clicking offers never goes in circles.
   */
  mark() {
    const selected = this.#selected;
    const playable = new Set(this.#offers.flatMap(({ piece }) => piece ?? []));
    const fitting = new Set(this.#offers.flatMap(({ targets }) => targets ?? []));
    const targets = new Set(this.of(selected).flatMap((offer) => offer.targets ?? []));
    const before = this.#marked;
    this.#marked = new Set([...playable, ...fitting]);
    set(this.#context.parts.table, { "data-choosing": selected !== undefined });
    for (const id of new Set([...before, ...this.#marked])) {
      const element = this.#element(id);
      if (!element) continue;
      const isControl = playable.has(id) || targets.has(id);
      // The focused piece stays focusable, so a redraw never loses the keyboard's place.
      const keepsFocus = element === document.activeElement;
      set(element, {
        "data-playable": playable.has(id),
        "data-fitting": fitting.has(id),
        "data-target": targets.has(id),
        "data-selected": id === selected,
        "data-hinted": this.#hinted?.targets?.includes(id),
        "data-offer": !selected && playable.has(id),
        role: isControl || keepsFocus ? "button" : "img",
        tabindex: isControl ? 0 : keepsFocus && -1,
        "aria-pressed": id === selected && "true",
      });
    }
    this.#offerTargets([...targets].flatMap((id) => this.#element(id) ?? []));
  }

  /**
   * Answer a tap on a piece, or Enter.
   * @param {string} id
   */
  activate(id) {
    const { parts, drawn, callbacks } = this.#context;
    const element = this.#element(id);
    if (!this.#offers.length && element?.parentElement === parts.hand) {
      if (!element.hasAttribute("data-taken")) this.#wish(element);
      return;
    }
    const own = this.of(id);
    const completed = this.of(this.#selected).find((offer) => offer.targets?.includes(id));
    const refusal = drawn.get(id)?.piece.refusal;
    if (completed) this.take(completed);
    else if (this.#hinted?.piece === id) this.take(this.#hinted);
    else if (own.length === 1) this.take(own[0]);
    else this.select(own.length && id !== this.#selected ? id : undefined);
    if (refusal && this.#offers.length) callbacks.onRefusal(refusal);
  }

  /**
   * Raise a piece, to be chosen when the turn comes. A second tap puts it back.
   * @param {Element | undefined} element
   */
  #wish(element) {
    this.#wished?.removeAttribute("data-wished");
    this.#wished = element === this.#wished ? undefined : element;
    this.#wished?.setAttribute("data-wished", "");
  }

  /**
   * Enlarge targets to a finger's size, and offer those that a finger can then hit.
   * @param {(HTMLElement | SVGElement)[]} targets
   */
  #offerTargets(targets) {
    const growth = Math.max(1, (FINGER + 2) / (TARGET_WIDTH * this.#camera.view.scale));
    for (const target of targets) target.style.setProperty("--growth", String(growth));
    const reachable = targets.filter((target) => this.#isWithinReach(target));
    for (const target of reachable) set(target, { "data-offer": true });
  }

  /**
   * A target that is too small, covered or out of view leaves its offer to the strip.
   * @param {Element} target
   */
  #isWithinReach(target) {
    const { stage, view } = this.#context.parts;
    if (!stage.contains(target)) return true;
    if (view.getAnimations().length) return false;
    const { x, y, width, height } = target.getBoundingClientRect();

    /**
     * @param {number} across a share of the target's width
     * @param {number} down a share of its height
     */
    function showsAt(across, down) {
      return target.contains(document.elementFromPoint(x + width * across, y + height * down));
    }

    const isWhole = [0.04, 0.5, 0.96].every((share) => showsAt(share, 0.5) && showsAt(0.5, share));
    return Math.min(width, height) >= FINGER && isWhole;
  }

  /** @param {string | undefined} id */
  #element(id) {
    return this.#context.drawn.get(id)?.element;
  }
}
