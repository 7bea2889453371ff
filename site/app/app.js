// All of the page's state hangs from this one object.
import { Board } from "../board/board.js";
import { byId, sleep } from "../dom.js";
import { Downloads } from "../runtime/download.js";
import { Engine } from "../runtime/engine.js";
import { prepareOffline } from "../runtime/offline.js";
import { Records } from "../storage/records.js";
import { Settings } from "../storage/settings.js";
import { repaired, unpack } from "./address.js";
import { Announcer } from "./announcer.js";
import { Navigation } from "./navigation.js";
import { guardRepeats } from "./repeats.js";
import { Screens } from "./screens.js";
import { watchShortcuts } from "./shortcuts.js";
import { makeSound } from "./sound.js";
import { watchTaps } from "./taps.js";
import { makeVoice } from "./voice.js";

export class App {
  /** @type {Play | undefined} the game in hand */
  play;
  records = new Records();
  announcer = new Announcer();
  /** @type {Interned | undefined} */
  #forms;

  /** @param {Build & {pages: Interned}} build */
  constructor(build) {
    this.build = build;
    const page = (this.page = inLanguage(build.pages));
    const facts = (this.facts = page.facts);
    facts.language = document.documentElement.lang;
    facts.query = repaired(page.address_rules.query);
    this.parameters = new URLSearchParams(facts.query);
    facts.address = location.href.replace(/[?#].*/, "");
    facts.base_url = build.base_url;
    facts.is_embed = this.parameters.get("embed") === "1";
    const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
    if (facts.is_embed) facts.place = window.name || `${document.referrer}#${index}`;
    facts.is_framed = window.parent !== window;
    facts.is_sandboxed = facts.is_framed && self.origin === "null";
    facts.is_single_file = Boolean(document.getElementById(build.downloads.wasm.path));
    Object.defineProperty(facts, "is_online", { get: () => navigator.onLine });
    Object.defineProperty(facts, "today", { get: () => new Date().toLocaleDateString("sv") }); // ISO
    facts.can_share = Boolean(navigator.canShare?.({ url: location.href }));
    const usual = facts.is_embed ? page.embed_settings : {};
    this.settings = new Settings(page, usual, this.parameters.get("speed") ?? "");
    this.surroundings = { facts, settings: this.settings.values }; // what Python is told of them
    const tempo = () => this.settings.tempo;
    this.pauseInTaps = guardRepeats(tempo);
    this.downloads = new Downloads(this);
    this.engine = new Engine(this);
    if (!facts.is_embed) this.engine.start().catch(() => {}); // before drawing; `begin` awaits it
    this.screens = new Screens(this);
    const { values } = this.settings;
    this.sound = makeSound(() => !values.muted);
    this.voice = makeVoice(() => tempo() > 0 && !values.muted && !values.voiceless);
    this.board = new Board(byId("table"), {
      onOffer: ({ action }) => this.play?.send({ op: "act", action }),
      onRefusal: (text) => this.announcer.toast(text),
      sound: this.sound,
      voice: this.voice,
      tempo,
      isEmbedded: facts.is_embed,
    });
    this.navigation = new Navigation(this);
  }

  /** Its language has been chosen, or its forms have come. */
  rebuildPage(forms = this.#forms) {
    const { screens, facts, page } = this;
    const before = facts.language;
    const open = Object.keys(page.dialogs).find((name) => page.dialogs[name] === screens.dialog);
    facts.language = document.documentElement.lang = this.settings.language;
    this.#forms = forms;
    this.page = inLanguage(this.build.pages);
    Object.assign(this.page.dialogs, forms && inLanguage(forms).dialogs);
    if (open) screens.dialog = this.page.dialogs[open];
    if (facts.language !== before) this.navigation.reopen();
    screens.update();
  }

  async start() {
    const { screens } = this;
    watchTaps();
    watchShortcuts();
    for (const { name, allowed, refusal } of this.page.parameters) {
      const value = this.parameters.get(name) ?? allowed[0];
      if (!allowed.includes(value)) return screens.fail(screens.say(refusal, value.slice(0, 40)));
    }
    if (!this.facts.is_embed) return this.begin();
    for (const each of this.page.unpackings)
      screens.scope.unpacked[each.name] = await unpack(each).catch(() => false);
    return screens.show("poster", { state: "menu" });
  }

  /** Start Python, and go where the address says meanwhile. */
  async begin() {
    const routed = this.navigation.begin();
    const settled = routed.then(() => this.play && sleep(400)); // time to play a tap that was kept
    const typeface = this.downloads.fetch("typeface", addTypeface);
    const forms = this.downloads.fetch("forms", (file) => file.json(), { useAfter: settled });
    // The system's typeface will do without these, and so will Python's own forms.
    Promise.allSettled([typeface, forms.then((made) => this.rebuildPage(made))]);
    try {
      await this.engine.start();
    } catch (error) {
      await routed;
      return this.screens.fail(this.screens.explain(error), { retry: () => location.reload() });
    }
    this.facts.is_python_ready = true;
    await Promise.race([settled, sleep(1000)]); // the first table is not to wait for storing
    this.facts.is_offline_ready = await prepareOffline(this);
    this.screens.draw("menu");
  }
}

/** @param {Response} file */
const addTypeface = async (file) =>
  document.fonts.add(new FontFace("rounded", await file.arrayBuffer(), { weight: "200 1000" }));

/** @type {(pages: Interned) => Page} In the language of `<html>`. */
const inLanguage = ({ by_language, common }) => {
  const parts = [...by_language[document.documentElement.lang], ...common];
  /** @type {(text: string) => string} */
  const expanded = (text) => text.replace(/§(\d+)/g, (_, number) => expanded(parts[number]));
  return JSON.parse(expanded(parts[parts.length - 1]));
};
