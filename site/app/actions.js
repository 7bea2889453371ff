// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { dataUrl } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";
import { holds } from "./nodes.js";
import { newId } from "../storage/records.js";

/** @import { Action, Start, Stored, Topic } from "../seam.js" */
/** @import { App } from "./app.js" */

/** @type {(app: App, action: Action, target: any, record?: Stored) => Promise<unknown>} */
export const perform = async (app, action, target, record) => {
  const { screens, navigation, settings, play, board } = app;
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
    case "show":
      screens.open(app.page.dialogs[action.dialog]);
      return Promise.all([navigation.listRecords(), askForDialog(app)]);
    case "describe":
      return askForDialog(app, action.topic);
    case "choose":
      for (const change of action.outcomes[target.selectedIndex ?? 0]) settings.set(...change);
      screens.update();
      return askForDialog(app);
    case "type":
      settings.set(action.path, target.value);
      return screens.update();
    case "start":
      return start(app, action, record);
    case "resume":
      return record && navigation.toTable({ id: record.id });
    case "again":
      return navigation.toNewGame({ ...play?.source, again: action.deal });
    case "act":
      return play?.send({ op: "act", action: action.action });
    case "undo":
      return play?.send({ op: "undo" });
    case "hint":
      return play?.hint();
    case "replay":
      return play?.seek(action.to === "value" ? Number(target.value) : action.to, action.by);
    case "show-all":
    case "follow":
      return board.camera.fit(action.do === "show-all");
    case "sort":
      return board.sortHand();
    case "download":
      return download(record?.save ?? play?.reply.save ?? screens.waysOut.save ?? "");
    case "copy":
      return screens.note(action.field, await copy(fieldNamed(action.field)));
    case "import":
      screens.note("problem", "");
      return importGame(app, fieldNamed(action.field)).catch((error) =>
        screens.note("problem", screens.explain(error)),
      );
    case "open-window":
      return openWindow(action.address) || askForDialog(app, action.otherwise);
  }
};

/** @type {(app: App, action: Start, replaced?: Stored) => Promise<void>} */
const start = async ({ screens, navigation, records, settings, page }, action, replaced) => {
  screens.update({ state: "busy" });
  await (replaced ? records.remove(replaced) : navigation.listRecords());
  const isInTheWay = (/** @type {Stored} */ record) =>
    holds({ ...screens.scope, record }, action.unless);
  if (replaced || !screens.scope.records.some(isInTheWay)) {
    return navigation.toNewGame({ card: action.card, draft: settings.values[action.draft] });
  }
  screens.update({ state: "menu" });
  screens.open(page.dialogs[action.otherwise]);
};

/** @param {string} id */
const fieldNamed = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(app: App, topic?: Topic) => Promise<void>} With no topic, Python settles the open dialog. */
const askForDialog = async ({ screens, settings, engine, facts }, topic) => {
  const asked = topic ?? screens.dialog?.settled_by;
  const { signal } = screens.closing;
  if (!asked) return;
  const draft = asked.draft && settings.values[asked.draft];
  const dialog = await engine.ask({ op: "describe", topic: asked, facts, draft });
  if (signal.aborted) return;
  if (topic) return screens.open(dialog);
  screens.dialog = dialog;
  screens.update();
};

/** @param {string} save none of whose text goes into the file's name */
function download(save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  const name = `chicken-yard-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    return "selected";
  }
}

/** @type {(app: App, field: HTMLInputElement) => Promise<void>} A refusal leaves the game in hand. */
const importGame = async ({ engine, navigation, page, screens }, field) => {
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
  const reply = await engine.ask({ op: "open", source });
  if (signal.aborted) return;
  await navigation.toTable({ id: newId(), source: { text: reply.save }, guest: true }, reply);
};

/** @param {string} address */
function openWindow(address) {
  try {
    return window.open(address);
  } catch {
    return null; // Firefox throws in a sandbox, where others return null
  }
}
