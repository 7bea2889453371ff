// Keeps the table in view, until a pan, pinch or wheel takes over.
import Panzoom from "@panzoom/panzoom";
import { byId, set } from "../dom.js";

/** @import { Box, Stage } from "../seam.js" */

const SLOP = 8; // pixels that a tap may wander
const LARGEST_MOVABLE_SCALE = 1.3;
const ZOOM = {
  canvas: true,
  cursor: "",
  minScale: 0.5,
  maxScale: 10,
  step: 0.6,
  pinchAndPan: true,
};

export class Camera {
  wasGesture = false; // the latest press on the table was a pan or a pinch, and so no tap
  /** @type {Stage | undefined} */
  #stage;
  /** @type {PointerEvent | undefined} */
  #gestureStart;
  #pieces = 0;
  #room = { width: 1, height: 1 };
  #fittedScale = 1;
  #touchAction;
  #panzoom;

  /**
   * @param {boolean} isEmbed in a blog post, an upward swipe or a plain wheel scrolls the post
   * @param {() => void} onMove
   */
  constructor(isEmbed, onMove) {
    const touchAction = (this.#touchAction = isEmbed ? "pan-y" : "none");
    const options = { ...ZOOM, touchAction, noBind: true, handleStartEvent: () => {} };
    this.#panzoom = Panzoom(byId("lens"), options);
    byId("lens").addEventListener("panzoomchange", onMove);
    byId("view").addEventListener("transitionend", onMove);
    addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => this.#lift());
    byId("stage").addEventListener("wheel", (event) => {
      if (!this.#stage?.movable || (isEmbed && !event.ctrlKey)) return;
      set(byId("stage"), { "data-taken-over": true });
      this.#panzoom.zoomWithWheel(event);
    });
  }

  /** Pixels to a scene unit. */
  get scale() {
    return this.#fittedScale * this.#panzoom.getScale();
  }

  /** @param {Stage} stage */
  prefersTall({ bounds, tall_bounds }) {
    return tall_bounds !== undefined && this.#scaleFor(tall_bounds) > this.#scaleFor(bounds);
  }

  /** @type {(stage: Stage, pieces: number) => void} */
  follow(stage, pieces) {
    const wasCleared = pieces < this.#pieces / 2;
    if (stage.movable !== this.#stage?.movable) {
      if (stage.movable) this.#panzoom.bind();
      else this.#panzoom.destroy();
      this.#panzoom.setOptions({ touchAction: stage.movable ? this.#touchAction : "manipulation" });
    }
    this.#stage = stage;
    this.#pieces = pieces;
    if (!isTakenOver()) this.#frame();
    else if (wasCleared) this.fit();
  }

  fit() {
    set(byId("stage"), { "data-taken-over": false });
    this.#panzoom.reset({ animate: false });
    this.#frame();
  }

  measure() {
    this.#room = { width: byId("stage").clientWidth || 1, height: byId("stage").clientHeight || 1 };
  }

  /** @param {Box} box */
  #scaleFor(box) {
    return Math.min(this.#room.width / box[2], this.#room.height / box[3]);
  }

  #frame() {
    const stage = this.#stage;
    if (!stage) return;
    const box = (this.prefersTall(stage) && stage.tall_bounds) || stage.bounds;
    const scale = Math.min(this.#scaleFor(box), stage.movable ? LARGEST_MOVABLE_SCALE : Infinity);
    const x = this.#room.width / 2 - (box[0] + box[2] / 2) * scale;
    const y = this.#room.height / 2 - (box[1] + box[3] / 2) * scale;
    byId("view").style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.#fittedScale = scale;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const isOnTable = event.target instanceof Node && byId("stage").contains(event.target);
    this.wasGesture = isOnTable && !event.isPrimary;
    this.#gestureStart = isOnTable && this.#stage?.movable ? event : undefined;
  }

  /** @param {PointerEvent} event */
  #drag({ x, y }) {
    if (!this.#gestureStart) return;
    this.wasGesture ||= Math.hypot(x - this.#gestureStart.x, y - this.#gestureStart.y) > SLOP;
    if (this.wasGesture) set(byId("stage"), { "data-taken-over": true });
  }

  #lift() {
    if (this.#gestureStart && !isTakenOver()) this.#panzoom.reset({ animate: false });
    this.#gestureStart = undefined;
  }
}

const isTakenOver = () => byId("stage").hasAttribute("data-taken-over");
