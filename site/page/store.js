// Stored games, in IndexedDB: its writes outlive a killed browser, and localStorage's may not.
import { storageName } from "../context.js";

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {string} save
 * @property {string} stamp changes with each write, so that a tab can tell if another wrote
 * @property {string} card the menu's card for it
 * @property {string} address the parameters or link that it began from, if any
 * @property {boolean} guest it came from a link or a file, and is not the player's own
 * @property {boolean} over
 * @property {number} moves
 * @property {number} time
 * @property {string} [problem] why it could not be opened; it is kept for export
 */

const PATIENCE = 3000; // milliseconds; play goes on without storage that hangs
const FINISHED_GAMES_KEPT = 12;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(storageName);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>} the request's result, once the whole transaction is done
 */
function transact(mode, use) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(reject, PATIENCE);
    (database ??= connect())
      .then((opened) => {
        const transaction = opened.transaction("games", mode, { durability: "relaxed" });
        const request = use(transaction.objectStore("games"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      })
      .catch(reject);
  })
    .catch((error) => {
      database = undefined; // the browser may have closed it
      throw error;
    })
    .finally(() => clearTimeout(timer));
}

/** @returns {Promise<Stored[]>} newest first; empty where storage is denied */
export async function list() {
  const all = await transact("readonly", (games) => games.getAll()).catch(() => []);
  return all.map(checked).sort((one, other) => other.time - one.time);
}

/**
 * @param {any} entry
 * @returns {Stored}
 */
function checked(entry) {
  if (typeof entry.save === "string" && Number.isFinite(entry.time)) return entry;
  const save = typeof entry.save === "string" ? entry.save : JSON.stringify(entry);
  return { ...entry, save, time: 0, problem: "This stored game is damaged." };
}

/**
 * Write a game. If another tab has written it since, this one goes on under a new id.
 * @param {Stored} game with the stamp that this tab last saw
 * @returns {Promise<Stored>} as it was written
 */
export async function put(game) {
  const written = { ...game, stamp: newId(), time: Date.now() };
  await transact("readwrite", (games) => {
    const request = games.get(game.id);
    request.onsuccess = () => {
      if (request.result && request.result.stamp !== game.stamp) written.id = newId();
      try {
        games.put(written);
      } catch {
        games.transaction.abort();
      }
    };
    return request;
  });
  return written;
}

/**
 * Remove a game, unless another tab has played on in it since.
 * @param {Stored} game
 */
export async function remove(game) {
  await transact("readwrite", (games) => {
    const request = games.get(game.id);
    request.onsuccess = () => request.result?.stamp === game.stamp && games.delete(game.id);
    return request;
  }).catch(() => {});
}

export async function dropOldFinishedGames() {
  const finished = (await list()).filter((game) => game.over && !game.problem);
  await Promise.all(finished.slice(FINISHED_GAMES_KEPT).map(remove));
}
