// Going through a finished game, forwards and back, with everything face up.
import { toast } from "../draw/messages.js";
import * as drawing from "../draw/table.js";
import { byId, onClicks } from "../dom.js";
import { ask } from "../python/engine.js";
import { current, rest } from "./play.js";
import { setMoves } from "./screens.js";

const slider = /** @type {HTMLInputElement} */ (byId("replay-moves"));
let isSeeking = false;

/** Show the slider's move. While it is being dragged, only its latest place is asked for. */
async function seek() {
  const game = current();
  if (!game || isSeeking) return;
  isSeeking = true;
  const moves = slider.valueAsNumber;
  const request = { op: "replay", moves, revision: game.table.revision };
  const table = await ask(request).catch((error) => toast(error.message));
  isSeeking = false;
  if (!table || game !== current() || byId("replayer").hidden) return;
  setMoves(moves);
  await drawing.show(table, true);
  if (moves !== slider.valueAsNumber) await seek();
}

/** @param {number} moves */
function moveBy(moves) {
  slider.stepUp(moves);
  return seek();
}

slider.addEventListener("input", seek);
onClicks({
  replay() {
    slider.max = String(current()?.table.moves);
    slider.value = "0";
    byId("ending").hidden = true;
    byId("replayer").hidden = false;
    byId("undo").setAttribute("aria-disabled", "true");
    byId("replay-on").focus();
    return seek();
  },
  "replay-back": () => moveBy(-1),
  "replay-on": () => moveBy(1),
  async "replay-end"() {
    const table = current()?.table;
    if (!table) return;
    byId("replayer").hidden = true;
    setMoves(table.moves);
    await drawing.show(table, true);
    rest(table);
  },
});
