// What the releases of formats 1 and 2 stored. Python takes it over, in `storage/migrations.py`.
import { openDB } from "idb";
import { storageName } from "./local.js";

/**
 * @typedef {object} Earlier
 * @property {{id: string, stamp?: string}[]} games
 * @property {Record<string, string>} local_storage
 */

/** @returns {Promise<Earlier | undefined>} */
export async function readEarlier() {
  // A sandbox has no storage, and there Chromium logs an error if it is asked for its databases.
  if (parent !== window && self.origin === "null") return undefined;
  const games = await readGames().catch(() => []);
  const texts = readTexts();
  const isEmpty = !games.length && !Object.keys(texts).length;
  return isEmpty ? undefined : { games, local_storage: texts };
}

/**
 * Remove what has been taken over. Whatever a tab of the old release has changed since stays.
 * @param {Earlier} earlier
 */
export async function removeEarlier({ games, local_storage: texts }) {
  for (const [name, text] of Object.entries(texts)) {
    const key = storageName() + name;
    // The language stays, since the page's head needs it before the database is open.
    if (name !== "lang" && localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
  if (!games.length) return;
  const database = await openOldDatabase();
  const { store, done } = database.transaction("games", "readwrite");
  const removals = games.map(async ({ id, stamp }) => {
    if ((await store.get(id))?.stamp === stamp) await store.delete(id);
  });
  await Promise.all([...removals, done]);
  database.close();
}

async function readGames() {
  // Opening would create the database. Before version 126, Firefox cannot say if it is there.
  const databases = await indexedDB.databases?.();
  if (databases && !databases.some(({ name }) => name === storageName())) return [];
  const database = await openOldDatabase();
  return database.getAll("games").finally(() => database.close());
}

const openOldDatabase = () =>
  openDB(storageName(), undefined, {
    upgrade: (created) => created.createObjectStore("games", { keyPath: "id" }),
  });

/** @returns {Record<string, string>} */
function readTexts() {
  try {
    const prefix = storageName();
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    const named = ours.map(([key, text]) => [key.slice(prefix.length), text]);
    // A name with a slash belongs to another copy of the site, in a folder below ours.
    return Object.fromEntries(named.filter(([name]) => !name.includes("/")));
  } catch {
    return {};
  }
}
