// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { Failure } from "../runtime/failure.js";
import { dataUrl } from "../runtime/download.js";
import { newId } from "../storage/records.js";
import { read } from "./scope.js";

/** @import { Action, Source, Topic } from "../seam.js" */
/** @import { App } from "./app.js" */
/** @import { Origin } from "./scope.js" */

/** @type {(app: App, action: Action, origin: Origin) => Promise<unknown>} */
export const perform = (app, action, origin) =>
  carryOut(app, action, origin).catch((error) => app.board.notes.toast(app.screens.explain(error)));

/** @type {(app: App, action: Action, origin: Origin) => Promise<unknown>} */
const carryOut = async (app, action, { record, value }) => {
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
      return Promise.all([navigation.listRecords(), settle(app)]);
    case "describe":
      return describe(app, action.topic, (dialog) => screens.open(dialog));
    case "toggle":
      return screens.scope.change([[action.path, !read(screens.scope, action.path)]]);
    case "change":
      for (const [[, ...path], chosen] of action.changes) settings.set(path, chosen);
      screens.update();
      return settle(app);
    case "start":
      screens.update({ state: "busy" });
      if (action.replaces && record) await app.records.remove(record);
      return navigation.toNewGame({ card: action.card, draft: settings.values[action.draft] });
    case "resume":
      return record && navigation.toTable({ id: record.id });
    case "play-again":
      return play && navigation.toNewGame({ card: play.record.card, setup: play.reply.setup });
    case "same-deal":
      return (
        play &&
        navigation.toNewGame({
          card: play.record.card,
          text: play.reply.save,
          from_the_start: true,
        })
      );
    case "undo":
      return play?.undo();
    case "hint":
      return play?.hint();
    case "replay":
      return play?.seek(action.moves);
    case "seek":
      return play?.seek(Number(value));
    case "fit":
      return board.camera.fit();
    case "sort":
      return board.sortHand();
    case "download":
      return download(record?.save ?? play?.reply.save ?? screens.waysOut.save ?? "");
    case "copy":
      return copy(app, action.field);
    case "import":
      return importGame(app, /** @type {HTMLInputElement} */ (byId(action.field)));
    case "open-window":
      if (openWindow(action.address)) return undefined;
      return describe(app, action.otherwise, (dialog) => screens.open(dialog));
  }
};

/** @type {(app: App, topic: Topic, use: (dialog: import("../seam.js").Dialog) => void) => Promise<void>} */
const describe = async ({ context, screens, settings, engine }, topic, use) => {
  const [screen, dialog] = [screens.current, screens.dialog?.id];
  const site = {
    address: location.href.replace(/[?#].*/, ""),
    base_url: context.build.base_url,
    is_single_file: context.isSingleFile,
    is_framed: context.isFramed,
  };
  const draft = topic.draft && settings.values[topic.draft];
  const reply = await engine.ask({ op: "describe", topic, site, draft });
  if (screen === screens.current && dialog === screens.dialog?.id) use(reply);
};

/** @type {(app: App) => Promise<void>} */
const settle = async (app) => {
  const topic = app.screens.dialog?.settled_by;
  if (!topic) return;
  await describe(app, topic, (dialog) => {
    if (topic.card === app.screens.dialog?.settled_by?.card) app.screens.dialog = dialog;
    app.screens.update();
  });
};

/**
 * The file's name holds no text of the players'.
 * @param {string} save
 */
function download(save) {
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  const name = `chicken-yard-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(app: App, field: string) => Promise<void>} */
const copy = async ({ screens }, field) => {
  const box = /** @type {HTMLTextAreaElement} */ (byId(field));
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    screens.note(field, "copied");
  } catch {
    screens.note(field, "selected");
  }
};

/**
 * What cannot be opened leaves the game in hand as it is.
 * @type {(app: App, field: HTMLInputElement) => Promise<void>}
 */
const importGame = async ({ screens, engine, navigation, page }, field) => {
  const file = field.files?.[0];
  if (field.files && !file) return;
  screens.note("problem", "");
  try {
    if ((file?.size ?? field.value.length) > page.max_save_size) throw new Failure("too_large");
    /** @type {Source} A file goes as bytes, because Python works out the encoding. */
    const source = file
      ? { file: (await dataUrl(file)).split(";base64,")[1] ?? "" }
      : { text: field.value };
    const reply = await engine.ask({ op: "open", source });
    await navigation.toTable({ id: newId(), source: { text: reply.save }, guest: true }, reply);
  } catch (error) {
    screens.note("problem", screens.explain(error));
  }
  if (file) field.value = "";
};

/** @param {string} address */
function openWindow(address) {
  try {
    return Boolean(window.open(address));
  } catch {
    return false; // Firefox throws in a sandbox, where others return null
  }
}
