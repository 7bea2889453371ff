// Passing words: a note on the screen, and announcements for a screen reader.
import { add, byId, tag } from "../dom.js";

export class Notes {
  /** @type {Record<string, number>} */
  #timers = {};

  /** @param {Spec[]} words none take the note away */
  toast(...words) {
    this.#showFor("toast", 7, words);
  }

  /** @type {(words?: string, isMore?: boolean) => void} Soon cleared, so that nobody can read a move back. */
  announce(words, isMore) {
    this.#showFor("announcer", 3, words ? [words] : [], isMore);
  }

  /** @type {(id: string, seconds: number, words: Spec[], isMore?: boolean) => void} */
  #showFor(id, seconds, words, isMore) {
    clearTimeout(this.#timers[id]);
    if (!isMore) byId(id).replaceChildren(); // the same words again are news again
    if (words.length) add(byId(id), tag("p", {}, words));
    this.#timers[id] = window.setTimeout(() => byId(id).replaceChildren(), seconds * 1000);
  }
}
