// Which screen and dialog are up, and the state that the page's contract promises.
import { byId, patch, set, tag } from "../dom.js";
import { Failure } from "../runtime/failure.js";
import { specs } from "./nodes.js";
import { text } from "./scope.js";

/** @import { Dialog, Facts, Page, Panels, Run } from "../seam.js" */
/** @import { Scope } from "./scope.js" */

export class Screens {
  /** @type {keyof Page["screens"]} */
  current = "loading";
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {{retry?: () => unknown, save?: string}} what the failure screen offers */
  waysOut = {};
  /** @type {Panels} */
  #panels = {};
  #app;

  /**
   * @param {import("./app.js").App} app
   * @param {Scope["perform"]} perform
   */
  constructor(app, perform) {
    const { context, page, settings, downloads } = (this.#app = app);
    /** @type {Scope} */
    this.scope = {
      facts: {
        ...page.facts,
        is_framed: context.isFramed,
        is_sandboxed: context.isSandboxed,
        is_single_file: context.isSingleFile,
        total_mb: downloads.totalSize / 1e6,
      },
      settings: settings.values,
      address: Object.fromEntries(context.parameters),
      notes: {},
      records: [],
      perform,
      change: (changes) => perform({ do: "change", changes }, {}),
    };
    // The board needs its elements from the start, and keeps them.
    patch(byId("game"), specs(this.scope, [page.screens.table]));
  }

  /** @type {(name: Screens["current"], facts?: Partial<Facts>) => void} */
  show(name, facts) {
    this.close();
    this.current = name;
    this.update(facts);
  }

  /** @param {Partial<Facts>} facts */
  update(facts = {}) {
    const { scope, current, dialog } = this;
    const { page, settings } = this.#app;
    const root = document.documentElement;
    const { state, moves } = Object.assign(scope.facts, facts);
    set(root, { "data-state": state, "data-moves": moves, "data-instant": !settings.tempo });
    for (const name of page.switches)
      set(root, { [`data-${name}`]: scope.settings[name] === true });
    root.style.setProperty("--tempo", String(settings.tempo));

    const [isTable, screen] = [current === "table", specs(scope, [page.screens[current]])];
    const title = (isTable && scope.display?.window_title) || page.title;
    if (document.title !== title) document.title = title;
    set(byId("game"), { hidden: !isTable });
    patch(byId("screen"), isTable ? [] : screen);
    if (isTable) patch(byId("game"), screen);
    if (!dialog) return patch(byId("dialog"), []);
    const attributes = { id: dialog.id, "aria-label": dialog.title };
    // Escape closes it too. The event comes late, when another dialog may be up.
    const onclose = () => document.querySelector("dialog[open]") || this.close();
    patch(byId("dialog"), [tag("dialog", attributes, specs(scope, dialog.children), { onclose })]);
  }

  /** @param {Panels} panels */
  fill(panels) {
    for (const [id, nodes] of Object.entries(panels)) {
      if (nodes !== this.#panels[id]) patch(byId(id), specs(this.scope, nodes));
    }
    this.#panels = panels;
  }

  /** @param {Dialog} dialog */
  open(dialog) {
    this.close();
    this.dialog = dialog;
    this.update();
    document.querySelector("dialog")?.showModal();
    /** @type {HTMLElement | null} */ (document.querySelector("dialog [data-focus]"))?.focus();
  }

  close() {
    document.querySelector("dialog")?.close(); // this gives the focus back
    patch(byId("dialog"), []);
    this.dialog = undefined;
    this.scope.notes = {};
  }

  /** @type {(name: string, value: string) => void} */
  note(name, value) {
    this.scope.notes[name] = value;
    this.update();
  }

  /** @type {(failure: string, ways?: Screens["waysOut"]) => void} */
  fail(failure, ways = {}) {
    this.waysOut = ways;
    const offered = { can_retry: "retry" in ways, can_export: "save" in ways };
    this.show("failure", { state: "error", failure, ...offered });
  }

  /** @type {(runs: Run[], detail?: string) => string} */
  say(runs, detail = "") {
    return text({ ...this.scope, notes: { detail } }, runs).join("");
  }

  /** @param {unknown} error */
  explain(error) {
    const { message } = /** @type {Error} */ (error);
    const { sentences } = this.#app.page;
    return error instanceof Failure ? this.say(sentences[error.sentence], message) : message;
  }
}
