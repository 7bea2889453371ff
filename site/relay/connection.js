// One table's connection to one relay: listening, posting, and knowing what the relay holds.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { validateEvent } from "nostr-tools/pure";

// All of these are in milliseconds.
const PATIENCE = 6000; // A relay that takes longer than this to answer has hung.
const FIRST_REST = 1000; // After a failure a relay is left alone. Each further one doubles that.
const LONGEST_REST = 30_000;
const NEVER = 2 ** 31 - 1;

const ABOUT_TIME = /created_at|timestamp|creation date|future|too (old|late|early|far)|expired/i;

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */

/**
 * @typedef {object} Owner
 * @property {import("./seal.js").Seal} seal
 * @property {string} tag
 * @property {(event: NostrEvent, from: Connection, isLive: boolean) => string} read
 *   gives the event's message
 * @property {() => void} onChange
 */

export class Connection {
  /** @type {"connecting" | "ready" | "down"} It stays down while it tries again. */
  state = "connecting";
  /** @type {Set<string>} The messages that have been read from the relay. */
  holds = new Set();
  /** @type {"" | "busy" | "clock" | "refused"} Why it did not keep the last message. */
  refusal = "";
  failures = 0;
  restsUntil = 0; // These two times are those of `performance.now()`, which nobody can set.
  lastUsed = Math.random();
  isPosting = false;
  isFetching = false;
  #lastStamp = 0;
  /** @type {AbstractRelay | undefined} */
  #relay;
  #retry = 0;
  #reconnections = 0;
  #readyAt = 0;
  #address;
  #owner;

  /**
   * @param {string} address
   * @param {Owner} owner
   */
  constructor(address, owner) {
    this.#address = address;
    this.#owner = owner;
    this.connect();
  }

  /** Open a new socket, fetch what the relay has, and listen for more. */
  async connect() {
    this.close();
    if (this.state === "ready") this.state = "connecting";
    // The seal shows who wrote a message, and checking it is far quicker than a signature.
    const relay = (this.#relay = new AbstractRelay(this.#address, { verifyEvent: isWellFormed }));
    relay.onclose = () => this.#onLost(relay);
    relay.onnotice = () => {};
    relay.publishTimeout = PATIENCE;
    try {
      await relay.connect({ timeout: PATIENCE });
      await this.#fetch(relay, true);
    } catch {
      return this.#onLost(relay);
    }
    this.state = "ready";
    this.#readyAt = performance.now();
    this.#owner.onChange();
  }

  close() {
    const relay = this.#relay;
    this.#relay = undefined;
    clearTimeout(this.#retry);
    if (!relay) return;
    // The library would otherwise end each subscription on a socket that it has closed already.
    for (const subscription of relay.openSubs.values()) subscription.closed = true;
    relay.close();
  }

  /** Find out anew what the relay holds, since it may have forgotten. */
  async check() {
    const relay = this.#relay;
    if (!relay || this.state !== "ready" || this.isFetching) return;
    await this.#fetch(relay, false).catch(() => this.#onLost(relay));
    this.#owner.onChange();
  }

  /**
   * Post a message, and read it back: some relays say yes to an event, and keep nothing.
   * @param {string} message
   * @param {string} sealed
   */
  async post(message, sealed) {
    const relay = this.#relay;
    if (!relay) return;
    const { seal, tag } = this.#owner;
    // Of two events with the same second, a relay may keep the earlier. So the stamp always rises.
    const stamp = Math.max(Math.floor(Date.now() / 1000), this.#lastStamp + 1);
    const event = seal.event(sealed, tag, stamp);
    this.isPosting = true;
    this.lastUsed = performance.now();
    try {
      await relay.publish(event);
      this.#lastStamp = stamp;
      await this.#request(relay, { ids: [event.id] }, false);
      this.#judge(this.holds.has(message) ? "" : "refused");
    } catch (error) {
      this.#onRefusal(relay, String(error));
    }
    this.isPosting = false;
    this.#owner.onChange();
  }

  /**
   * @param {AbstractRelay} relay
   * @param {string} reason
   */
  #onRefusal(relay, reason) {
    if (reason.includes("rate-limited")) this.#judge("busy");
    else this.#judge(ABOUT_TIME.test(reason) ? "clock" : "refused");
    if (reason.includes("timed out")) this.#onLost(relay);
  }

  /** @param {Connection["refusal"]} refusal */
  #judge(refusal) {
    this.refusal = refusal;
    this.restsUntil = refusal ? performance.now() + rest(this.failures) : 0;
    this.failures = refusal ? this.failures + 1 : 0;
  }

  /**
   * @param {AbstractRelay} relay
   * @param {boolean} listensOn
   */
  async #fetch(relay, listensOn) {
    this.isFetching = true;
    this.holds.clear();
    try {
      await this.#request(relay, this.#owner.seal.filter, listensOn);
    } finally {
      if (relay === this.#relay) this.isFetching = false;
    }
  }

  /**
   * Ask for stored events. This resolves when all have come, and rejects if the relay hangs.
   * @param {AbstractRelay} relay
   * @param {import("nostr-tools/filter").Filter} filter
   * @param {boolean} listensOn whether later events are wanted too
   * @returns {Promise<void>}
   */
  #request(relay, filter, listensOn) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("timed out")), PATIENCE);
      let isLive = false;
      const subscription = relay.subscribe([filter], {
        eoseTimeout: NEVER, // The library would take a relay's silence for its answer.
        onevent: (event) => this.#onEvent(event, isLive),
        oneose: () => {
          clearTimeout(timer);
          isLive = true;
          if (!listensOn) subscription.close();
          resolve();
        },
        onclose: (reason) => {
          if (!isLive) reject(new Error(reason));
          if (listensOn) this.#onLost(relay);
        },
      });
    });
  }

  /**
   * @param {NostrEvent} event
   * @param {boolean} isLive
   */
  #onEvent(event, isLive) {
    const isOurs = event.tags.some(([name, value]) => name === "d" && value === this.#owner.tag);
    const message = this.#owner.read(event, this, isLive && !isOurs);
    if (!message) return;
    if (isOurs) this.#lastStamp = Math.max(this.#lastStamp, event.created_at);
    // An echo of our own event does not show that the relay has stored it.
    if (!(isOurs && isLive)) this.holds.add(message);
    if (isLive) this.#owner.onChange();
  }

  /** @param {AbstractRelay} relay */
  #onLost(relay) {
    if (relay !== this.#relay) return;
    this.close();
    // Only a connection that has lasted shows that the relay is well.
    const hasLasted = this.state === "ready" && performance.now() - this.#readyAt > LONGEST_REST;
    if (hasLasted) this.#reconnections = 0;
    this.state = "down";
    this.#retry = window.setTimeout(() => this.connect(), rest(this.#reconnections++));
    this.#owner.onChange();
  }
}

/** @param {number} failures */
const rest = (failures) => Math.min(FIRST_REST * 2 ** failures, LONGEST_REST);

/**
 * @param {NostrEvent} event
 * @returns {event is import("nostr-tools/pure").VerifiedEvent}
 */
const isWellFormed = (event) => validateEvent(event);
