// Posts and fetches sealed messages for each shared table. It reads none of them.
import { TableChannel } from "./channel.js";

const FAREWELL = 15_000; // A farewell is given so many milliseconds to reach the relays.

/**
 * Tell Python how a table stands, and what has come for it. It resolves once that is merged.
 * @callback Listener
 * @param {string} table
 * @param {RelayReport} report
 * @param {string[]} messages
 * @param {boolean} isFromLink
 * @returns {Promise<unknown>}
 */

export class Post {
  /** @type {Map<string, TableChannel>} */
  #channels = new Map();
  #relays;
  #listener;

  /**
   * @param {string[]} relays
   * @param {Listener} listener
   */
  constructor(relays, listener) {
    this.#relays = relays;
    this.#listener = listener;
    // A locked phone drops its sockets, sometimes with no event.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect());
    addEventListener("pageshow", () => this.reconnect());
    addEventListener("online", () => this.reconnect());
  }

  /** @param {Mail} mail */
  take({ channels, farewells, to_unseal: links }) {
    for (const [table, channel] of this.#channels) {
      if (channels[table]?.tag === channel.tag) continue;
      channel.close();
      this.#channels.delete(table);
    }
    for (const [table, wanted] of Object.entries(channels)) {
      const channel = this.#channels.get(table) ?? this.#open(table, wanted);
      channel.say(wanted.message);
    }
    for (const farewell of farewells) this.#sayFarewell(farewell);
    for (const { table, text } of links) {
      const channel = this.#channels.get(table);
      if (channel) this.#listener(table, channel.report, [channel.seal.unlock(text)], true);
    }
  }

  /**
   * @param {string} table
   * @param {Channel} wanted
   */
  #open(table, wanted) {
    const channel = new TableChannel(this.#relays, wanted, (report, messages) =>
      this.#listener(table, report, messages, false),
    );
    this.#channels.set(table, channel);
    return channel;
  }

  /** @param {Channel} farewell */
  #sayFarewell(farewell) {
    const channel = new TableChannel(this.#relays, farewell, async ({ state }) => {
      if (state === "delivered") channel.close();
    });
    channel.say(farewell.message);
    setTimeout(() => channel.close(), FAREWELL);
  }

  reconnect() {
    for (const channel of this.#channels.values()) channel.reconnect();
  }
}
