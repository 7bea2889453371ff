// Which screen and dialog are up, and the state that the page's contract promises.
import { byId, patch, set, tag } from "../dom.js";
import { Failure } from "../runtime/failure.js";
import { perform } from "./actions.js";
import { sentence, specs } from "./nodes.js";
import { makeWakeLock } from "./wake_lock.js";

export class Screens {
  /** @type {keyof Page["screens"]} */
  current = "loading";
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {{retry?: () => unknown, record?: Stored}} what the failure screen offers */
  waysOut = {};
  /** @type {Panels} */
  #panels = {};
  #keepAwake = makeWakeLock();
  closing = new AbortController(); // it fires when the screen or dialog that is up goes

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    // What a screen may refer to by path.
    this.scope = {
      facts: app.facts,
      settings: app.settings.values,
      address: Object.fromEntries(app.parameters),
      unpacked: /** @type {Record<string, unknown>} */ ({}),
      notes: /** @type {Record<string, any>} */ ({}),
      records: /** @type {Stored[]} */ ([]),
      display: /** @type {Display | undefined} */ (undefined),
      /** @type {(action: Action, target: any, record?: Stored) => unknown} */
      perform: (...cause) =>
        perform(app, ...cause).catch((error) =>
          this.current === "table"
            ? app.announcer.toast(this.explain(error))
            : this.fail(this.explain(error)),
        ),
    };
    document.addEventListener("visibilitychange", () => this.update());
    this.draw("table"); // the board needs its elements from the start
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

    this.#keepAwake(current === "table" && scope.display?.state !== "over");
    const title = (current === "table" && scope.display?.window_title) || page.title;
    if (document.title !== title) document.title = title;
    if (byId("manifest")) set(byId("manifest"), { href: page.manifest });
    this.draw(current);
    if (!dialog) return;
    const attributes = { id: dialog.id, "aria-label": dialog.title };
    // Escape closes it too. The event comes late, when another dialog may be up.
    const leave = () => scope.perform(dialog.back ?? { do: "close" }, null);
    const onclose = () => this.dialog && !document.querySelector("dialog[open]") && leave();
    patch(byId("dialog"), [tag("dialog", attributes, specs(scope, dialog.children), { onclose })]);
    // The control that was in use may have gone.
    if (document.activeElement === document.body) this.#focusInDialog();
  }

  /** @param {Screens["current"]} wanted every screen keeps its elements, and all but one are hidden */
  draw(wanted) {
    const screens = Object.entries(this.app.page.screens).map(([name, node]) => {
      const children = name === wanted ? specs(this.scope, [node]) : undefined;
      return { tag: "div", attributes: { hidden: name !== this.current }, children };
    });
    patch(byId("screens"), screens);
  }

  /** @param {Panels} panels */
  fill(panels) {
    for (const [id, nodes] of Object.entries(panels)) {
      if (nodes !== this.#panels[id] && byId(id)) patch(byId(id), specs(this.scope, nodes));
    }
    this.#panels = panels;
  }

  /** @param {Dialog} dialog */
  open(dialog) {
    this.close();
    this.dialog = dialog;
    this.update();
    document.querySelector("dialog")?.showModal();
    this.#focusInDialog();
  }

  #focusInDialog() {
    /** @type {HTMLElement | null} */ (document.querySelector("dialog [data-focus]"))?.focus();
  }

  close() {
    document.querySelector("dialog")?.close(); // this gives the focus back
    patch(byId("dialog"), []);
    this.dialog = undefined;
    this.scope.notes = {};
    this.closing.abort();
    this.closing = new AbortController();
  }

  /** @type {(failure: string, ways?: Screens["waysOut"]) => void} */
  fail(failure, ways = {}) {
    this.waysOut = ways;
    const offered = { can_retry: "retry" in ways, can_export: "record" in ways };
    this.show("failure", { state: "error", failure, ...offered });
  }

  /** @type {(runs: Run[], detail?: string) => string} */
  say(runs, detail = "") {
    return sentence({ ...this.scope, notes: { detail } }, runs);
  }

  /** @param {unknown} error */
  explain(error) {
    const { sentences } = this.app.page;
    const { message = this.say(sentences.unknown) } = Object(error);
    return error instanceof Failure ? this.say(sentences[error.sentence], message) : message;
  }
}
