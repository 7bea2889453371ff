// Stored games, in IndexedDB: its writes outlive a killed browser, and localStorage's may not.

/**
 * @typedef {object} Keeping
 * @property {string} id
 * @property {string} save
 * @property {string} stamp changes with each write, so that a tab can tell if another wrote
 * @property {string} address the parameters or link that it began from, if any
 * @property {boolean} guest it came from a link or a file, and is not the player's own
 * @property {boolean} problem it could not be opened, and is kept for export
 * @property {number} time
 */
/** @typedef {Keeping & import("../seam.js").Summary} Stored */

const PATIENCE = 3000; // milliseconds; play goes on without storage that hangs

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Records {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Newest first; empty where storage is denied. */
  async list() {
    const all = await this.#transact("readonly", (games) => games.getAll()).catch(() => []);
    return all.map(checked).sort((one, other) => other.time - one.time);
  }

  /**
   * Write a game. If another tab has written it since, this one goes on under a new id.
   * @param {Stored} game with the stamp that this tab last saw
   */
  async put(game) {
    const written = { ...game, stamp: newId(), time: Date.now() };
    await this.#revise(game.id, (games, stored) => {
      if (stored && stored.stamp !== game.stamp) written.id = newId();
      games.put(written);
    });
    return written;
  }

  /** @param {Stored} game which stays if another tab has played on in it since */
  async remove({ id, stamp }) {
    await this.#revise(id, (games, stored) => stored?.stamp === stamp && games.delete(id)).catch(
      () => {},
    );
  }

  /** @param {number} kept */
  async dropFinished(kept) {
    const finished = (await this.list()).filter((game) => game.over && !game.problem);
    await Promise.all(finished.slice(kept).map((game) => this.remove(game)));
  }

  /** @type {(id: string, change: (games: IDBObjectStore, stored?: Stored) => void) => Promise<unknown>} */
  #revise(id, change) {
    return this.#transact("readwrite", (games) => {
      const request = games.get(id);
      request.onsuccess = () => {
        try {
          change(games, request.result);
        } catch {
          games.transaction.abort();
        }
      };
      return request;
    });
  }

  /** @type {<T>(mode: IDBTransactionMode, use: (games: IDBObjectStore) => IDBRequest<T>) => Promise<T>} */
  async #transact(mode, use) {
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        timer = window.setTimeout(reject, PATIENCE);
        const run = async () => {
          const database = await (this.#database ??= connect(this.#name));
          const transaction = database.transaction("games", mode, { durability: "relaxed" });
          const request = use(transaction.objectStore("games"));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = () => reject(transaction.error);
        };
        run().catch(reject);
      });
    } catch (error) {
      this.#database = undefined; // the browser may have closed it
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @type {(name: string) => Promise<IDBDatabase>} */
const connect = (name) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(entry: any) => Stored} Version 1 stored a sentence as the problem. */
const checked = (entry) => {
  const isText = typeof entry.save === "string";
  if (isText && Number.isFinite(entry.time)) return { ...entry, problem: Boolean(entry.problem) };
  return { ...entry, save: isText ? entry.save : JSON.stringify(entry), time: 0, problem: true };
};
