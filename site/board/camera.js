// The camera keeps the play in view, until a pan, pinch, wheel or key takes over.
import { set } from "../dom.js";
import { transform } from "./art.js";
import { distance, midpoint } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{x: number, y: number, scale: number}} View */

/**
 * How the stage is shown, which styles read from its `data-camera`.
 * - `whole`: all of it fits, at a readable size.
 * - `close`: it does not fit, so the camera follows the play.
 * - `small`: it does not fit, and the player has asked to see all of it anyway.
 * - `held`: the player is moving the camera.
 * - `free`: the player's zoom is kept, and the camera pans to the play.
 * @typedef {"whole" | "close" | "small" | "held" | "free"} Mode
 */

const SLOP = 8; // A tap may wander this many pixels before it is a pan.
const SCALES = { least: 0.1, readable: 0.46, fitted: 1.3, most: 3 }; // Pixels per scene unit.
const MARGIN = 75; // So many scene units at the edge of a table's bounds are bare.
const BUTTON = 52; // The camera's own button takes so many pixels of the stage's corner.
const WHEEL_PIXELS = [1, 30, 400]; // Pixels per step of a wheel, by its `deltaMode`.

export class Camera {
  /** Whether the latest press was a pan or a pinch, and so not a tap. */
  wasGesture = false;
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** @type {Mode} */
  #mode = "whole";
  #showsAll = false;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #pieceCount = 0;
  #room = { width: 1, height: 1 };
  #parts;
  #onMove;

