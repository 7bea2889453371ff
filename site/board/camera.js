// Keeps the table in view, until a pan, pinch, wheel or key takes over.
import { byId, set } from "../dom.js";
import { transform } from "./art.js";

/** @typedef {{x: number, y: number}} Point */

const SLOP = 8; // pixels that a tap may wander
const SCALES = { least: 0.1, readable: 0.46, fitted: 1.3, most: 3 }; // pixels to a scene unit
const WORTH_TURNING = 1.2; // times larger
const WHEEL_PIXELS = [1, 30, 400]; // for each `deltaMode`

export class Camera {
  wasGesture = false; // the latest press on the table was a pan or a pinch, and so no tap
  view = { x: 0, y: 0, scale: 1, isTurned: false };
  #showsAll = false;
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #pieces = 0;
  #room = { width: 1, height: 1 };

  /** @param {Board} board in a blog post, a plain wheel scrolls the post */
  constructor({ app, offers }) {
    this.onMove = () => offers.mark();
    byId("view").addEventListener("transitionend", this.onMove);
    addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#fingers.clear();
      if (byId("lens").contains(/** @type {Node} */ (event.target)))
        this.#fingers.set(event.pointerId, event);
      this.wasGesture = false;
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", ({ pointerId }) => this.#fingers.delete(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.#fingers.delete(pointerId));
    byId("stage").addEventListener("wheel", (event) => {
      if (!this.#stage?.movable || (app.facts.is_embed && !event.ctrlKey)) return;
      event.preventDefault();
      // A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps.
      const pixels = event.deltaY * WHEEL_PIXELS[event.deltaMode] * (event.ctrlKey ? 5 : 1);
      this.move(event, event, Math.exp(-clamp(pixels, -200, 200) / 500));
    });
  }

  /** @param {Stage} stage which of its arrangements covers most of the room, counted from 0 */
  arrangement({ bounds, other_bounds = [] }) {
    const areas = [bounds, ...other_bounds].map(
      (box) => this.#scaleFor(box) ** 2 * box[2] * box[3],
    );
    return areas.indexOf(Math.max(...areas));
  }

  /** @type {(stage: Stage, pieces: number) => void} */
  follow(stage, pieces) {
    const before = this.#stage;
    const isFree = ["held", "free"].includes(byId("stage").dataset.camera ?? "");
    const wasCleared = pieces < this.#pieces / 2;
    this.#stage = stage;
    this.#pieces = pieces;
    if (!before) this.measure();
    if (!isFree || wasCleared || !stage.focus) this.fit(this.#showsAll);
    else if (String(stage.focus) !== String(before?.focus)) {
      // The player's own zoom stays, but the play is kept in sight.
      this.#show(this.#panned(this.view, turned(stage.focus, this.view.isTurned)), "free");
    }
    // A new table appears in place.
    if (!before) for (const slide of byId("view").getAnimations()) slide.finish();
  }

  /** @param {boolean} showsAll even if that is too small to read */
  fit(showsAll) {
    const stage = this.#stage;
    this.#showsAll = showsAll;
    if (!stage) return;
    const bounds = stage.other_bounds?.[this.arrangement(stage) - 1] ?? stage.bounds;
    const isTurned = stage.movable ? this.#wantsTurned(bounds) : false;
    const box = turned(bounds, isTurned);
    const whole = Math.min(this.#scaleFor(box), stage.movable ? SCALES.fitted : Infinity);
    const isSmall = stage.focus && whole < SCALES.readable;
    const scale = isSmall && !showsAll ? SCALES.readable : whole;
    const focus = turned(stage.focus ?? bounds, isTurned);
    const view = this.#panned({ ...this.view, scale, isTurned }, focus, box);
    this.#show(view, isSmall ? (showsAll ? "small" : "close") : "whole");
  }

  reset() {
    this.#stage = undefined;
    this.#showsAll = this.view.isTurned = false;
    set(byId("stage"), { "data-camera": "whole" });
  }

  /** @type {(from: Point, to: Point, zoom: number) => void} What lay under `from` goes to `to`. */
  move(from, to, zoom) {
    if (!this.#stage?.movable) return;
    const origin = byId("stage").getBoundingClientRect();
    const scale = clamp(this.view.scale * zoom, SCALES.least, SCALES.most);
    const along = (/** @type {"x" | "y"} */ axis) =>
      to[axis] -
      origin[axis] -
      ((from[axis] - origin[axis] - this.view[axis]) * scale) / this.view.scale;
    this.#show({ ...this.view, x: along("x"), y: along("y"), scale }, "held");
    this.onMove();
  }

  /** @type {(point: Point) => Place} Of a piece that stands upright there. */
  placeAt(point) {
    const origin = byId("stage").getBoundingClientRect();
    const { scale, isTurned } = this.view;
    const x = (point.x - origin.x - this.view.x) / scale;
    const y = (point.y - origin.y - this.view.y) / scale;
    return isTurned ? [y, -x, 0, 0.7 / scale, false] : [x, y, 90, 0.7 / scale, false];
  }

  measure() {
    this.#room = { width: byId("stage").clientWidth || 1, height: byId("stage").clientHeight || 1 };
  }

  /** @param {Box} box */
  #scaleFor(box) {
    return Math.min(this.#room.width / box[2], this.#room.height / box[3]);
  }

  /**
   * Moved no further than it takes to show the focus. Given the bounds, it wastes no felt either.
   * @type {(view: Camera["view"], focus: Box, bounds?: Box) => Camera["view"]}
   */
  #panned(view, focus, bounds) {
    /** @type {(axis: 0 | 1, room: number, offset: number) => number} */
    const along = (axis, room, offset) => {
      /** @param {Box} box the offsets at which its two edges meet the stage's */
      const flush = (box) => [
        -box[axis] * view.scale,
        room - (box[axis] + box[axis + 2]) * view.scale,
      ];
      const [least, most] = flush(focus);
      const wanted = least > most ? (least + most) / 2 : clamp(offset, least, most);
      if (!bounds) return wanted;
      const [start, end] = flush(bounds);
      return end >= start ? (start + end) / 2 : clamp(wanted, end, start);
    };
    const { width, height } = this.#room;
    return { ...view, x: along(0, width, view.x), y: along(1, height, view.y) };
  }

  /** @param {Box} bounds It is disturbing, so the table turns only if all of it then reads better. */
  #wantsTurned(bounds) {
    const { isTurned } = this.view;
    const now = this.#scaleFor(turned(bounds, isTurned));
    const then = this.#scaleFor(turned(bounds, !isTurned));
    const gain = now < SCALES.readable ? 1 : WORTH_TURNING;
    return now < 1 && then >= SCALES.readable && then > gain * now ? !isTurned : isTurned;
  }

  /** @type {(view: Camera["view"], mode: "whole" | "close" | "small" | "held" | "free") => void} */
  #show(view, mode) {
    const { x, y, scale, isTurned } = (this.view = view);
    set(byId("stage"), { "data-camera": mode, "data-turned": isTurned });
    byId("view").style.transform = transform([x, y, isTurned ? 90 : 0, scale, false]);
  }

  /** @param {PointerEvent} now */
  #drag(now) {
    const was = this.#fingers.get(now.pointerId);
    if (!was || !this.#stage?.movable || (!this.wasGesture && distance(was, now) <= SLOP)) return;
    this.wasGesture = true;
    const other = [...this.#fingers.values()].find((finger) => finger !== was);
    this.#fingers.set(now.pointerId, now);
    if (!other) return this.move(was, now, 1);
    const middle = (/** @type {Point} */ { x, y }) => ({
      x: (x + other.x) / 2,
      y: (y + other.y) / 2,
    });
    this.move(middle(was), middle(now), distance(now, other) / distance(was, other) || 1);
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(box: Box, isTurned: boolean) => Box} By a quarter, clockwise. */
const turned = ([left, top, width, height], isTurned) =>
  isTurned ? [-top - height, left, height, width] : [left, top, width, height];

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
