// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { today } from "./facts.js";
import { asBase64, backupFile, download, pickFile, pictureAs } from "./files.js";
import { feed } from "./chicks.js";

/** @type {WeakMap<HTMLElement, Command>} The command that each field or slider last gave. */
const latest = new WeakMap();

/**
 * @param {import("./app.js").App} app
 * @param {Action} action
 * @param {HTMLElement} control
 * @returns {Promise<unknown>}
 */
export async function perform(app, action, control) {
  if ("op" in action) return sendCommand(app, action, control);
  switch (action.do) {
    case "begin":
      return app.begin();
    case "go":
      return app.go(action.command);
    case "menu":
      return app.navigation.toMenu();
    case "retry":
      return app.failureScreen.waysOut.retry?.();
    case "close":
      return app.dialogs.close();
    case "print":
      return print();
    case "fit":
      return app.table?.board.fit(action.shows_all);
    case "say":
      return app.services.voice.aside(action.text);
    case "feed":
      return feed(control);
    case "submit":
      return app.send({ ...action.command, value: valueOf(byId(action.field)) });
    case "pick-file":
      return sendFile(app, action, control);
    case "download-text":
      return download(new Blob([action.text]), action.file_name);
    case "download-game":
      return download(new Blob([saveOf(app, action.id)]), action.file_name);
    case "download-picture":
      return download(await pictureAs(action.id, action.type), action.file_name);
    case "back-up":
      await app.store.isRead;
      return download(
        backupFile(action.header, app.store),
        `${action.header.format}-${today()}.json`,
      );
    case "copy":
      return passOn(action);
    case "open-window":
      return openWindow(app);
  }
}

/** @param {HTMLElement} control */
const valueOf = (control) => /** @type {HTMLInputElement} */ (control).value;

/**
 * @param {import("./app.js").App} app
 * @param {Command} command
 * @param {HTMLElement} control
 */
function sendCommand(app, command, control) {
  const { table } = app;
  if (table && (command.op === "act" || command.op === "undo")) return table.move(command);
  const position =
    command.op === "edit" || command.op === "hint" ? table?.shown.position : undefined;
  if (!control.matches("input, select")) return app.send(command, { position });

  // Typing and sliding never wait. Of the values that pile up meanwhile, only the last is sent.
  const filled = { ...command, value: valueOf(control) };
  latest.set(control, filled);
  return app.send(filled, { position, isOvertaken: () => latest.get(control) !== filled });
}

/**
 * @param {import("./app.js").App} app
 * @param {PickFile} action
 * @param {HTMLElement} control a file field that has been filled, or a button
 */
async function sendFile(app, { command, most_bytes: most }, control) {
  const file = await pickFile(control);
  if (!file) return;
  await app.send({
    ...command,
    size: file.size,
    value: file.size > most ? "" : await asBase64(file),
  });
}

/**
 * @param {import("./app.js").App} app
 * @param {string} [id] of a stored game; without one, the game in hand or on the failure screen
 */
function saveOf({ store, table, seam, failureScreen }, id) {
  if (id) return /** @type {StoredGame | undefined} */ (store.get("games", id))?.save ?? "";
  return (table ? seam.state.table?.game.save : failureScreen.waysOut.save) ?? "";
}

/**
 * Hand a field's text to the share sheet, or else to the clipboard, or else leave it selected.
 * @param {Copy} action
 */
async function passOn({ field, share_as: part, copied, selected }) {
  const box = /** @type {HTMLTextAreaElement} */ (byId(field));
  const status = byId(`${field}-status`);
  if (part) {
    const failure = await navigator.share({ [part]: box.value }).catch((error) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    status.textContent = copied;
  } catch {
    status.textContent = selected;
  }
}

/**
 * A window opens only during the tap, so it opens empty, and is given its address afterwards.
 * @param {import("./app.js").App} app
 */
async function openWindow(app) {
  let opened = null;
  try {
    opened = window.open();
  } catch {
    // In a sandbox Firefox throws, where other browsers give null.
  }
  if (!opened) return app.send({ op: "show", topic: { name: "link" } });
  const { address } = await app.send({ op: "full-window" });
  return address ? opened.location.assign(address) : opened.close();
}
