// Words that pass: a toast on the screen, and announcements for a screen reader.
import { add, byId, tag } from "../dom.js";

const SECONDS = { toast: 7, announcer: 3 };

export class Announcer {
  #timers = { toast: 0, announcer: 0 };

  /**
   * Show a note over the prompt. With no arguments, take the last one away.
   * @param {Spec[]} specs
   */
  toast(...specs) {
    this.#show("toast", specs, false);
  }

  /**
   * Tell a screen reader. The text is soon cleared, so that nobody can read a move back.
   * @param {string} [text]
   * @param {boolean} [isMore] whether it adds to the last announcement, and does not replace it
   */
  announce(text, isMore = false) {
    this.#show("announcer", text ? [text] : [], isMore);
  }

  /**
   * @param {keyof typeof SECONDS} id the live region
   * @param {Spec[]} specs
   * @param {boolean} isMore
   */
  #show(id, specs, isMore) {
    const region = byId(id);
    clearTimeout(this.#timers[id]);
    // A screen reader repeats the same words only if they come in a new element.
    if (!isMore) region.replaceChildren();
    if (specs.length) add(region, tag("p", {}, specs));
    this.#timers[id] = window.setTimeout(() => region.replaceChildren(), SECONDS[id] * 1000);
  }
}
