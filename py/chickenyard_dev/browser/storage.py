"""Reading and writing the page's database behind its back, as tests and benchmarks need to."""

from typing import Any

from playwright.sync_api import Page

import chickenyard

Entries = dict[str, Any]

# The page must be in the site's folder, and the site must have been opened once.
OPEN = """
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const folder = new URL(".", location.href).pathname;
  const database = await done(indexedDB.open(`chicken-yard:${folder}store`));
"""
READ = f"""async (name) => {{ {OPEN}
  const store = database.transaction(name).objectStore(name);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}}"""
WRITE = f"""async ([name, entries]) => {{ {OPEN}
  const transaction = database.transaction(name, "readwrite");
  for (const [key, value] of Object.entries(entries)) transaction.objectStore(name).put(value, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}}"""


def read_store(page: Page, name: str) -> Entries:
    """Give one object store's entries by key: games, settings, results or screens."""
    entries: Entries = page.evaluate(READ, name)
    return entries


def write_store(page: Page, name: str, entries: Entries) -> None:
    page.evaluate(WRITE, [name, entries])


def stored_games(page: Page) -> list[dict[str, Any]]:
    """List the stored games, newest first."""
    return sorted(read_store(page, "games").values(), key=lambda game: -game["time"])


def stored_game(page: Page) -> chickenyard.Game[Any]:
    return chickenyard.loads(stored_games(page)[0]["save"])
