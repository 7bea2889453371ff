// Sealing and signing with one table's key. All of the cryptography is that of nostr-tools.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

const APP_DATA = 30078; // A relay keeps the latest event of this kind for each key and `d` tag.
const MAX_SEALED = 65_536; // No sealed message of ours has more characters than this.

export class Seal {
  #key;
  #conversation;

  /** @param {string} key in hexadecimal. Everybody at the table has the same one */
  constructor(key) {
    this.#key = hexToBytes(key);
    const author = getPublicKey(this.#key);
    this.#conversation = getConversationKey(this.#key, author);
    /** This finds all of the table's events. It names no time, so no clock can hide one. */
    this.filter = { kinds: [APP_DATA], authors: [author] };
  }

  /** @param {string} message */
  lock(message) {
    return encrypt(message, this.#conversation);
  }

  /**
   * Give the message, or "" if the text is damaged, too long, or another table's.
   * @param {string} sealed
   */
  unlock(sealed) {
    try {
      return sealed.length > MAX_SEALED ? "" : decrypt(sealed, this.#conversation);
    } catch {
      return "";
    }
  }

  /**
   * @param {string} sealed
   * @param {string} tag
   * @param {number} time in seconds
   */
  event(sealed, tag, time) {
    const fields = { kind: APP_DATA, created_at: time, tags: [["d", tag]], content: sealed };
    return finalizeEvent(fields, this.#key);
  }
}
