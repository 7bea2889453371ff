// Getting to a table or the menu: from an address, from Back, from a reload, or from a tap.
import { isEmbed, isFramed, parameters } from "../context.js";
import { byId } from "../dom.js";
import { DownloadError } from "../python/download.js";
import { ask, Refusal } from "../python/engine.js";
import { gameNamed } from "./choices.js";
import * as play from "./play.js";
import { setMoves, setState, showFailure, showScreen } from "./screens.js";
import { exportGame } from "./share.js";
import * as store from "./store.js";

/** @import { Source, Table } from "../types.js" */

/**
 * What a history entry holds for a table: the stored game, or what to start if there is none.
 * @typedef {{id: string, source?: Source, card?: string, guest?: boolean}} Entry
 */

const menuAddress = new URL(location.href);
menuAddress.hash = "";
menuAddress.search = parameters.has("speed") ? `speed=${parameters.get("speed")}` : "";

/** @type {() => Promise<void>} */
let drawMenu;
let journey = 0; // counts journeys, so that a slow one can tell that it was overtaken

/** @param {() => Promise<void>} menuDrawer */
export function startRouting(menuDrawer) {
  drawMenu = menuDrawer;
  if (!isFramed) addEventListener("popstate", route);
}

/** The game that the address asks for, if any. */
function addressed() {
  if (location.hash.startsWith("#save")) return { text: location.hash };
  const asked = new URLSearchParams(location.search);
  asked.delete("speed");
  asked.sort();
  return asked.has("game") ? { address: asked.toString() } : undefined;
}

const addressKey = () => Object.values(addressed() ?? {}).join();

export async function route() {
  if (!isFramed && history.state?.id) return visit(history.state);
  const source = addressed();
  if (!source) return showMenu();
  const begun = (await store.list()).find(
    (game) => game.address === addressKey() && !game.over && !game.problem,
  );
  const entry = { id: begun?.id ?? store.newId(), source, guest: "text" in source };
  // Put the menu behind the table, for Back. A frame leaves its host's history alone.
  if (!isFramed) {
    const here = location.href;
    history.replaceState(null, "", menuAddress);
    history.pushState(entry, "", here);
  }
  return visit(entry);
}

async function showMenu() {
  const mine = ++journey;
  play.leave();
  await drawMenu();
  if (mine !== journey) return;
  document.title = "Chicken Yard";
  showScreen("menu");
  setMoves(0);
  setState("menu");
}

export function goToMenu() {
  if (isFramed) return showMenu();
  if (history.state?.id) return history.back();
  return location.replace(menuAddress.pathname); // even the page's own parameters were bad
}

/**
 * @param {Entry} entry
 * @param {Table} [table] if Python has opened it already
 */
export function goToTable(entry, table) {
  if (!isFramed) {
    if (history.state?.id) history.replaceState(entry, "", menuAddress);
    else history.pushState(entry, "", menuAddress);
  }
  return visit(entry, table);
}

/**
 * @param {Entry} entry
 * @param {Table} [opened]
 */
async function visit(entry, opened) {
  const mine = ++journey;
  play.leave();
  showScreen("loading");
  setState(isEmbed || byId("loading").hasAttribute("data-ready") ? "busy" : "loading");
  const found = (await store.list()).find(({ id }) => id === entry.id);
  const source = found ? { text: found.save } : entry.source;
  if (mine !== journey) return;
  if (!source && !opened) return goToMenu();
  try {
    /** @type {Table} */
    const table = opened ?? (await ask({ op: "open", source }));
    if (mine !== journey) return;
    const title = gameNamed(table.setup.game)?.title ?? "";
    byId("table-title").textContent = title;
    document.title = `${title}: Chicken Yard`;
    const stored = found ? { ...found, problem: undefined } : firstRecord(entry, table);
    const onFork = (/** @type {string} */ id) => isFramed || history.replaceState({ id }, "");
    await play.sit({ table, stored, onFork });
  } catch (error) {
    if (mine === journey) await explain(/** @type {Error} */ (error), entry, found);
  }
}

/**
 * @param {Entry} entry
 * @param {Table} table
 * @returns {store.Stored}
 */
function firstRecord({ id, card, guest = false }, table) {
  const unwritten = { save: "", stamp: "", over: false, moves: 0, time: 0 };
  return { ...unwritten, id, card: card ?? table.card, address: addressKey(), guest };
}

/**
 * @param {Error} error
 * @param {Entry} entry
 * @param {store.Stored} [found]
 */
async function explain(error, entry, found) {
  if (!(error instanceof Refusal)) {
    const retry = error instanceof DownloadError ? () => location.reload() : () => visit(entry);
    return showFailure(error.message, { retry });
  }
  if (!found) return showFailure(error.message);
  if (!found.problem) await store.put({ ...found, problem: error.message }).catch(() => {});
  const message = `${error.message} It has been set aside, in Saved games.`;
  return showFailure(message, { exportGame: () => exportGame(found.save) });
}
