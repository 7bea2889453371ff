// Which screen is up, the state that the page's contract promises, and dialogs.
import { button, byId, html, icon, onClicks, set } from "../dom.js";

/** @param {"loading" | "menu" | "your-move" | "busy" | "over" | "error"} state */
export function setState(state) {
  set(document.documentElement, { "data-state": state });
}

/** @param {number} moves */
export function setMoves(moves) {
  set(document.documentElement, { "data-moves": moves });
}

/** @param {"loading" | "failure" | "poster" | "menu" | "table"} id */
export function showScreen(id) {
  closeDialogs();
  for (const screen of document.querySelectorAll(".screen")) {
    set(screen, { hidden: screen.id !== id });
  }
}

/** @type {{retry?: () => unknown, exportGame?: () => unknown}} */
let waysOut = {};

/**
 * @param {string} message
 * @param {typeof waysOut} ways beside the way to the menu, which is always there
 */
export function showFailure(message, ways = {}) {
  waysOut = ways;
  showScreen("failure");
  byId("failure-text").textContent = message;
  byId("try-again").hidden = !ways.retry;
  byId("failure-export").hidden = !ways.exportGame;
  setState("error");
}

onClicks({
  "try-again": () => waysOut.retry?.(),
  "failure-export": () => waysOut.exportGame?.(),
});

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Bots wait while nobody can see the table, since watching them is part of the game. */
export async function tableInSight() {
  while (document.hidden || document.querySelector("dialog[open]")) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

for (const control of document.querySelectorAll("[data-icon]")) {
  control.prepend(icon(control.getAttribute("data-icon") ?? ""));
  set(control, { title: control.getAttribute("aria-label") ?? undefined });
}
for (const dialog of document.querySelectorAll("dialog")) {
  const close = button("close", "", () => dialog.close(), { class: "tool", "aria-label": "Close" });
  const title = html("h2", {}, dialog.getAttribute("aria-label") ?? "");
  dialog.prepend(html("div", { class: "head" }, title, close));
}
