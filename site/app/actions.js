// Carrying out what a control does. See py/chickenyard/presentation/actions.py.
import { byId } from "../dom.js";
import { dataUrl } from "../runtime/download.js";
import { Failure } from "../runtime/failure.js";
import { download, pictureAs } from "./files.js";
import { newId } from "../storage/records.js";

/** @type {(app: App, action: Action, target: any, record?: Stored) => Promise<unknown>} */
export const perform = async (app, action, target, record) => {
  const { screens, navigation, records, play, board } = app;
  /** @type {{[Name in Action["do"]]: (action: Action & {do: Name}) => unknown}} */
  const handlers = {
    begin: () => app.begin(),
    menu: () => navigation.toMenu(),
    retry: () => screens.waysOut.retry?.(),
    close: () => screens.close(),
    print: () => print(),
    show({ dialog }) {
      screens.open(app.page.dialogs[dialog]);
      return Promise.all([navigation.listRecords(), askForDialog(app)]);
    },
    describe: ({ topic }) => askForDialog(app, topic),
    choose: ({ outcomes }) => change(app, ...outcomes[target.selectedIndex ?? 0]),
    type: ({ path, also }) => change(app, [path, target.value], ...also),
    resume: () => record && navigation.toTable({ id: record.id }),
    remove: () => record && records.apply({ remove: [marked(app, record, true)] }),
    restore: () => record && records.put(marked(app, record, false)),
    open({ discards, source }) {
      if (discards && record) records.apply({ remove: [record] });
      return navigation.toTable({ id: newId(), source: { ...play?.source, ...source } });
    },
    act({ action, notes: standing }) {
      const { notes } = screens.scope;
      screens.scope.notes = { ...standing };
      return play?.send({ op: "act", action, notes });
    },
    undo: () => play?.send({ op: "undo" }),
    hint: () => play?.hint(),
    replay: ({ to, by }) => play?.seek(to === "value" ? Number(target.value) : to, by),
    fit: ({ shows_all }) => board.fit(shows_all),
    sort: () => play?.sortHand(),
    download: ({ file = record ?? play?.record ?? screens.waysOut.record }) =>
      download(new Blob([file?.save ?? ""]), file?.file_name),
    "save-picture": async ({ id, type, file_name }) =>
      download(await pictureAs(id, type), file_name),
    copy: async ({ outcome, field, part }) =>
      change(app, [outcome, await passOn(byId(field), part)]),
    import({ outcome, field }) {
      change(app, [outcome, ""]);
      return importGame(app, byId(field)).catch((error) =>
        change(app, [outcome, screens.explain(error)]),
      );
    },
    async "open-window"({ address, otherwise }) {
      const opened = (async () => window.open(address))(); // in a sandbox Firefox throws
      if (!(await opened.catch(() => null))) await askForDialog(app, otherwise);
    },
  };
  return /** @type {Function} */ (handlers[action.do])(action);
};

/** @type {(app: App, ...changes: [Path, unknown][]) => Promise<void>} To settings and notes. */
const change = (app, ...changes) => {
  for (const [path, value] of changes) {
    if (path[0] === "notes") app.screens.scope.notes[path[1]] = value;
    else app.settings.set(path, value);
  }
  if (app.settings.language === app.facts.language) app.screens.update();
  else app.rebuildPage();
  return askForDialog(app);
};

/** @type {(app: App, record: Stored, removed: boolean) => Stored} Its row stays, to offer Undo. */
const marked = ({ screens }, record, removed) => {
  record.removed = removed;
  screens.update();
  return record;
};

/** @type {(app: App, topic?: Topic) => Promise<void>} With no topic, Python settles the open dialog. */
const askForDialog = async (app, topic) => {
  const { screens, engine, settings } = app;
  const asked = topic ?? screens.dialog?.settled_by;
  const { signal } = screens.closing;
  if (!asked) return;
  const basis = JSON.stringify(settings.values); // a form for older choices would undo the newer
  const dialog = await engine.ask({ op: "describe", topic: asked, ...app.surroundings });
  if (signal.aborted || (!topic && basis !== JSON.stringify(settings.values))) return;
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
  if (field.files && !file) return;
  if (file) field.value = ""; // so that the same file can be picked again
  if ((file?.size ?? field.value.length) > page.max_save_size) throw new Failure("too_large");
  // A file goes as bytes, because Python works out the encoding.
  const source = file
    ? { file: (await dataUrl(file)).split(";base64,")[1] }
    : { text: field.value };
  const entry = { id: newId(), source };
  const reply = await navigation.open(entry);
  if (!signal.aborted) await navigation.toTable({ id: entry.id }, reply);
};
