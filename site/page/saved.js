// The Saved games dialog: all that is stored here, and opening a file or a link.
import { build } from "../context.js";
import { button, byId, dataUrl, html, onClicks } from "../dom.js";
import { ask } from "../python/engine.js";
import { cards } from "./choices.js";
import { goToTable } from "./router.js";
import { openDialog } from "./screens.js";
import { exportGame } from "./share.js";
import * as store from "./store.js";

const fileInput = /** @type {HTMLInputElement} */ (byId("file"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const problem = byId("open-error");

async function showSaved() {
  byId("saved-list").replaceChildren(...(await store.list()).map(row));
  problem.textContent = "";
  openDialog("saved");
}

/** @param {store.Stored} game */
function row(game) {
  const title = cards.find(({ card }) => card.id === game.card)?.card.title ?? "A game";
  const when = new Date(game.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const progress = game.over ? "Finished" : `At move ${game.moves}`;
  const details = game.problem ? `Set aside. ${game.problem}` : `${progress}, ${when}`;
  return html(
    "li",
    {},
    html("p", {}, html("b", {}, title), html("span", { class: "small" }, details)),
    button("play", "Open", () => goToTable({ id: game.id })),
    button("save", "", () => exportGame(game.save), {
      class: "tool",
      "aria-label": "Save to a file",
    }),
  );
}

/**
 * What cannot be opened leaves the game in hand as it is.
 * @param {() => Promise<import("../types.js").Source>} read
 */
async function openAsGuest(read) {
  problem.textContent = "";
  try {
    const table = await ask({ op: "open", source: await read() });
    await goToTable({ id: store.newId(), source: { text: table.save }, guest: true }, table);
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {number} size */
function checkSize(size) {
  const limit = build.catalog.max_save_size;
  if (size <= limit) return;
  throw new Error(`This is too large for a save, which has at most ${limit / 1e6} MB.`);
}

/**
 * As bytes, because Python works out the encoding.
 * @param {File} file
 */
async function readFile(file) {
  checkSize(file.size);
  return { file: (await dataUrl(file)).split(";base64,")[1] ?? "" };
}

fileInput.addEventListener("change", async () => {
  const file = fileInput.files?.[0];
  if (file) await openAsGuest(() => readFile(file));
  fileInput.value = "";
});

onClicks({
  "open-saved": showSaved,
  "table-open": showSaved,
  "open-pasted": () =>
    openAsGuest(async () => {
      checkSize(pasted.value.length);
      return { text: pasted.value };
    }),
});
