// All of the page's state hangs from this one object.
import { Board } from "../board/board.js";
import { Downloads } from "../runtime/download.js";
import { Engine } from "../runtime/engine.js";
import { prepareOffline } from "../runtime/offline.js";
import { Records } from "../storage/records.js";
import { Settings } from "../storage/settings.js";
import { repaired, unpack } from "./address.js";
import { Navigation } from "./navigation.js";
import { guardRepeats } from "./repeats.js";
import { Screens } from "./screens.js";
import { watchTaps } from "./taps.js";

export class App {
  /** @type {import("./play.js").Play | undefined} the game in hand */
  play;
  records = new Records();

  /**
   * @param {import("../seam.js").Build} build
   * @param {import("../seam.js").Page} page
   */
  constructor(build, page) {
    this.page = page;
    const facts = (this.facts = page.facts);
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
    const speed = this.parameters.get("speed");
    const imposed = { ...(facts.is_embed && page.embed_settings), ...(speed && { speed }) };
    this.settings = new Settings(page, imposed);
    this.surroundings = { facts, settings: this.settings.values }; // what Python is told of them
    this.pauseInTaps = guardRepeats(this);
    this.downloads = new Downloads(build, facts, () => this.screens.draw("loading"));
    this.engine = new Engine(this.downloads);
    this.screens = new Screens(this);
    this.board = new Board(this);
    this.navigation = new Navigation(this);
  }

  async start() {
    const { screens } = this;
    watchTaps();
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
    const started = this.engine.start();
    this.downloads
      .fetch(this.downloads.build.downloads.typeface, (response) => response.arrayBuffer())
      .then((bytes) => document.fonts.add(new FontFace("rounded", bytes, { weight: "200 1000" })))
      .catch(() => {}); // the system's own will do
    const routed = this.navigation.begin();
    try {
      await started;
    } catch (error) {
      await routed;
      // A reload also replaces a cached page whose files the host no longer has.
      return this.screens.fail(this.screens.explain(error), { retry: () => location.reload() });
    }
    this.facts.is_python_ready = true;
    this.facts.is_offline_ready = await prepareOffline(this);
    this.screens.draw("menu");
  }
}
