// Getting to a table or the menu: from an address, from Back, from a reload, or from a tap.
import { DownloadFailure, Refusal } from "../runtime/failure.js";
import { newId } from "../storage/records.js";
import { addressed, addressKey } from "./address.js";
import { Play } from "./play.js";

/** @import { Source, Stored, TableReply } from "../seam.js" */
/**
 * What a history entry holds for a table: the stored game, or what to start if there is none.
 * @typedef {{id: string, source?: Source, guest?: boolean}} Entry
 */

export class Navigation {
  #visit = new AbortController(); // whatever belongs to a screen stops when it is left
  #menuAddress = new URL(location.href);
  #hasBegun = false;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
    const speed = app.parameters.get("speed");
    Object.assign(this.#menuAddress, { hash: "", search: speed ? `speed=${speed}` : "" });
  }

  begin() {
    this.#hasBegun = true;
    if (!this.app.facts.is_framed) addEventListener("popstate", () => this.#route());
    return this.#route();
  }

  async toMenu() {
    // If nothing has begun, then the page's own parameters were bad.
    if (!this.#hasBegun && !this.app.facts.is_framed) return location.replace(location.pathname);
    return this.#hasEntry ? history.back() : this.#showMenu();
  }

  /** @param {Source} source */
  toNewGame(source) {
    return this.toTable({ id: newId(), source });
  }

  /** @type {(entry: Entry, opened?: TableReply) => Promise<void>} */
  toTable(entry, opened) {
    const method = history.state?.id ? "replaceState" : "pushState";
    if (!this.app.facts.is_framed) history[method](entry, "", this.#menuAddress);
    return this.#showTable(entry, opened);
  }

  async listRecords() {
    const { screens, records } = this.app;
    screens.scope.records = await records.list();
    screens.update();
  }

  get #hasEntry() {
    return !this.app.facts.is_framed && Boolean(history.state?.id);
  }

  async #route() {
    if (this.#hasEntry) return this.#showTable(history.state);
    const { page, records } = this.app;
    const source = addressed(page);
    if (!source) return this.#showMenu();
    const key = addressKey(page);
    const begun = (await records.list()).find(
      ({ address = "", over, problem }) => !over && !problem && addressKey(page, address) === key,
    );
    const entry = { id: begun?.id ?? newId(), source, guest: "text" in source };
    // Put the menu behind the table, for Back. A frame leaves its host's history alone.
    if (!this.app.facts.is_framed) {
      const here = location.href;
      history.replaceState(null, "", this.#menuAddress);
      history.pushState(entry, "", here);
    }
    return this.#showTable(entry);
  }

  #leave() {
    this.#visit.abort();
    this.app.play = undefined;
    this.app.board.clear();
    return (this.#visit = new AbortController()).signal;
  }

  async #showMenu() {
    const signal = this.#leave();
    await this.listRecords();
    if (!signal.aborted) this.app.screens.show("menu", { state: "menu", moves: 0 });
  }

  /** @type {(entry: Entry, opened?: TableReply) => Promise<void>} */
  async #showTable(entry, opened) {
    const { app } = this;
    const signal = this.#leave();
    const { is_embed, is_python_ready } = app.facts;
    app.screens.show("loading", { state: is_embed || is_python_ready ? "busy" : "loading" });
    const found = (await app.records.list()).find(({ id }) => id === entry.id);
    const source = found
      ? { text: found.save, card: found.card, undoable: found.undoable }
      : entry.source;
    if (signal.aborted) return;
    if (!source) return this.toMenu();
    try {
      const reply = opened ?? (await app.engine.ask({ op: "open", source }));
      if (signal.aborted) return;
      const { id, guest = false } = entry;
      const unwritten = { id, guest, address: addressKey(app.page), save: "", stamp: "", time: 0 };
      const record = { ...unwritten, ...reply.summary, ...found, problem: false };
      await (app.play = new Play(app, reply, record, signal)).start();
    } catch (error) {
      if (!signal.aborted) await this.#explain(error, entry, found);
    }
  }

  /** @type {(error: unknown, entry: Entry, found?: Stored) => Promise<void>} */
  async #explain(error, entry, found) {
    const { screens, records, page } = this.app;
    const reason = screens.explain(error);
    const retry = () =>
      error instanceof DownloadFailure ? location.reload() : this.#showTable(entry);
    if (!(error instanceof Refusal)) return screens.fail(reason, { retry });
    if (!found) return screens.fail(reason);
    if (!found.problem) await records.put({ ...found, problem: true }).catch(() => {});
    return screens.fail(screens.say(page.sentences.set_aside, reason), { save: found.save });
  }
}
