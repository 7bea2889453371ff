// All of the page's state hangs from this one object.
import { Board } from "../board/board.js";
import { Downloads } from "../runtime/download.js";
import { Engine } from "../runtime/engine.js";
import { prepareOffline } from "../runtime/offline.js";
import { Records } from "../storage/records.js";
import { Settings } from "../storage/settings.js";
import { perform } from "./actions.js";
import { readContext } from "./context.js";
import { Navigation } from "./navigation.js";
import { Screens } from "./screens.js";

// The rest of the bar is Python starting. An animated bar would take time from that.
const DOWNLOADS_SHARE = 0.85;
const WORDPRESS_HEIGHT = 600;

export class App {
  /** @type {import("./play.js").Play | undefined} the game in hand */
  play;
  isReady = false;

  /**
   * @param {import("../seam.js").Build} build
   * @param {import("../seam.js").Page} page
   */
  constructor(build, page) {
    this.page = page;
    this.context = readContext(build);
    this.settings = new Settings(this.context, page.defaults);
    this.records = new Records(this.context.storageName);
    this.downloads = new Downloads(this.context, (share) => this.#showProgress(share));
    this.engine = new Engine(this.downloads);
    /** @type {Screens} */
    this.screens = new Screens(this, (action, origin) => perform(this, action, origin));
    /** @type {Board} */
    this.board = new Board(this.settings, this.context.isEmbed, (move) => this.play?.act(move));
    /** @type {Navigation} */
    this.navigation = new Navigation(this);
  }

  start() {
    for (const { name, allowed, refusal } of this.page.parameters) {
      const value = this.context.parameters.get(name) ?? allowed[0];
      if (!allowed.includes(value)) {
        return this.screens.fail(this.screens.say(refusal, value.slice(0, 40)));
      }
    }
    if (!this.context.isEmbed) return this.begin();
    // WordPress sizes its frames on request, if the request carries the secret that it gave.
    const secret = new URLSearchParams(location.hash.slice(1)).get("secret");
    if (secret) parent.postMessage({ message: "height", value: WORDPRESS_HEIGHT, secret }, "*");
    return this.screens.show("poster", { state: "menu" });
  }

  /** Start Python, and go where the address says meanwhile. */
  async begin() {
    const started = this.engine.start();
    const routed = this.navigation.begin();
    try {
      await started;
    } catch (error) {
      await routed;
      // A reload also replaces a cached page whose files the host no longer has.
      return this.screens.fail(this.screens.explain(error), { retry: () => location.reload() });
    }
    this.isReady = true;
    this.screens.update({ is_offline_ready: await prepareOffline(this.context, this.downloads) });
  }

  /** @param {number} share of the downloads */
  #showProgress(share) {
    const { screens } = this;
    Object.assign(screens.scope.facts, {
      download: share < 1 ? "running" : "done",
      received_mb: share * screens.scope.facts.total_mb,
      progress: share * DOWNLOADS_SHARE,
    });
    if (screens.current === "loading") screens.update();
  }
}
