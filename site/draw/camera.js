// Keeps the table in view, until a pan, pinch or wheel takes over.
import Panzoom from "@panzoom/panzoom";
import { isEmbed } from "../context.js";
import { byId } from "../dom.js";

/** @import { Box, Scene } from "../types.js" */

const SLOP = 8; // pixels that a tap may wander
const LARGEST_MOVABLE_SCALE = 1.3;

const stage = byId("stage");
const lens = byId("lens");
// In a blog post, an upward swipe or a plain wheel scrolls the post.
const touchAction = isEmbed ? "pan-y" : "none";
const panzoom = Panzoom(lens, {
  canvas: true,
  cursor: "",
  minScale: 0.5,
  maxScale: 10,
  step: 0.6,
  pinchAndPan: true,
  handleStartEvent: () => {},
  touchAction,
  noBind: true,
});

/** @type {Scene | undefined} */
let scene;
let room = { width: 1, height: 1 };
let fittedScale = 1;
let isTakenOver = false;
let gestureMoved = false;
/** @type {PointerEvent | undefined} */
let gestureStart;

/** Pixels to a scene unit. */
export const scale = () => fittedScale * panzoom.getScale();

/** Whether the latest press on the table was a pan or a pinch, and so no tap. */
export const wasGesture = () => gestureMoved;

/** @param {Box} box */
const scaleFor = (box) => Math.min(room.width / box[2], room.height / box[3]);

/** @param {Scene} shown */
export const prefersTall = ({ bounds, tall_bounds }) =>
  tall_bounds !== undefined && scaleFor(tall_bounds) > scaleFor(bounds);

/** @param {Scene} next */
export function follow(next) {
  const wasCleared = next.pieces.length < (scene?.pieces.length ?? 0) / 2;
  if (next.movable !== scene?.movable) {
    if (next.movable) panzoom.bind();
    else panzoom.destroy();
    panzoom.setOptions({ touchAction: next.movable ? touchAction : "manipulation" });
  }
  scene = next;
  if (wasCleared && isTakenOver) fit();
  else if (!isTakenOver) frame();
}

export function fit() {
  isTakenOver = false;
  byId("fit").hidden = true;
  panzoom.reset({ animate: false });
  frame();
}

function frame() {
  if (!scene) return;
  const box = (prefersTall(scene) && scene.tall_bounds) || scene.bounds;
  fittedScale = Math.min(scaleFor(box), scene.movable ? LARGEST_MOVABLE_SCALE : Infinity);
  const x = room.width / 2 - (box[0] + box[2] / 2) * fittedScale;
  const y = room.height / 2 - (box[1] + box[3] / 2) * fittedScale;
  byId("view").style.transform = `translate(${x}px, ${y}px) scale(${fittedScale})`;
}

function takeOver() {
  isTakenOver = true;
  byId("fit").hidden = false;
}

export function measure() {
  room = { width: stage.clientWidth || 1, height: stage.clientHeight || 1 };
}

/**
 * @param {() => void} onResize
 * @param {() => void} onMove
 */
export function watch(onResize, onMove) {
  new ResizeObserver(() => {
    measure();
    onResize();
  }).observe(stage);
  lens.addEventListener("panzoomchange", onMove);
  byId("view").addEventListener("transitionend", onMove);
}

addEventListener(
  "pointerdown",
  (event) => {
    const isOnTable = event.target instanceof Node && stage.contains(event.target);
    gestureMoved = isOnTable && !event.isPrimary;
    gestureStart = isOnTable && scene?.movable ? event : undefined;
  },
  { capture: true },
);
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!gestureStart) return;
  gestureMoved ||= Math.hypot(clientX - gestureStart.x, clientY - gestureStart.y) > SLOP;
  if (gestureMoved) takeOver();
});
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    if (gestureStart && !isTakenOver) panzoom.reset({ animate: false });
    gestureStart = undefined;
  });
}
stage.addEventListener(
  "wheel",
  (event) => {
    if (!scene?.movable || (isEmbed && !event.ctrlKey)) return;
    takeOver();
    panzoom.zoomWithWheel(event);
  },
  { passive: false },
);
byId("fit").addEventListener("click", fit);
