// All that the device stores. It puts and gets what Python tells it to, and looks inside nothing.
//
// It holds a copy of the database, so that play goes on where storage is denied, full or slow.
// A write counts only if no other tab has changed those entries meanwhile.
import { sleep } from "../dom.js";
import { Database, isSame } from "./database.js";
import { readEarlier, removeEarlier } from "./earlier.js";
import { storageName } from "./local.js";

/** @typedef {import("./database.js").Entry} Entry */
/** @typedef {import("./database.js").Shelf} Shelf */

// After so many milliseconds, play goes on without storage that hangs. The first read is given
// far longer, because without it Continue would deal a new game.
const PATIENCE = { write: 3000, firstRead: 30_000 };

/** @param {Pick<Entry, "shelf" | "key">} entry */
const pathOf = ({ shelf, key }) => `${shelf}/${key}`;

/**
 * Screens are only a cache, so they never clash, and nothing is lost with them.
 * @param {Entry} entry
 */
const isData = ({ shelf }) => shelf !== "screens";

export class Store {
  /** @type {import("./earlier.js").Earlier | undefined} */
  earlier;
  /** @type {Promise<unknown>} This settles once all has been read, or patience has run out. */
  isRead = Promise.resolve();
  #database = new Database();
  /** @type {Map<string, Entry>} The database, as this tab last saw it. */
  #stored = new Map();
  /** @type {Map<string, Entry>} Writes that the database has not taken yet. */
  #unsaved = new Map();
  /** @type {Map<string, Entry>} Entries that Python must be told of. */
  #news = new Map();
  /** @type {Promise<unknown>} One job runs at a time, so that each sees the outcome of the last. */
  #queue = Promise.resolve();
  /** @type {BroadcastChannel | undefined} */
  #channel;
  #hasRead = false;
  #onNews;

  /** @param {() => void} onNews is called when entries arrive that this tab did not write */
  constructor(onNews) {
    this.#onNews = onNews;
  }

  /** Read the database. This resolves with the small stores, so many games hold no menu up. */
  async open() {
    const small = this.#enqueue(() => this.#readAll(["settings", "screens"]));
    const whole = this.#enqueue(async () => {
      this.earlier = await readEarlier();
      await small;
      await this.#readAll(["games", "results"]);
      this.#hasRead = true;
      this.#channel = new BroadcastChannel(storageName());
      this.#channel.onmessage = ({ data }) => this.#readAgain(data);
    });
    this.isRead = Promise.race([whole.catch(() => {}), sleep(PATIENCE.firstRead)]);
    await small.catch(() => {});
  }

  /** Whether anything would be lost if the page were closed now. */
  get isFailing() {
    return !this.#hasRead || [...this.#unsaved.values()].some(isData);
  }

  /**
   * @param {Shelf} shelf
   * @param {string} key
   */
  get(shelf, key) {
    const path = pathOf({ shelf, key });
    return (this.#unsaved.get(path) ?? this.#stored.get(path))?.value ?? undefined;
  }

  /**
   * Give all the entries of one object store, by key.
   * @param {Shelf} shelf
   */
  all(shelf) {
    const entries = [...new Map([...this.#stored, ...this.#unsaved]).values()];
    const present = entries.filter((entry) => entry.shelf === shelf && entry.value !== null);
    return Object.fromEntries(present.map(({ key, value }) => [key, value]));
  }

  /** @returns {News} */
  everything() {
    return {
      games: this.all("games"),
      settings: this.all("settings"),
      results: this.all("results"),
    };
  }

  /**
   * Give what has changed behind Python's back since the last call.
   * @returns {News}
   */
  takeNews() {
    /** @type {News} */
    const news = { games: {}, settings: {}, results: {} };
    for (const { shelf, key } of this.#news.values()) {
      if (shelf !== "screens") news[shelf][key] = this.get(shelf, key) ?? null;
    }
    this.#news.clear();
    return news;
  }

  /**
   * Write a checkpoint's changes. Those that storage does not take are tried again with the next.
   * @param {Writes} writes
   * @returns {Promise<boolean>} false if another tab was first, so that nothing was written
   */
  async write(writes) {
    const changes = Object.entries(writes).flatMap(([shelf, entries]) =>
      Object.entries(entries).map(([key, value]) => /** @type {Entry} */ ({ shelf, key, value })),
    );
    if (!changes.length) return true;
    // News may have come while Python was at work, and Python has then not seen what it replaces.
    if (!changes.some((change) => isData(change) && this.#news.has(pathOf(change)))) {
      for (const change of changes) this.#unsaved.set(pathOf(change), change);
      const flushed = this.#enqueue(() => this.#flush(changes)).catch(() => true);
      if (await Promise.race([flushed, sleep(PATIENCE.write).then(() => true)])) return true;
    }
    for (const change of changes) {
      this.#unsaved.delete(pathOf(change));
      this.#news.set(pathOf(change), change);
    }
    return false;
  }

  /** Remove what an earlier release stored, once Python has taken it over and that is written. */
  async forgetEarlier() {
    const { earlier } = this;
    if (!earlier || this.isFailing) return;
    this.earlier = undefined;
    await removeEarlier(earlier).catch(() => {}); // Taking it over again does no harm.
  }

  /**
   * Write all that is unsaved, and say whether no other tab was in the way.
   * @param {Entry[]} latest
   */
  async #flush(latest) {
    if (latest.some((change) => isData(change) && this.#news.has(pathOf(change)))) return false;
    const changes = [...this.#unsaved.values()];
    const data = changes.filter(isData);
    const expected = data.map((each) => this.#stored.get(pathOf(each)) ?? { ...each, value: null });
    // A scene is large, and gets one try, so it cannot keep games out of storage that is near full.
    for (const change of changes) {
      if (!isData(change) && change.value !== null) this.#unsaved.delete(pathOf(change));
    }
    const clashes = await this.#database.swap(changes, expected);
    if (clashes.length) {
      this.#adopt(clashes);
      return false;
    }
    for (const change of changes) {
      this.#stored.set(pathOf(change), change);
      if (this.#unsaved.get(pathOf(change)) === change) this.#unsaved.delete(pathOf(change));
    }
    if (data.length) this.#channel?.postMessage(data.map(({ shelf, key }) => ({ shelf, key })));
    return true;
  }

  /** @param {Shelf[]} shelves */
  async #readAll(shelves) {
    const entries = await Promise.all(shelves.map((shelf) => this.#database.readAll(shelf)));
    this.#adopt(entries.flat());
  }

  /** @param {Pick<Entry, "shelf" | "key">[]} changed what another tab says that it wrote */
  #readAgain(changed) {
    const read = async () => this.#adopt(await this.#database.read(changed));
    this.#enqueue(read).catch(() => {}); // A write of ours would find the change too.
  }

  /**
   * Take entries as the database has them. What is there wins over a write that is still waiting.
   * @param {Entry[]} entries
   */
  #adopt(entries) {
    for (const entry of entries) {
      const path = pathOf(entry);
      const known = this.#stored.get(path);
      if (known && isSame(entry.value, known.value)) continue;
      this.#stored.set(path, entry);
      this.#unsaved.delete(path);
      this.#news.set(path, entry);
    }
    if (this.#news.size) this.#onNews();
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #enqueue(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }
}
