// Stored games, in IndexedDB: its writes outlive a killed browser, and localStorage's may not.
import { openDB } from "idb";
import { sleep } from "../dom.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Stored } from "../seam.js" */

const PATIENCE = 3000; // milliseconds; play goes on without storage that hangs

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Other sites may share the origin, so all that we store is named after our folder. */
export const storageName = () => `chicken-yard:${location.pathname.replace(/[^/]*$/, "")}`;

export class Records {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #database;

  /** Newest first; empty where storage is denied. */
  async list() {
    const all = await this.#use((database) => database.getAll("games")).catch(() => []);
    return all.map(checked).sort((one, other) => other.time - one.time);
  }

  /** @param {Stored} game if another tab has written it since, this one goes on under a new id */
  put(game) {
    return this.#use(async (database) => {
      const { store, done } = database.transaction("games", "readwrite", { durability: "relaxed" });
      const { stamp = game.stamp } = (await store.get(game.id)) ?? {};
      const id = stamp === game.stamp ? game.id : newId();
      const written = { ...game, id, stamp: newId(), time: Date.now() };
      await Promise.all([store.put(written), done]);
      return written;
    });
  }

  /** @param {Stored} game it stays if another tab has played on in it since */
  async remove({ id, stamp }) {
    await this.#use(async (database) => {
      const { store, done } = database.transaction("games", "readwrite");
      if ((await store.get(id))?.stamp === stamp) await Promise.all([store.delete(id), done]);
    }).catch(() => {});
  }

  /** @type {<T>(work: (database: IDBPDatabase) => Promise<T>) => Promise<T>} */
  async #use(work) {
    try {
      this.#database ??= openDB(storageName(), undefined, {
        upgrade: (database) => database.createObjectStore("games", { keyPath: "id" }),
      });
      const tooLate = sleep(PATIENCE).then(() => Promise.reject(new Error()));
      return await Promise.race([this.#database.then(work), tooLate]);
    } catch (error) {
      this.#database = undefined; // the browser may have closed it
      throw error;
    }
  }
}

/** @type {(entry: any) => Stored} Older records hold a sentence as their problem, or nothing. */
const checked = (entry) => {
  const isText = typeof entry.save === "string";
  if (isText && Number.isFinite(entry.time)) return { ...entry, problem: Boolean(entry.problem) };
  return { ...entry, save: isText ? entry.save : JSON.stringify(entry), time: 0, problem: true };
};
