// The page's parts, joined up: every command goes out from here, and every update comes back here.
import { set, sleep } from "../dom.js";
import { Downloads } from "../runtime/download.js";
import { Engine } from "../runtime/engine.js";
import { prepareOffline } from "../runtime/offline.js";
import { isSame } from "../storage/database.js";
import { Store } from "../storage/store.js";
import { perform } from "./actions.js";
import { rawAddress, seemsToHoldGame } from "./address.js";
import { PageFacts, today, watchTheDate } from "./facts.js";
import { Dialogs } from "./dialogs.js";
import { FailureScreen } from "./failures.js";
import { watchChicks } from "./chicks.js";
import { Navigation } from "./navigation.js";
import { PostOffice } from "./post_office.js";
import { showPoster } from "./poster.js";
import { Preferences } from "./preferences.js";
import { megabytes, showProgress } from "./progress.js";
import { Screens } from "./screens.js";
import { Seam } from "./seam.js";
import { watchShortcuts } from "./shortcuts.js";
import { makeTableServices } from "./services.js";
import { SlipGuard } from "./slips.js";
import { Table } from "./table.js";
import { watchTaps } from "./taps.js";

const FIRST_LOOK = 1500; // The first screen waits this many milliseconds for what is stored.
const FIRST_MOVE = 400; // The offline copy waits this long, so that a kept tap is played first.

