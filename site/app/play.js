// The game in hand: ask Python, persist the answer, show it, and let the bots go on.
import { byId, set, sleep } from "../dom.js";
import { Refusal } from "../runtime/failure.js";
import { storeScene } from "../storage/scenes.js";
import { specs } from "./nodes.js";

const PAUSES = { brief: 90, short: 450, long: 4000 }; // milliseconds before a move plays itself
const REST = 50; // milliseconds before a scene is stored, so that this holds up no frame of a move

export class Play {
  /** @type {number | null} the move of a replay that is wanted, or null for none */
  #sought = null;
  #isSeeking = false;
  #openedAt; // the save that the address stands for, if it is a link

  /**
   * @param {App} app
   * @param {TableReply} reply from opening the table
   * @param {Stored} record
   * @param {AbortSignal} signal that the table has been left
   */
  constructor(app, reply, record, signal) {
    this.app = app;
    app.play = this;
    this.reply = reply;
    this.record = record;
    this.signal = signal;
    this.#openedAt = reply.keeping?.is_later ? "" : reply.save;
  }

  /** What would open this table again. */
  get source() {
    return { text: this.reply.save, ...this.reply.reopening };
  }

  /** @param {Omit<ActRequest, "revision"> | {op: "undo"}} request */
  send(request) {
    return this.run(this.app.engine.ask({ ...request, revision: this.reply.revision }));
  }

  /** @param {number | null} [lifted] the seat whose curtain stays up */
  reopen(lifted) {
    return this.run(this.app.engine.ask({ op: "open", source: this.source, lifted }), true);
  }

  async sortHand() {
    const { settings, screens, board, announcer, facts } = this.app;
    const { display } = screens.scope;
    const orders = display?.stage.hand_orders ?? [];
    const order = (Number(settings.values["hand-order"]) + 1) % orders.length;
    settings.set(["settings", "hand-order"], order);
    announcer.toast(orders[order]);
    if (!display || facts.state === "busy") return;
    await board.show(this.#sceneOf(display), { isStill: true });
    board.offer();
  }

  /** @param {Display} display */
  #sceneOf({ stage, pieces }) {
    const order = Number(this.app.settings.values["hand-order"]);
    const hand = [...(stage.hand ?? [])];
    hand.sort((one, other) => (one.ranks?.[order] ?? 0) - (other.ranks?.[order] ?? 0));
    return { stage: { ...stage, hand }, pieces: /** @type {Piece[]} */ (pieces) };
  }

  async hint() {
    const { engine, board, screens } = this.app;
    const hint = await engine.ask({ op: "hint", revision: this.reply.revision });
    await this.#persist(hint, false); // a day's deal counts its hints
    if (this.signal.aborted || this.app.facts.state === "busy") return;
    board.suggest(hint.move);
    this.app.announcer.toast(...specs(screens.scope, [hint.reason]));
  }

