// Getting to a table or the menu: from an address, from Back, from a reload, or from a tap.
import { DownloadFailure, Refusal } from "../runtime/failure.js";
import { newId } from "../storage/records.js";
import { addressed } from "./address.js";
import { Play } from "./play.js";

/** @import { Source, Stored, TableReply } from "../seam.js" */
/**
 * What a history entry holds for a table: the stored game, or what to start if there is none.
 * @typedef {{id: string, source?: Source}} Entry
 */

export class Navigation {
  #visit = new AbortController(); // whatever belongs to a screen stops when it is left
  #menuAddress = new URL(location.href);
  #hasBegun = false;
  #isGoingBack = false;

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
    if (!this.#hasEntry) return this.#showMenu();
    if (!this.#isGoingBack) history.back(); // twice would leave the site
    this.#isGoingBack = true;
  }

  /** @type {(entry: Entry, opened?: TableReply) => Promise<void>} */
  toTable(entry, opened) {
    const method = history.state?.id ? "replaceState" : "pushState";
    if (!this.app.facts.is_framed) history[method](entry, "", this.#menuAddress);
    return this.#showTable(entry, opened);
  }

  /** @type {(id: string, isLinkStale: boolean) => void} A reload comes back to this record. */
  stayAt(id, isLinkStale) {
    const dropsLink = isLinkStale && "text" in (addressed(this.app.page) ?? {});
    if (!this.#hasEntry || (history.state.id === id && !dropsLink)) return;
    history.replaceState({ ...history.state, id }, "", dropsLink ? this.#menuAddress : undefined);
  }

  /** @param {Entry} entry */
  async open({ id, source = {} }) {
    const { engine, records, surroundings } = this.app;
    const device = { id, records: await records.list(), ...surroundings };
    const reply = await engine.ask({ op: "open", source, device });
    await records.apply(reply.keeping?.changes ?? {});
    return reply;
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
    this.#isGoingBack = false;
    if (this.#hasEntry) return this.#showTable(history.state);
    const source = addressed(this.app.page);
    if (!source) return this.#showMenu();
    const entry = { id: newId(), source };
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
    if (signal.aborted) return;
    this.app.screens.show("menu", { state: "menu", moves: 0 });
    this.#tidy(signal).catch(() => {}); // it is done again with the next table
  }

  /** @param {AbortSignal} signal */
  async #tidy(signal) {
    const { engine, records, screens } = this.app;
    await engine.start();
    if (signal.aborted || !screens.scope.records.length) return;
    const changes = await engine.ask({ op: "tidy", records: await records.list() });
    if (signal.aborted || !(changes.amend.length + changes.remove.length)) return;
    await records.apply(changes);
    await this.listRecords();
  }

  /** @type {(entry: Entry, opened?: TableReply) => Promise<void>} */
  async #showTable(entry, opened) {
    const { app } = this;
    const signal = this.#leave();
    const { is_embed, is_python_ready } = app.facts;
    app.screens.show("loading", { state: is_embed || is_python_ready ? "busy" : "loading" });
    const found = (await app.records.list()).find(({ id }) => id === entry.id);
    if (signal.aborted) return;
    const isBedtime = app.settings.values[app.page.countdown[1]] === 0;
    if (isBedtime || !(found ?? entry.source ?? opened)) return this.toMenu();
    try {
      const reply = opened ?? (await this.open(entry));
      if (signal.aborted || !reply.keeping) return;
      await (app.play = new Play(app, reply, reply.keeping.record, signal)).run(reply, true);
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
    if (!found.problem) await records.apply({ amend: [{ ...found, problem: true }] });
    return screens.fail(screens.say(page.sentences.set_aside, reason), { record: found });
  }
}