export class App {
  /** @type {Table | undefined} The game in hand. */
  table;
  store = new Store(() => this.#onNews());
  #visit = new AbortController(); // Whatever belongs to a screen stops when that is left.
  #isOpening = false; // Whether this visit began with a command that asks for a table.
  #hasAnswered = false;

  /**
   * @param {Build} build
   * @param {string} pageText
   */
  constructor(build, pageText) {
    this.downloads = new Downloads(build, (received) => showProgress(this, received));
    this.engine = new Engine(this.downloads, build.wheel_name);
    this.facts = new PageFacts(build, this.downloads.isSingleFile);
    // Python starts before anything is drawn. `begin` reports it if that fails.
    if (!this.facts.fixed.is_embed) this.engine.start().catch(() => {});

    this.screens = new Screens(pageText, (action, control) => {
      perform(this, action, control).catch((error) => this.#onFailure(error));
    });
    this.dialogs = new Dialogs(this.screens.scope);
    this.failureScreen = new FailureScreen(this.screens, build);
    const { page } = this.screens;
    const usual = this.facts.fixed.is_embed ? page.embed_preferences : {};
    this.preferences = new Preferences(this.store, page.preferences, usual);
    this.postOffice = new PostOffice(build.relays, this.downloads, (command) => this.send(command));
    this.seam = new Seam(
      this.engine,
      this.store,
      () => this.facts.now(this.preferences, this.store, this.postOffice.reports),
      (mail) => this.postOffice.take(mail),
    );
    this.navigation = new Navigation(
      this.preferences.asked,
      () => this.#showMenu(),
      (command) => this.#open(command),
      () => Boolean(this.table?.shown.holds_back),
    );
    this.slipGuard = new SlipGuard(() => this.preferences.tempo > 0);
    this.services = makeTableServices(this, (error) => this.#onFailure(error));
  }

  async start() {
    watchTaps();
    watchShortcuts();
    watchChicks(this.services.sound);
    watchTheDate(() => this.#onNews());
    const { is_sandboxed, is_single_file } = this.facts.fixed;
    const total_mb = megabytes(this.downloads.size);
    Object.assign(this.screens.scope.values, { is_sandboxed, is_single_file, total_mb });
    this.preferences.apply(this.screens);
    await (this.facts.fixed.is_embed
      ? showPoster(this.screens, this.screens.page.games)
      : this.begin());
  }

  /** Start Python and read storage, and go where the address says meanwhile. */
  async begin() {
    const { screens, facts } = this;
    const started = this.engine.start();
    started.catch(() => {});
    if (facts.fixed.is_embed) screens.show("loading", "busy");
    this.downloads.fetch("typeface", addTypeface).catch(() => {}); // The system's will do.
    facts.checkLasting("persisted");
    await Promise.race([this.store.open(), sleep(FIRST_LOOK)]);

    const hasOnlyTags = !history.state?.command && !seemsToHoldGame() && rawAddress();
    const routed = this.navigation.begin();
    // Python may still find a typo in the address, or a game that is too escaped for us to see.
    if (hasOnlyTags) this.send({ op: "address", value: rawAddress() });
    try {
      await started;
    } catch (error) {
      return this.#onFailure(error);
    }
    await Promise.race([routed, sleep(FIRST_LOOK)]);
    if (this.table) await sleep(FIRST_MOVE);
    await this.services.lateArt().catch(() => {}); // A table that needs it asks again, and says so.
    screens.fill({ is_offline_ready: await prepareOffline(facts.fixed, this.downloads) });
  }

  // Commands and updates

  /**
   * Send a command, and show its update. A failure is shown too, so this never rejects.
   * @param {Command} command
   * @param {object} [options]
   * @param {string} [options.position] of the table that the person saw
   * @param {() => boolean} [options.isOvertaken] says that a later command makes this one needless
   * @returns {Promise<Update>}
   */
  async send(command, { position, isOvertaken } = {}) {
    const { dialogs } = this;
    if (!this.#hasAnswered && ["show", "new"].includes(command.op)) {
      dialogs.show(this.screens.page.loading_dialog);
    }
    const [visit, dialogVisit] = [this.#visit.signal, dialogs.signal];
    const question = () => {
      if (isOvertaken?.()) return undefined;
      if (command.op === "set") this.preferences.overrule(command.name);
      if (command.op === "mute") this.preferences.overrule("muted");
      const dialog = dialogVisit.aborted || position ? undefined : dialogs.current?.topic;
      return { command, position, dialog };
    };
    try {
      return await this.seam.ask(question, (update) => {
        this.#show(update, visit);
        if (!dialogVisit.aborted && !position) this.#showDialog(update);
      });
    } catch (error) {
      if (!visit.aborted && command.op !== "menu") this.#onFailure(error);
      return {};
    }
  }

  /**
   * Leave this screen for the table that a command opens.
   * @param {Opening} command
   */
  go(command) {
    this.navigation.enterTable(command);
    return this.#open(command);
  }

  /**
   * @param {Update} update
   * @param {AbortSignal} visit that of the screen from which it was asked for
   */
  #show(update, visit) {
    const { table } = update;
    this.#hasAnswered = true;
    this.preferences.apply(this.screens);
    if (update.menu) this.screens.fill(update.menu);
    if (update.sound) this.services.sound(update.sound);
    if (update.is_worth_keeping) this.facts.checkLasting("persist");
    // Python sends only what has changed, so a table's update is shown even beside a refusal.
    if (table) this.#showTable({ ...update, table }, visit);
    if (visit.aborted) return;
    if (update.leads_to_menu) this.#dropTable(Boolean(update.dialog));
    else if (update.refusal) this.#onRefusal(update);
    else if (!table) this.table?.remark(update);
  }

  /**
   * @param {import("./table.js").TableNews} update
   * @param {AbortSignal} visit
   */
  #showTable(update, visit) {
    const { table, bookmark } = update;
    if (table.cause === "opening" && visit.aborted) return;
    if (table.cause === "opening" && !this.#isOpening && bookmark) {
      // It was not known before whether this command would lead to a table.
      this.navigation.enterTable(bookmark.command);
      this.#leave();
      this.screens.show("loading", "busy");
    } else if (!this.table && (visit.aborted || !this.#isOpening)) return;
    this.#isOpening = false;
    if (this.table) this.table.receive(update);
    else this.table = new Table(update, this.services, this.#visit.signal);
    if (bookmark) this.navigation.bookmark(bookmark);
  }

  /** @param {Update} update */
  #showDialog({ dialog }) {
    if (dialog) this.services.lateArt().catch(() => {}); // The coop and Saved may show some of it.
    if (dialog) this.dialogs.show(dialog);
    else if (this.dialogs.current === this.screens.page.loading_dialog) this.dialogs.close();
    if (dialog) this.slipGuard.mark();
    if (dialog?.is_partial && dialog.topic) this.send({ op: "show", topic: dialog.topic });
  }

  /** Another tab has written something, the first read has come, or a new day has begun. */
  #onNews() {
    this.preferences.apply(this.screens);
    const menu = /** @type {StoredMenu | undefined} */ (this.store.get("screens", "menu"));
    const values = menu?.day === today() ? menu.on_that_day : menu?.on_other_days;
    if (this.#hasAnswered) this.send({ op: "refresh" });
    else if (!this.facts.fixed.is_embed) Object.assign(this.screens.scope.values, values);
    if (!this.#hasAnswered && this.screens.current === "menu") this.screens.fill({});
  }

  // Going from screen to screen

  #leave() {
    this.#endVisit();
    this.dialogs.close();
  }

  #endVisit() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.table = undefined;
    this.#isOpening = false;
  }

  /**
   * Put the menu in the table's place.
   * @param {boolean} keepsDialog whether the dialog that is open stays in front of it
   */
  #dropTable(keepsDialog) {
    if (keepsDialog) this.#endVisit();
    else this.#leave();
    this.navigation.leaveTable();
    this.#drawMenu();
  }

  async #showMenu() {
    this.#leave();
    const visit = this.#visit.signal;
    const answered = this.send({ op: "menu" });
    // An embed has no stored menu, and one that follows a game must not show it as it was.
    if (this.#hasAnswered || this.facts.fixed.is_embed) {
      this.screens.setState("busy");
      await Promise.race([answered, sleep(FIRST_LOOK)]);
    }
    if (!visit.aborted) this.#drawMenu();
  }

  #drawMenu() {
    set(document.documentElement, { "data-moves": 0 });
    this.screens.show("menu", "menu");
  }

  /** @param {Opening | {op: "refresh"}} command */
  async #open(command) {
    this.#leave();
    this.#isOpening = true;
    const visit = this.#visit.signal;
    this.screens.show(
      "loading",
      this.facts.fixed.is_embed || this.#hasAnswered ? "busy" : "loading",
    );
    const answered = this.send(command);
    // A stored scene is drawn while Python starts. A tap on it waits behind the opening.
    const table = this.#hasAnswered ? undefined : this.#storedScene(command);
    if (table) this.table = new Table({ table }, this.services, visit);
    await answered;
    if (visit.aborted || !this.#isOpening) return;
    // Where nothing could be stored, a reload finds no game, and the address begins it anew.
    const startsAnew = command.op === "resume" && seemsToHoldGame();
    if (startsAnew) await this.#open({ op: "address", value: rawAddress() });
    else this.navigation.toMenu();
  }

  /** @param {Command} command */
  #storedScene(command) {
    const scenes = /** @type {Partial<StoredScene>[]} */ (Object.values(this.store.all("screens")));
    const basis = [this.facts.fixed.build, this.preferences.language, this.facts.fixed.frame];
    return scenes.find(
      ({ opens_by: commands, build, language, frame }) =>
        isSame([build, language, frame], basis) && commands?.some((each) => isSame(each, command)),
    )?.table;
  }

