// Passing words: a note on the screen, and announcements for a screen reader.
import { byId, patch, tag } from "../dom.js";

/** @import { Spec } from "../dom.js" */

export class Notes {
  /** @type {Record<string, number>} */
  #timers = {};

  /** @param {Spec[]} words none take the note away */
  toast(...words) {
    this.#showFor("toast", 7, words);
  }

  /** @param {string} [words] soon cleared, so that nobody can read an earlier move back */
  announce(words) {
    this.#showFor("announcer", 3, words ? [words] : []);
  }

  /** @type {(id: string, seconds: number, words: Spec[]) => void} */
  #showFor(id, seconds, words) {
    clearTimeout(this.#timers[id]);
    byId(id).replaceChildren(); // the same words again are news again
    if (words.length) patch(byId(id), [tag("p", {}, words)]);
    this.#timers[id] = window.setTimeout(() => byId(id).replaceChildren(), seconds * 1000);
  }
}
