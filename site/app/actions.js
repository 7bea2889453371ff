// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { dataUrl } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";
import { newId } from "../storage/records.js";

/** @import { Action, Stored, Topic } from "../seam.js" */
/** @import { App } from "./app.js" */

/** @type {(app: App, action: Action, control: HTMLSelectElement, record?: Stored) => Promise<unknown>} */
export const perform = async (app, action, control, record) => {
  const { screens, navigation, settings, play, board } = app;
  switch (action.do) {
    case "begin":
      screens.show("loading", { state: "busy" });
      return app.begin();
    case "menu":
      return navigation.toMenu();
    case "retry":
      return screens.waysOut.retry?.();
    case "close":
      return screens.close();
    case "show":
      screens.open(app.page.dialogs[action.dialog]);
      return Promise.all([navigation.listRecords(), describe(app)]);
    case "describe":
      return describe(app, action.topic);
    case "choose":
      for (const change of action.outcomes[control.selectedIndex ?? 0]) settings.set(...change);
      screens.update();
      return describe(app);
    case "type":
      settings.set(action.path, control.value);
      return screens.update();
    case "start":
      screens.update({ state: "busy" });
      if (action.replaces && record) await app.records.remove(record);
      return navigation.toNewGame({ card: action.card, draft: settings.values[action.draft] });
    case "resume":
      return record && navigation.toTable({ id: record.id });
    case "again":
      return navigation.toNewGame({ ...play?.source, again: action.deal });
    case "undo":
      return play?.undo();
    case "hint":
      return play?.hint();
    case "replay":
      return play?.seek(action.moves === undefined ? Number(control.value) : action.moves);
    case "fit":
      return board.camera.fit();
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
      return openWindow(action.address) || describe(app, action.otherwise);
  }
};

/** @param {string} id */
const fieldNamed = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(app: App, topic?: Topic) => Promise<void>} With no topic, Python settles the open dialog. */
const describe = async ({ screens, settings, engine, facts }, topic) => {
  const [asked, { signal }] = [topic ?? screens.dialog?.settled_by, screens.showing];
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
const importGame = async ({ engine, navigation, page }, field) => {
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
