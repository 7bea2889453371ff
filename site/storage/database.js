// The site's IndexedDB. Its writes outlive a killed browser, and those to `localStorage` may not.
import { openDB } from "idb";
import { storageName } from "./local.js";

/** @typedef {keyof Writes} Shelf the name of an object store */
/** @typedef {{shelf: Shelf, key: string, value: unknown}} Entry a null value is no entry */

/** @type {Shelf[]} */
const SHELVES = ["games", "settings", "results", "screens"];

export class Database {
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #connection;

  /**
   * @param {Shelf} shelf
   * @returns {Promise<Entry[]>}
   */
  readAll(shelf) {
    return this.#use(async (database) => {
      const { store, done } = database.transaction(shelf);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
      return keys.map((key, index) => ({ shelf, key: String(key), value: values[index] }));
    });
  }

  /**
   * @param {Pick<Entry, "shelf" | "key">[]} wanted
   * @returns {Promise<Entry[]>}
   */
  read(wanted) {
    return this.#use((database) => current(database.transaction(SHELVES), wanted));
  }

  /**
   * Write all the changes in one transaction, or none if an entry is no longer as expected.
   * @param {Entry[]} changes
   * @param {Entry[]} expected
   * @returns {Promise<Entry[]>} the entries that were not as expected, as they are now
   */
  swap(changes, expected) {
    return this.#use(async (database) => {
      const transaction = database.transaction(SHELVES, "readwrite", { durability: "relaxed" });
      const work = async () => {
        const found = await current(transaction, expected);
        const clashes = found.filter((entry, index) => !isSame(entry.value, expected[index].value));
        if (clashes.length) return clashes;
        const writes = changes.map(async ({ shelf, key, value }) => {
          const store = transaction.objectStore(shelf);
          await (value === null ? store.delete(key) : store.put(value, key));
        });
        transaction.commit(); // This spares a wait for the writes' own answers.
        await Promise.all(writes);
        return [];
      };
      const [clashes] = await Promise.all([work(), transaction.done]);
      return clashes;
    });
  }

  /**
   * Safari drops the connection while the page is in the background, so a failure gets a new one.
   * @template T
   * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
   */
  async #use(work) {
    try {
      return await work(await this.#connect());
    } catch {
      this.#connection = undefined;
      return work(await this.#connect());
    }
  }

  #connect() {
    this.#connection ??= openDB(`${storageName()}store`, 1, {
      upgrade: (created) => SHELVES.forEach((shelf) => created.createObjectStore(shelf)),
      // A later release may need to add a store, and must not wait for this tab to close.
      blocking: (_current, _wanted, { target }) => /** @type {IDBDatabase} */ (target).close(),
    });
    return this.#connection;
  }
}

/**
 * @param {import("idb").IDBPTransaction<unknown, Shelf[], IDBTransactionMode>} transaction
 * @param {Pick<Entry, "shelf" | "key">[]} wanted
 * @returns {Promise<Entry[]>}
 */
function current(transaction, wanted) {
  const reads = wanted.map(async ({ shelf, key }) => {
    const value = await transaction.objectStore(shelf).get(key);
    return { shelf, key, value: value ?? null };
  });
  return Promise.all(reads);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
