// Stored games, in IndexedDB: its writes outlive a killed browser, and localStorage's may not.
// Python decides which there are: see py/chickenyard/storage/shelf.py.
import { openDB } from "idb";
import { sleep } from "../dom.js";
import { storageName } from "./settings.js";

/** @typedef {import("idb").IDBPObjectStore<unknown, ["games"], "games", "readwrite">} Store */

const PATIENCE = 3000; // milliseconds; play goes on without storage that hangs

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Records {
  /** @type {Map<string, Stored>} by id: those that storage has not taken live on here */
  unsaved = new Map();
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #database;
  #tab = newId(); // each stamp starts with it, so a write of ours that came late is known as ours

  /** The latest first. */
  async list() {
    const stored = await this.#use((store) => store.getAll()).catch(() => []);
    const others = stored.filter(({ id }) => !this.unsaved.has(id)).map(checked);
    return [...this.unsaved.values(), ...others].sort((one, other) => other.time - one.time);
  }

  /** @param {Stored} game if another tab has written it since, this one goes on under a new id */
  async put(game) {
    let written = { ...game, stamp: this.#tab + newId() };
    await this.#use(async (store) => {
      const { stamp = game.stamp } = (await store.get(game.id)) ?? {};
      const isOurs = stamp === game.stamp || String(stamp).startsWith(this.#tab);
      if (!isOurs) written = { ...written, id: newId() };
      await store.put(written);
    }).then(
      () => this.unsaved.delete(game.id),
      () => this.unsaved.set(written.id, (written = { ...written, stamp: game.stamp })),
    );
    return written;
  }

  /** @param {Partial<Changes>} changes each is left out if its game has been played on since */
  async apply({ amend = [], remove = [] }) {
    if (!amend.length && !remove.length) return;
    for (const { id } of remove) this.unsaved.delete(id);
    await this.#use(async (store) => {
      for (const game of [...amend, ...remove]) {
        if ((await store.get(game.id))?.stamp !== game.stamp) continue;
        await (amend.includes(game) ? store.put(game) : store.delete(game.id));
      }
    }).catch(() => {});
  }

  /** @type {<T>(work: (store: Store) => Promise<T>) => Promise<T>} */
  #use(work) {
    const attempt = async () => {
      const database = await (this.#database ??= openDB(storageName(), undefined, {
        upgrade: (created) => created.createObjectStore("games", { keyPath: "id" }),
      }));
      const { store, done } = database.transaction("games", "readwrite", { durability: "relaxed" });
      return (await Promise.all([work(store), done]))[0];
    };
    // Safari drops the connection while the page is in the background.
    const patient = attempt().catch(() => {
      this.#database = undefined;
      return attempt();
    });
    return Promise.race([patient, sleep(PATIENCE).then(() => Promise.reject(new Error()))]);
  }
}

/** @type {(entry: any) => Stored} Older records hold a sentence as their problem, or nothing. */
const checked = (entry) => {
  const isText = typeof entry.save === "string";
  if (isText && Number.isFinite(entry.time)) return { ...entry, problem: Boolean(entry.problem) };
  return { ...entry, save: isText ? entry.save : JSON.stringify(entry), time: 0, problem: true };
};
