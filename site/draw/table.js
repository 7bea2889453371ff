// Showing one table: the difference from the last scene, with its cues.
import { byId, set, sleep } from "../dom.js";
import { remember, setting, tempo } from "../settings.js";
import * as camera from "./camera.js";
import { keepFocus } from "./keyboard.js";
import { announce, toast } from "./messages.js";
import * as motion from "./motion.js";
import * as offers from "./offers.js";
import { drawPanels } from "./panels.js";
import { sync } from "./pieces.js";
import "./pointer.js";

/** @import { Scene, Table } from "../types.js" */

const SETTLE = 250; // milliseconds in which a second tap finds nothing to hit

/** @type {Scene | undefined} */
let scene;
let showing = 0;

/**
 * @param {Table} table
 * @param {boolean} isStill draw it at once, with no cue
 */
export async function show(table, isStill = false) {
  const mine = ++showing;
  const next = table.scene;
  const cues = isStill || !tempo() ? [] : (next.cues ?? []);
  announce([next.announcement, table.state === "busy" ? "" : next.prompt].join(" ").trim());
  for (const cue of cues.filter(({ motion }) => motion === "reveal")) {
    offers.mark();
    await motion.reveal(cue);
  }
  if (mine !== showing) return;

  const others = cues.filter(({ motion }) => motion !== "reveal");
  const starts = others.map((cue) => motion.prepare(cue, camera.prefersTall(next)));
  offers.mark();
  scene = next;
  set(byId("table"), {
    "data-hand": Boolean(next.hand),
    "data-curtain": table.curtain,
    "data-sheet": Boolean(next.shown_hands?.length),
    "data-crowd": table.seats.length > 4,
  });
  drawPanels(table);
  drawHand();
  sync(byId("strip"), next.strip ?? []);
  drawBoard();
  await Promise.all(starts.map((start) => start()));
  if (!cues.length && !isStill && table.state !== "busy" && tempo()) await sleep(SETTLE * tempo());
}

/** @param {Table} table */
export function offer(table) {
  offers.present(table.scene.offers, byId(table.curtain ? "curtain" : "actions"));
  bringIntoView();
  keepFocus();
}

/** Nothing may be done until the next `offer`. */
export const withdraw = offers.withdraw;

export function clear() {
  showing++;
  scene = undefined;
  withdraw();
  offers.mark();
  for (const id of ["view", "hand", "strip"]) sync(byId(id), []);
  camera.fit();
  camera.measure();
}

function drawBoard() {
  if (!scene) return;
  byId("table").querySelector("[data-taken]")?.removeAttribute("data-taken");
  sync(byId("view"), scene.pieces, camera.prefersTall(scene));
  camera.follow(scene);
}

function drawHand() {
  const order = setting("hand-order", 0);
  const hand = [...(scene?.hand ?? [])];
  hand.sort((one, other) => (one.ranks?.[order] ?? 0) - (other.ranks?.[order] ?? 0));
  sync(byId("hand"), hand);
}

/** A long hand scrolls. `scrollIntoView` would also scroll a blog post around us. */
function bringIntoView() {
  const hand = byId("hand");
  const wanted = hand.querySelector("[data-offer], .latest");
  if (!(wanted instanceof HTMLElement)) return;
  const lowest = wanted.offsetTop + wanted.offsetHeight - hand.clientHeight;
  hand.scrollTop = Math.min(Math.max(hand.scrollTop, lowest), wanted.offsetTop);
}

byId("sort").addEventListener("click", () => {
  const orders = scene?.hand_orders;
  if (!orders) return;
  const order = (setting("hand-order", 0) + 1) % orders.length;
  remember("hand-order", order);
  drawHand();
  toast(`Sorted ${orders[order]}.`);
});

camera.watch(
  () => {
    drawBoard();
    offers.mark();
  },
  () => offers.mark(),
);
