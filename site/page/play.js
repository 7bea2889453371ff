// The game in hand: ask Python, save the answer, show it, and let the bots go on.
import { isEmbed, isFramed } from "../context.js";
import { toast } from "../draw/messages.js";
import { celebrate } from "../draw/motion.js";
import { onOfferTaken, suggest } from "../draw/offers.js";
import * as drawing from "../draw/table.js";
import { byId, set, sleep } from "../dom.js";
import { ask, Refusal } from "../python/engine.js";
import { tempo } from "../settings.js";
import { setMoves, setState, showFailure, showScreen, tableInSight } from "./screens.js";
import { exportGame } from "./share.js";
import * as store from "./store.js";

/** @import { Table } from "../types.js" */
/** @typedef {{table: Table, stored: store.Stored, onFork: (id: string) => void}} InHand */

const PAUSES = { brief: 90, short: 450, long: 4000 }; // milliseconds before a move plays itself

/** @type {InHand | undefined} */
let inHand;
let run = 0; // counts runs, so that one that has been left behind knows it

export const current = () => inHand;

/**
 * Sit down at a table that Python has just opened.
 * @param {InHand} game
 */
export function sit(game) {
  leave();
  inHand = game;
  return follow(game, Promise.resolve(game.table), true);
}

export function leave() {
  run++;
  inHand = undefined;
  drawing.clear();
  toast();
}

/** @param {{op: string} & Record<string, unknown>} request a move, or Undo */
export function send(request) {
  if (!inHand) return;
  toast();
  follow(inHand, ask({ ...request, revision: inHand.table.revision }));
}

/**
 * @param {InHand} game
 * @param {Promise<Table>} reply
 * @param {boolean} isOpening
 */
async function follow(game, reply, isOpening = false) {
  const mine = ++run;
  const isLeft = () => mine !== run;
  if (!isOpening) beBusy();
  try {
    for (let isFirst = isOpening; ; isFirst = false) {
      const table = await reply;
      if (isLeft()) return;
      await keep(game, table);
      if (isLeft()) return;
      if (table.state === "busy") {
        // The bot thinks while this move is being shown.
        reply = ask({ op: "step", revision: table.revision });
        reply.catch(() => {});
      }
      if (isFirst) open();
      game.table = table;
      setMoves(table.moves);
      await drawing.show(table, isFirst);
      if (isLeft()) return;
      if (table.state !== "busy") return rest(table, !isFirst);
      if (tempo()) await sleep(PAUSES[table.pause] * tempo()).then(tableInSight);
    }
  } catch (error) {
    if (!isLeft()) await recover(game, error);
  }
}

function open() {
  showScreen("table");
  drawing.clear();
  beBusy();
}

function beBusy() {
  setState("busy");
  drawing.withdraw();
  for (const id of ["undo", "hint"]) set(byId(id), { "aria-disabled": "true" });
  for (const id of ["ending", "replayer"]) byId(id).hidden = true;
}

/**
 * A person must act, or the game is over.
 * @param {Table} table
 * @param {boolean} isNews
 */
export function rest(table, isNews = false) {
  set(byId("undo"), { "aria-disabled": !table.can_undo && "true" });
  set(byId("hint"), { "aria-disabled": !table.can_hint && "true" });
  byId("ending").hidden = table.state !== "over";
  drawing.offer(table);
  setState(table.state);
  if (table.state !== "over" || !isNews) return;
  celebrate();
  store.dropOldFinishedGames();
  const news = { game: table.setup.game, winners: table.spotlight, moves: table.moves };
  if (isFramed) parent.postMessage({ type: "chickenyard:over", ...news }, "*");
}

/**
 * @param {InHand} game
 * @param {Table} table
 */
async function keep(game, { save, moves, state }) {
  const before = game.stored;
  if (save === before.save) return;
  try {
    game.stored = await store.put({ ...before, save, moves, over: state === "over" });
    byId("unsaved").hidden = true;
    if (game.stored.id === before.id || game !== inHand) return;
    game.onFork(game.stored.id);
    if (!isEmbed) toast("This game also went on in another tab. Both are kept, in Saved games.");
  } catch {
    byId("unsaved").hidden = isEmbed;
  }
}

/**
 * @param {InHand} game
 * @param {unknown} error
 */
async function recover(game, error) {
  const message = error instanceof Error ? error.message : String(error);
  const reopen = () => ask({ op: "open", source: { text: game.table.save } });
  const retry = () => {
    showScreen("loading");
    setState("loading");
    return follow(game, reopen(), true);
  };
  if (error instanceof Refusal && game.table.state !== "busy") {
    await follow(game, reopen(), true);
    toast(message);
  } else {
    showFailure(message, { retry, exportGame: () => exportGame(game.table.save) });
  }
}

export async function showHint() {
  const table = inHand?.table;
  const hint = await ask({ op: "hint", revision: table?.revision }).catch(() => undefined);
  if (!hint || table !== inHand?.table) return;
  suggest(hint.move);
  toast(hint.reason);
}

onOfferTaken((action) => send({ op: "act", action }));
