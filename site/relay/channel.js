// One table's dealings with all the relays. It listens to each, and sees to it that two of them
// hold this device's message. Relays limit how often they take one, so it posts no more than that.
import { Connection } from "./connection.js";
import { Seal } from "./seal.js";

const COPIES = 2;
// These are in milliseconds.
const SECOND_COPY = 1000; // A move that is followed at once by another needs no second copy.
const GRACE = 5000; // Another device has at least this long to post its own message's copies.

export class TableChannel {
  #message = "";
  #sealed = "";
  #lastPost = 0; // This is when the message last changed, or was last posted.
  #grace = GRACE * (1 + Math.random()); // It differs, so that devices do not all step in at once.
  /** @type {Map<string, string>} The message in each sealed text that was sound. */
  #opened = new Map();
  /** @type {Set<string>} These messages came from other devices. */
  #heard = new Set();
  /** @type {Set<string>} These are waiting for Python. */
  #inbox = new Set();
  /** @type {Map<Connection, string>} A device has just said this on a relay. */
  #latest = new Map();
  /** @type {Set<Connection>} A device that was behind listens to these, so they need a copy too. */
  #owed = new Set();
  /** @type {RelayReport | undefined} */
  #told;
  #isTelling = false;
  #isClosed = false;
  #timer = 0;
  #connections;
  #tell;

  /**
   * @param {string[]} relays
   * @param {Channel} channel
   * @param {(report: RelayReport, messages: string[]) => Promise<unknown>} tell
   */
  constructor(relays, { key, tag }, tell) {
    this.seal = new Seal(key);
    this.tag = tag;
    this.#tell = tell;
    const read = this.#read.bind(this);
    const owner = { seal: this.seal, tag, read, onChange: () => this.#review() };
    this.#connections = relays.map((address) => new Connection(address, owner));
  }

  /** @param {string} message */
  say(message) {
    if (message === this.#message) return;
    this.#message = message;
    this.#sealed = this.seal.lock(message);
    this.#opened.set(this.#sealed, message);
    this.#lastPost = performance.now();
    this.#owed.clear();
    this.#review();
  }

  /** Fetch everything anew, and tell Python of it once more. */
  reconnect() {
    this.#opened.clear();
    for (const connection of this.#connections) connection.connect();
    this.#review();
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const connection of this.#connections) connection.close();
  }

  /** @returns {RelayReport} */
  get report() {
    return { state: this.#state, message: this.#message, sealed: this.#sealed };
  }

  /** @returns {RelayReport["state"]} */
  get #state() {
    const ready = this.#ready;
    const isConnecting = this.#connections.some(({ state }) => state === "connecting");
    // Any one relay may lack the others' messages, so a newcomer waits for the rest.
    if (isConnecting && !(ready.length && this.#heard.size)) return "connecting";
    if (!ready.length) return "unreachable";
    const holders = this.#holders.length;
    if (holders) return holders >= this.#wantedCopies ? "delivered" : "sending";
    const refusals = ready.map(({ refusal }) => refusal);
    if (refusals.includes("")) return "sending";
    return refusals.includes("clock") ? "clock" : refusals.includes("busy") ? "busy" : "refused";
  }

  get #ready() {
    return this.#connections.filter(({ state }) => state === "ready");
  }

  get #holders() {
    return this.#ready.filter(({ holds }) => holds.has(this.#message));
  }

  /** Two copies are wanted, or one if only one relay answers and keeps what it is given. */
  get #wantedCopies() {
    const able = this.#connections.filter(
      ({ state, refusal }) => state !== "down" && ["", "busy"].includes(refusal),
    );
    return Math.max(1, Math.min(COPIES, able.length));
  }

  /** @type {import("./connection.js").Owner["read"]} */
  #read({ content }, connection, isLive) {
    const known = this.#opened.get(content);
    if (known) return known;
    const message = this.seal.unlock(content);
    if (!message) return "";
    this.#opened.set(content, message);
    if (message !== this.#message) this.#inbox.add(message);
    this.#heard.add(message);
    if (isLive) this.#latest.set(connection, message);
    return message;
  }

  /** Decide what to do next. This is called whenever anything has changed. */
  async #review() {
    clearTimeout(this.#timer);
    if (this.#isClosed || this.#isTelling) return;
    // Python merges what was fetched before anything is posted, so nothing stale goes out.
    if (!this.#inbox.size) {
      this.#answerTheStale();
      this.#postWhatIsDue();
    }
    const { report } = this;
    const isNews = report.state !== this.#told?.state || report.message !== this.#told.message;
    if (!isNews && !this.#inbox.size) return;
    const messages = [...this.#inbox];
    this.#inbox.clear();
    this.#told = report;
    this.#isTelling = true;
    await this.#tell(report, messages);
    this.#isTelling = false;
    this.#review();
  }

  /** A device that says less than we know has missed something. The relays may have lost it. */
  #answerTheStale() {
    const stale = [...this.#latest].filter(([, message]) => message !== this.#message);
    this.#latest.clear();
    for (const [connection] of stale) this.#owed.add(connection);
    if (stale.length) for (const connection of this.#connections) connection.check();
  }

  #postWhatIsDue() {
    const ready = this.#ready;
    if (ready.some(({ isFetching }) => isFetching)) return;
    const covered = ready.filter((each) => each.isPosting || each.holds.has(this.#message));
    const open = ready.filter((each) => !covered.includes(each));
    const isShort = covered.length < this.#wantedCopies;
    const candidates = isShort ? open : open.filter((each) => this.#owed.has(each));
    // Relays are used in turn, and those that have failed come last.
    const [next] = candidates.sort(
      (one, other) => one.restsUntil - other.restsUntil || one.lastUsed - other.lastUsed,
    );
    if (!next) return;
    const pause = this.#heard.has(this.#message) ? this.#grace : SECOND_COPY;
    const due = Math.max(covered.length ? this.#lastPost + pause : 0, next.restsUntil);
    if (due <= performance.now()) {
      this.#lastPost = performance.now();
      this.#owed.delete(next);
      next.post(this.#message, this.#sealed);
    }
    const wait = due <= this.#lastPost ? pause : due - performance.now();
    this.#timer = window.setTimeout(() => this.#review(), wait);
  }
}
