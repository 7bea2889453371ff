// What Python is told of the page. See py/chickenyard/storage/facts.py.
import { parameter } from "./address.js";
import { recall } from "../storage/local.js";

const DATE_CHECK = 20_000; // Milliseconds between looks at the date.

export class PageFacts {
  #isStorageLasting = false;

  /**
   * @param {Build} build
   * @param {boolean} isSingleFile
   */
  constructor(build, isSingleFile) {
    /** The facts that stay as they are for as long as the page is open. */
    this.fixed = fixedFacts(build, isSingleFile);
  }

  /**
   * @param {import("./preferences.js").Preferences} preferences
   * @param {import("../storage/store.js").Store} store
   * @param {Facts["reports"]} reports
   * @returns {Facts}
   */
  now(preferences, store, reports) {
    return {
      ...this.fixed,
      language: preferences.language,
      imposed: preferences.imposed,
      today: today(),
      now: Date.now(),
      cut_short: String(recall("sessionStorage", "showing") ?? ""),
      is_online: navigator.onLine,
      is_unsaved: store.isFailing,
      is_storage_lasting: this.#isStorageLasting,
      reports,
    };
  }

  /**
   * Find out whether storage will last. A frame's does not, whatever the browser says of it.
   * @param {"persisted" | "persist"} method `persist` also asks the browser to make it last
   */
  async checkLasting(method) {
    try {
      this.#isStorageLasting = !this.fixed.is_framed && (await navigator.storage[method]());
    } catch {
      this.#isStorageLasting = false; // Storage is denied.
    }
  }
}

/**
 * @param {Build} build
 * @param {boolean} isSingleFile
 */
function fixedFacts(build, isSingleFile) {
  const isEmbed = parameter("embed") === "1";
  const isFramed = parent !== window;
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  // Across origins the referrer is only the origin, so embed.js names each frame after its post.
  const position = `${document.referrer}#${index}`;
  return {
    address: location.href.replace(/[?#].*/, ""),
    base_url: build.base_url,
    build: build.id,
    frame: isEmbed ? window.name || position : "",
    frame_position: isEmbed ? position : "",
    has_relays: build.relays.length > 0,
    is_embed: isEmbed,
    is_framed: isFramed,
    is_sandboxed: isFramed && self.origin === "null",
    is_single_file: isSingleFile,
    can_share: Boolean(navigator.canShare?.({ url: location.href })),
  };
}

/** The date on the device's clock, such as 2026-12-26. Sweden writes dates as ISO does. */
export const today = () => new Date().toLocaleDateString("sv");

/** @param {() => void} onNewDay is called when the date changes while the page is open */
export function watchTheDate(onNewDay) {
  let day = today();

  function check() {
    if (day === today()) return;
    day = today();
    onNewDay();
  }

  setInterval(check, DATE_CHECK);
  document.addEventListener("visibilitychange", check);
}
