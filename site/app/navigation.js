// Getting to a table or the menu: from an address, from Back, from a reload, or from a tap.
import { Refusal } from "../runtime/failure.js";
import { newId } from "../storage/records.js";
import { storedScene } from "../storage/scenes.js";
import { addressed } from "./address.js";
import { Play } from "./play.js";

/** @typedef {{id: string, source?: Source}} Entry in history: a stored game, or what to start */

export class Navigation {
  /** @type {AbortController | undefined} whatever belongs to a screen stops when it is left */
  #visit;
  #menuAddress = new URL(location.href);
  #isGoingBack = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    Object.assign(this.#menuAddress, { hash: "", search: new URLSearchParams(app.settings.asked) });
  }

  begin() {
    if (!this.app.facts.is_framed) addEventListener("popstate", () => this.#route());
    return this.#route();
  }

  async toMenu() {
    // If nothing has begun, then the page's own parameters were bad.
    if (!this.#visit && !this.app.facts.is_framed) return location.replace(location.pathname);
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

  /** The table in hand, once more, from the last move that was shown. */
  reopen() {
    const { play } = this.app;
    if (play) new Play(this.app, play.reply, play.record, this.#renew()).reopen(play.reply.lifted);
  }

  /** @type {(entry: Entry, listed?: Stored[], revision?: number) => Promise<TableReply>} */
  async open({ id, source = {} }, listed, revision) {
    const { engine, records, surroundings } = this.app;
    const device = { id, records: listed ?? (await records.list()), ...surroundings };
    const reply = await engine.ask({ op: "open", source, device, revision });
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
    this.app.play = undefined;
    this.app.board.clear();
    this.app.announcer.toast();
    return this.#renew();
  }

  #renew() {
    this.#visit?.abort();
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
    const { is_embed, is_python_ready, place } = app.facts;
    app.screens.show("loading", { state: is_embed || is_python_ready ? "busy" : "loading" });
    const listed = await app.records.list();
    const found = listed.find(({ id }) => id === entry.id);
    // Python is not up to say which game an address resumes, but the very same address is plain.
    const begun = listed.filter((each) => each.place === place && !each.over);
    const likely = found ?? begun.find(({ address }) => address === entry.source?.address);
    const scene = likely && !is_python_ready ? storedScene(app, likely) : undefined;
    if (signal.aborted) return;
    const isBedtime = app.settings.values[app.page.countdown[1]] === 0;
    if (isBedtime || !(found ?? entry.source ?? opened)) return this.toMenu();
    try {
      // A stored scene is drawn while Python starts. A tap on it waits behind the opening.
      const opening = opened ?? this.open((scene && likely) ?? entry, listed, scene?.revision);
      const reply = scene ?? (await opening);
      const record = reply.keeping?.record ?? likely;
      if (signal.aborted || !record) return;
      await Promise.all([opening, new Play(app, reply, record, signal).run(reply, true)]);
    } catch (error) {
      if (!signal.aborted) await this.#explain(error, entry, found);
    }
  }

  /** @type {(error: unknown, entry: Entry, found?: Stored) => Promise<void>} */
  async #explain(error, entry, found) {
    const { screens, records, page, facts } = this.app;
    this.#leave();
    const reason = screens.explain(error);
    // A reload also replaces a cached page whose files the host no longer has.
    const retry = () => (facts.is_python_ready ? this.#showTable(entry) : location.reload());
    if (!(error instanceof Refusal)) return screens.fail(reason, { retry });
    if (!found) return screens.fail(reason);
    if (!found.problem) await records.apply({ amend: [{ ...found, problem: true }] });
    return screens.fail(screens.say(page.sentences.set_aside, reason), { record: found });
  }
}
