// Which screen and dialog are up, and the state that the page's contract promises.
import { byId, patch, set, tag } from "../dom.js";
import { Failure } from "../runtime/failure.js";
import { perform } from "./actions.js";
import { specs } from "./nodes.js";

/** @import { Action, Dialog, Display, Facts, Page, Panels, Run, Stored } from "../seam.js" */

export class Screens {
  /** @type {keyof Page["screens"]} */
  current = "loading";
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {{retry?: () => unknown, save?: string}} what the failure screen offers */
  waysOut = {};
  /** @type {Panels} */
  #panels = {};
  showing = new AbortController(); // until the screen or dialog that is up goes

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
    // What a screen may refer to by path.
    this.scope = {
      facts: app.facts,
      settings: app.settings.values,
      address: Object.fromEntries(app.parameters),
      notes: /** @type {Record<string, string>} */ ({}),
      records: /** @type {Stored[]} */ ([]),
      display: /** @type {Display | undefined} */ (undefined),
      /** @type {(action: Action, control: HTMLSelectElement, record?: Stored) => unknown} */
      perform: (...cause) =>
        perform(app, ...cause).catch((error) => app.board.notes.toast(this.explain(error))),
    };
    // The board needs its elements from the start, and keeps them.
    patch(byId("game"), specs(this.scope, [app.page.screens.table]));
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
    const { page, settings } = this.app;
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
    if (!dialog) return;
    const attributes = { id: dialog.id, "aria-label": dialog.title };
    // Escape closes it too. The event comes late, when another dialog may be up.
    const onclose = () => this.dialog && !document.querySelector("dialog[open]") && this.close();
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
    this.showing.abort();
    this.showing = new AbortController();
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
    return specs({ ...this.scope, notes: { detail } }, [runs]).join("");
  }

  /** @param {unknown} error */
  explain(error) {
    const { message } = /** @type {Error} */ (error);
    const { sentences } = this.app.page;
    return error instanceof Failure ? this.say(sentences[error.sentence], message) : message;
  }
}