  /**
   * @param {import("./board.js").Context} context
   * @param {() => void} onMove is called when the pieces have moved on the screen
   */
  constructor({ parts, isEmbedded, signal }, onMove) {
    this.#parts = parts;
    this.#onMove = onMove;
    parts.view.addEventListener("transitionend", onMove, { signal });
    parts.stage.addEventListener("wheel", (event) => this.#wheel(event, isEmbedded), { signal });
    addEventListener("pointerdown", (event) => this.#press(event), { signal });
    addEventListener("pointermove", (event) => this.#drag(event), { signal });
    addEventListener("pointerup", (event) => this.#lift(event), { signal });
    addEventListener("pointercancel", (event) => this.#lift(event), { signal });
  }

  /**
   * Choose the arrangement that covers most of the room. The first is number 0.
   * @param {Stage} stage
   */
  arrangement({ bounds, other_bounds = [] }) {
    const areas = [bounds, ...other_bounds].map(
      (box) => this.#scaleFor(box) ** 2 * box[2] * box[3],
    );
    return areas.indexOf(Math.max(...areas));
  }

  /**
   * Bring a new scene's play into view.
   * @param {Stage} stage
   * @param {number} pieceCount
   */
  follow(stage, pieceCount) {
    const before = this.#stage;
    const isFree = this.#mode === "held" || this.#mode === "free";
    const wasCleared = pieceCount < this.#pieceCount / 2;
    this.#stage = stage;
    this.#pieceCount = pieceCount;
    if (!before) this.measure();
    if (!isFree || wasCleared || !stage.focus) {
      this.fit(this.#showsAll);
    } else if (String(stage.focus) !== String(before?.focus)) {
      this.#show(this.#panned(this.view, stage.focus), "free");
    }
    if (!before) {
      // A new table appears in place, and does not slide in.
      for (const slide of this.#parts.view.getAnimations()) slide.finish();
    }
  }

  /**
   * Show the whole stage or, if that would be too small to read, its focus.
   * @param {boolean} showsAll whether to show the whole stage however small it is
   */
  fit(showsAll) {
    const stage = this.#stage;
    this.#showsAll = showsAll;
    if (!stage) return;
    const bounds = stage.other_bounds?.[this.arrangement(stage) - 1] ?? stage.bounds;
    const whole = Math.min(this.#scaleFor(bounds), stage.movable ? SCALES.fitted : Infinity);
    /** @type {Mode} */
    let mode = "whole";
    if (stage.focus && whole < SCALES.readable) mode = showsAll ? "small" : "close";
    const scale = mode === "close" ? SCALES.readable : whole;
    this.#show(this.#panned({ ...this.view, scale }, stage.focus ?? bounds, bounds), mode);
  }

  /** Forget the last table, and how the player looked at it. */
  reset() {
    this.#stage = undefined;
    this.#showsAll = false;
    this.#mode = "whole";
    set(this.#parts.stage, { "data-camera": this.#mode });
  }

  /**
   * Pan and zoom, so that what lay under `from` comes to lie under `to`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  move(from, to, zoom) {
    if (!this.#stage?.movable) return;
    const origin = this.#parts.stage.getBoundingClientRect();
    const scale = clamp(this.view.scale * zoom, SCALES.least, SCALES.most);
    const [left, top, width, height] = this.#stage.bounds;
    /**
     * The middle of the stage stays over the table, so the table cannot be lost from sight.
     * @param {"x" | "y"} axis
     * @param {number} room
     * @param {number} start of the table along this axis
     * @param {number} length
     */
    const offsetAlong = (axis, room, start, length) => {
      const inScene = (from[axis] - origin[axis] - this.view[axis]) / this.view.scale;
      const wanted = to[axis] - origin[axis] - inScene * scale;
      const [first, last] = [start + MARGIN, start + length - MARGIN];
      return clamp(wanted, room / 2 - last * scale, room / 2 - first * scale);
    };
    const x = offsetAlong("x", this.#room.width, left, width);
    const y = offsetAlong("y", this.#room.height, top, height);
    this.#show({ x, y, scale }, "held");
    this.#onMove();
  }

  /**
   * Find the place in the scene of a piece that stands upright at a point of the screen.
   * @param {Point} point
   * @returns {Place}
   */
  placeAt(point) {
    const origin = this.#parts.stage.getBoundingClientRect();
    const { scale } = this.view;
    const x = (point.x - origin.x - this.view.x) / scale;
    const y = (point.y - origin.y - this.view.y) / scale;
    return [x, y, 90, 0.7 / scale, false];
  }

  /** Note the stage's size. Reading it for each move would force a layout. */
  measure() {
    const { clientWidth, clientHeight } = this.#parts.stage;
    this.#room = { width: clientWidth || 1, height: clientHeight || 1 };
  }

  /**
   * Find the largest scale at which a box fits the room.
   * @param {Box} box
   */
  #scaleFor(box) {
    return Math.min(this.#room.width / box[2], this.#room.height / box[3]);
  }

  /**
   * Move a view no further than it takes to show the focus.
   * @param {View} view
   * @param {Box} focus
   * @param {Box} [bounds] if given, no room is wasted outside them
   * @returns {View}
   */
  #panned(view, focus, bounds) {
    /**
     * @param {0 | 1} axis
     * @param {number} room
     * @param {number} offset
     */
    function offsetAlong(axis, room, offset) {
      /**
       * Find the two offsets at which an edge of the box meets that edge of the stage.
       * @param {Box} box
       */
      function flush(box) {
        return [-box[axis] * view.scale, room - (box[axis] + box[axis + 2]) * view.scale];
      }

      const [least, most] = flush(focus);
      const wanted = least > most ? (least + most) / 2 : clamp(offset, least, most);
      if (!bounds) return wanted;
      const [start, end] = flush(bounds);
      return end >= start ? (start + end) / 2 : clamp(wanted, end, start);
    }

    // While only a part of the table is in view, the play is kept clear of the button.
    const isWhole = bounds && view.scale <= this.#scaleFor(bounds);
    const { height } = this.#room;
    const width = this.#room.width - (isWhole ? 0 : BUTTON);
    return { ...view, x: offsetAlong(0, width, view.x), y: offsetAlong(1, height, view.y) };
  }

  /**
   * @param {View} view
   * @param {Mode} mode
   */
  #show(view, mode) {
    const { x, y, scale } = view;
    this.view = view;
    this.#mode = mode;
    set(this.#parts.stage, { "data-camera": mode });
    this.#parts.view.style.transform = transform([x, y, 0, scale, false]);
  }

  /**
   * @param {WheelEvent} event
   * @param {boolean} isEmbedded in a blog post, a plain wheel scrolls the post
   */
  #wheel(event, isEmbedded) {
    if (!this.#stage?.movable || (isEmbedded && !event.ctrlKey)) return;
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps.
    const pixels = event.deltaY * WHEEL_PIXELS[event.deltaMode] * (event.ctrlKey ? 5 : 1);
    this.move(event, event, Math.exp(-clamp(pixels, -200, 200) / 500));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.#fingers.clear();
    if (event.target instanceof Node && this.#parts.lens.contains(event.target)) {
      this.#fingers.set(event.pointerId, event);
    }
    this.wasGesture = false;
  }

  /** @param {PointerEvent} now */
  #drag(now) {
    const was = this.#fingers.get(now.pointerId);
    if (!was || !this.#stage?.movable) return;
    if (!this.wasGesture && distance(was, now) <= SLOP) return;
    this.wasGesture = true;
    const other = [...this.#fingers.values()].find((finger) => finger !== was);
    this.#fingers.set(now.pointerId, now);
    if (other) {
      const zoom = distance(now, other) / distance(was, other) || 1;
      this.move(midpoint(was, other), midpoint(now, other), zoom);
    } else {
      this.move(was, now, 1);
    }
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    this.#fingers.delete(pointerId);
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