  // When something goes wrong

  /** @param {Update} update */
  #onRefusal({ refusal = "", damaged_game: id }) {
    const isBotsFault = Boolean(this.table?.shown.thinker);
    if (this.table && !this.#isOpening && !isBotsFault) {
      this.dialogs.close();
      this.services.announcer.toast(refusal);
      return;
    }
    const damaged = /** @type {StoredGame | undefined} */ (id && this.store.get("games", id));
    const waysOut = isBotsFault ? this.#backToTheTable() : { save: damaged?.save };
    this.#leave();
    this.failureScreen.show(refusal, waysOut);
  }

  /** @param {unknown} error */
  #onFailure(error) {
    const isInPlay = this.table && !this.#isOpening;
    // A reload also replaces a cached page whose files the host no longer has.
    const waysOut = isInPlay ? this.#backToTheTable() : { retry: () => location.reload() };
    this.#leave();
    this.failureScreen.showError(error, waysOut);
  }

  /** @returns {import("./failures.js").WaysOut} */
  #backToTheTable() {
    const retry = () => {
      this.seam.resume();
      this.postOffice.fetchAgain();
      return this.#open({ op: "refresh" });
    };
    const save = this.table?.shown.may_export ? this.seam.state.table?.game.save : undefined;
    return { retry, save, bot: this.table?.shown.thinker };
  }
}

/** @param {Response} file */
async function addTypeface(file) {
  document.fonts.add(new FontFace("rounded", await file.arrayBuffer(), { weight: "200 1000" }));
}
