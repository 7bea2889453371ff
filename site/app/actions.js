// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { dataUrl } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";
import { download, pictureAs } from "./files.js";
import { newId } from "../storage/records.js";

/** @import { App } from "./app.js" */

/** @type {(app: App, action: Action, target: any, record?: Stored) => Promise<unknown>} */
export const perform = async (app, action, target, record) => {
  const { screens, navigation, records, play, board } = app;
  const { notes } = screens.scope;
  switch (action.do) {
    case "begin":
      screens.update({ state: "busy" });
      return app.begin();
    case "menu":
      return navigation.toMenu();
    case "retry":
      return screens.waysOut.retry?.();
    case "close":
      return screens.close();
    case "print":
      return print();
    case "show":
      screens.open(app.page.dialogs[action.dialog]);
      return Promise.all([navigation.listRecords(), askForDialog(app)]);
    case "describe":
      return askForDialog(app, action.topic);
    case "choose":
      screens.change(...action.outcomes[target.selectedIndex ?? 0]);
      return askForDialog(app);
    case "type":
      screens.change([action.path, target.value], ...action.also);
      return askForDialog(app);
    case "resume":
      return record && navigation.toTable({ id: record.id });
    case "remove":
    case "restore":
      if (!record) return undefined;
      record.removed = action.do === "remove";
      screens.update();
      return record.removed ? records.apply({ remove: [record] }) : records.put(record);
    case "open":
      if (action.discards && record) records.apply({ remove: [record] });
      return navigation.toTable({ id: newId(), source: { ...play?.source, ...action.source } });
    case "act":
      screens.scope.notes = { ...action.notes };
      return play?.send({ op: "act", action: action.action, notes });
    case "undo":
      return play?.send({ op: "undo" });
    case "hint":
      return play?.hint();
    case "replay":
      return play?.seek(action.to === "value" ? Number(target.value) : action.to, action.by);
    case "fit":
      return board.camera.fit(action.shows_all);
    case "sort":
      return board.sortHand();
    case "download": {
      const file = action.file ?? record ?? play?.record ?? screens.waysOut.record;
      return download(new Blob([file?.save ?? ""]), file?.file_name);
    }
    case "save-picture":
      return download(await pictureAs(action.id, action.type), action.file_name);
    case "copy":
      return screens.change([action.outcome, await passOn(byId(action.field), action.part)]);
    case "import":
      screens.change([action.outcome, ""]);
      return importGame(app, byId(action.field)).catch((error) =>
        screens.change([action.outcome, screens.explain(error)]),
      );
    case "open-window":
      return openWindow(action.address).catch(() => askForDialog(app, action.otherwise));
  }
};

/** @type {(app: App, topic?: Topic) => Promise<void>} With no topic, Python settles the open dialog. */
const askForDialog = async (app, topic) => {
  const { screens, engine } = app;
  const asked = topic ?? screens.dialog?.settled_by;
  const { signal } = screens.closing;
  if (!asked) return;
  const dialog = await engine.ask({ op: "describe", topic: asked, ...app.surroundings });
  if (signal.aborted) return;
  if (topic) screens.open(dialog);
  screens.dialog = dialog;
  screens.update();
  if (dialog.is_partial) await askForDialog(app);
};

/** @type {(field: HTMLInputElement, part?: "url" | "text") => Promise<string>} */
const passOn = async (field, part) => {
  if (part) {
    const failure = await navigator.share({ [part]: field.value }).catch((error) => error);
    if (!failure || failure.name === "AbortError") return "";
  }
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    return "selected";
  }
};

/** @type {(app: App, field: HTMLInputElement) => Promise<void>} A refusal leaves the game in hand. */
const importGame = async ({ navigation, page, screens }, field) => {
  const { signal } = screens.closing;
  const file = field.files?.[0];
  if (file)
    field.value = ""; // so that the same file can be picked again
  else if (field.files) return;
  if ((file?.size ?? field.value.length) > page.max_save_size) throw new Failure("too_large");
  // A file goes as bytes, because Python works out the encoding.
  const source = file
    ? { file: (await dataUrl(file)).split(";base64,")[1] }
    : { text: field.value };
  const entry = { id: newId(), source };
  const reply = await navigation.open(entry);
  if (!signal.aborted) await navigation.toTable({ id: entry.id }, reply);
};

/** @param {string} address in a sandbox Firefox throws, where others return null */
async function openWindow(address) {
  if (!window.open(address)) throw new Error();
}