  /** @type {(to?: number | null, by?: number) => Promise<void>} Only the latest wish is fetched. */
  async seek(to = this.#sought, by = 0) {
    const moves = to === null ? to : Math.max(0, Math.min(to + by, this.reply.summary.moves));
    this.#sought = moves;
    if (this.#isSeeking) return;
    this.#isSeeking = true;
    const request = this.app.engine.ask({ op: "replay", moves, revision: this.reply.revision });
    const { display } = await request.finally(() => (this.#isSeeking = false));
    await this.#show(display, true);
    await this.#awaitInput(display);
    if (moves !== this.#sought) await this.seek();
  }

  /** @type {(next: Promise<TableReply> | TableReply, isOpening?: boolean) => Promise<void>} */
  async run(next, isOpening = false) {
    const { engine, screens, board, settings } = this.app;
    if (!isOpening) screens.update({ state: "busy" });
    board.withdraw();
    this.app.announcer.toast();
    try {
      for (let isFirst = isOpening, isOwn = !isOpening; ; isFirst = isOwn = false) {
        const reply = await next;
        this.signal.throwIfAborted();
        await this.#persist(reply, isOwn);
        this.signal.throwIfAborted();
        const { display, revision } = (this.reply = reply);
        if (display.state === "busy") {
          next = engine.ask({ op: "step", revision }); // the bot thinks while this move is shown
          next.catch(() => {});
        }
        if (isFirst) {
          if (screens.current !== "table") screens.show("table", { state: "busy" });
          board.clear();
        }
        await this.#show(display, isFirst && !display.stage.cues?.length);
        if (reply.ending && !isFirst) this.#finish(reply.ending);
        this.app.voice(display.stage.speech);
        if (display.state !== "busy") return await this.#awaitInput(display);
        if (settings.tempo) await sleep(PAUSES[display.pause] * settings.tempo);
        // Bots wait while nobody can see the table, since watching them is part of the game.
        while (settings.tempo && (document.hidden || screens.dialog)) await sleep(200);
      }
    } catch (error) {
      if (!this.signal.aborted) await this.#recover(error);
    }
  }

  /** @type {(reply: Pick<TableReply, "save" | "summary" | "line" | "is_kept">, isOwn: boolean) => Promise<void>} Own: a person here asked. */
  async #persist({ save, summary, line, is_kept }, isOwn) {
    const { records, screens, facts, page, navigation, settings } = this.app;
    const before = this.record;
    if (!is_kept) return void (this.record = { ...before, ...summary, save });
    const isChanged = save !== before.save || summary.undoable !== before.undoable;
    if (isChanged || !before.stamp) {
      const game = { ...before, ...summary, save, time: before.time || Date.now() };
      if (isOwn && save !== before.save) {
        const isNewlyOurs = !facts.is_framed && (game.guest || game.untouched);
        if (isNewlyOurs) navigator.storage?.persist?.().catch(() => {});
        Object.assign(game, { untouched: false, guest: game.guest && facts.is_embed });
        game.time = Date.now();
      }
      this.record = await records.put(game);
    }
    if (line && isChanged && !this.record.guest)
      settings.set([...page.ledger, this.record.id], { ...line, date: facts.today });
    facts.is_unsaved = records.unsaved.has(this.record.id);
    if (this.signal.aborted) return;
    navigation.stayAt(this.record.id, save !== this.#openedAt);
    if (this.record.id !== before.id && !facts.is_embed)
      this.app.announcer.toast(screens.say(page.sentences.forked));
  }

  /** @type {(display: Display, isStill: boolean) => Promise<void>} */
  async #show(display, isStill) {
    const { screens, board } = this.app;
    this.signal.throwIfAborted();
    screens.scope.display = display;
    screens.update({ moves: display.moves });
    this.app.announcer.announce(display.stage.announcement);
    const beforeDrawing = () => {
      for (const [name, isOn] of Object.entries(display.flags))
        set(byId("table"), { [`data-${name}`]: isOn });
      screens.fill(display.panels);
    };
    const options = { isStill, isLast: display.state !== "busy", signal: this.signal };
    await board.show(this.#sceneOf(display), { ...options, beforeDrawing });
    this.signal.throwIfAborted();
  }

  /** @param {Display} display */
  async #awaitInput(display) {
    await this.app.pauseInTaps();
    this.signal.throwIfAborted();
    this.app.screens.update({ state: display.state });
    this.app.announcer.announce(display.stage.request, true);
    this.app.board.offer();
    this.#storeScene(this.reply, this.record).catch(() => {}); // a return visit can do without
  }

  /** @type {(reply: TableReply, record: Stored) => Promise<void>} */
  async #storeScene({ revision, is_kept }, record) {
    const { engine, facts } = this.app;
    await sleep(REST);
    const isAtRest = facts.state === "your-move" && revision === this.reply.revision;
    if (this.signal.aborted || !isAtRest || !is_kept || !facts.is_python_ready) return;
    storeScene(this.app, record, await engine.ask({ op: "rest", revision }));
  }

  /** @param {Ending} ending */
  #finish(ending) {
    const { settings, page, facts } = this.app;
    if (settings.tempo) this.app.sound("win");
    if (facts.is_framed) parent.postMessage({ type: "chickenyard:over", ...ending }, "*");
    const left = Number(settings.values[page.countdown[1]]);
    if (left > 0) settings.set(page.countdown, left - 1);
  }

  /** @param {unknown} error */
  async #recover(error) {
    const { screens } = this.app;
    if (error instanceof Refusal && this.reply.display.state !== "busy") {
      await this.reopen();
      return this.app.announcer.toast(error.message);
    }
    const retry = () => {
      screens.show("loading", { state: "loading" });
      return this.reopen();
    };
    return screens.fail(screens.explain(error), { retry, record: this.record });
  }
}
