// A finger that comes down again must not act on what its first press brought up there.
// So a spot that has been pressed is deaf until the taps there pause, while other spots answer.
import { distance } from "../board/geometry.js";
import { closest, set } from "../dom.js";

/** @typedef {import("../board/geometry.js").Point} Point */

/**
 * @typedef {object} Spot
 * @property {Element} control the one that was pressed
 * @property {Point} [point] where that was. The keyboard's spot is wherever the focus is
 * @property {number} time of the latest press there
 * @property {number} [timer] wakes it
 */

const FINGER_PAUSE = 1100; // A spot wakes after so many milliseconds without a tap.
const KEY_PAUSE = 800; // Keys are drummed faster than a small child taps.
const SAME_SPOT = 48; // A tap that hits no control counts for a spot within so many pixels.
const CONTROLS = "button, [data-piece]";
const ACTING = "button, [data-playable], [data-target]"; // A press on one of these makes a spot.
// Only these are ever deaf. A slip on any other control does no harm.
const GUARDED = "[data-offer], [data-selected], [data-guarded]";

export class SlipGuard {
  /** @type {Set<Spot>} */
  #spots = new Set();
  #isOn;

  /** @param {() => boolean} isOn if not, only a double click's second half is dropped */
  constructor(isOn) {
    this.#isOn = isOn;
    addEventListener("click", (event) => this.#onClick(event), true);
    addEventListener("keydown", (event) => this.#onKey(event), true);
  }

  /** Make each deaf control look it. Call this when controls have appeared. */
  mark() {
    const deaf = [...this.#spots].flatMap((spot) => {
      const control = controlAt(spot);
      return control && isDeaf(control, spot) ? [control] : [];
    });
    for (const control of document.querySelectorAll("[data-deaf]")) {
      if (!deaf.includes(control)) set(control, { "data-deaf": false, "aria-disabled": false });
    }
    for (const control of deaf) set(control, { "data-deaf": true, "aria-disabled": "true" });
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    if (event.detail === 0) {
      // A key's click was judged with its key, and a script never slips.
      if (!event.isTrusted) this.#wake(() => true);
      return;
    }
    const time = event.timeStamp;
    this.#wake((spot) => !spot.point || time - spot.time > FINGER_PAUSE);
    const control = closest(event.target, CONTROLS);
    const point = { x: event.x, y: event.y };
    const spot = [...this.#spots].find((each) =>
      control ? control === controlAt(each) : distance(each.point ?? point, point) < SAME_SPOT,
    );
    const isDoubleClick = event.detail === 2 && control?.matches(GUARDED);
    if (isDoubleClick || (control && spot && isDeaf(control, spot))) drop(event);
    if (spot) this.#keepDeaf(spot, time);
    else if (control?.matches(ACTING)) this.#keepDeaf({ control, point, time }, time);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const time = event.timeStamp;
    const isPress = event.key === "Enter" || event.key === " ";
    this.#wake((spot) => !isPress || Boolean(spot.point) || time - spot.time > KEY_PAUSE);
    if (!isPress) return;
    const control = closest(event.target, CONTROLS);
    const [spot] = this.#spots;
    const isHeld = event.repeat && control?.matches(GUARDED);
    if (isHeld || (control && spot && isDeaf(control, spot))) drop(event);
    if (control && !event.defaultPrevented) {
      this.#wake(() => true);
      this.#keepDeaf({ control, time }, time);
    } else if (spot) {
      this.#keepDeaf(spot, time);
    }
  }

  /**
   * @param {Spot} spot
   * @param {number} time of the press
   */
  #keepDeaf(spot, time) {
    if (!this.#isOn()) return;
    const pause = spot.point ? FINGER_PAUSE : KEY_PAUSE;
    clearTimeout(spot.timer);
    spot.timer = window.setTimeout(() => this.#wake((each) => each === spot), pause);
    spot.time = time;
    this.#spots.add(spot);
  }

  /** @param {(spot: Spot) => boolean} isDue */
  #wake(isDue) {
    const due = [...this.#spots].filter(isDue);
    for (const spot of due) this.#spots.delete(spot);
    if (due.length) this.mark();
  }
}

/**
 * Find the control that is at a spot now. A piece keeps the spot for as long as it is there.
 * @param {Spot} spot
 */
function controlAt({ control, point }) {
  if (!point) return closest(document.activeElement, CONTROLS);
  if (control.isConnected && control.matches("[data-piece]")) return control;
  return closest(document.elementFromPoint(point.x, point.y), CONTROLS);
}

/**
 * @param {Element} control the one that is at the spot now
 * @param {Spot} spot
 */
function isDeaf(control, { control: pressed }) {
  // A button that offers the same again, as Draw may, is meant to be pressed again.
  const isOfferedAgain = control === pressed && control.matches("button[data-offer]");
  // A key that has chosen a piece goes on to its target.
  const isTarget = control !== pressed && pressed.matches("[data-selected]");
  return control.matches(GUARDED) && !isOfferedAgain && !isTarget;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}
