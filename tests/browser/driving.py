"""Driving the page through its contract: data-state, data-moves and data-offer."""

import chickenyard
from chickenyard_site import programs

SIZES = {
    "phone": {"width": 360, "height": 640},
    "phone-wide": {"width": 640, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "laptop": {"width": 1280, "height": 800},
}
AT_REST = 'html:is([data-state="your-move"], [data-state="over"], [data-state="error"])'

# Clicks offers inside the page, which is far quicker than a round trip for each.
AUTOPLAY = """async ({moves, selector, seed}) => {
  const root = document.documentElement;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (;;) {
    while (!["your-move", "over", "error"].includes(root.dataset.state)) {
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(root, { attributes: true });
      });
    }
    const isThere = Number(root.dataset.moves) >= moves || document.querySelector(selector);
    if (root.dataset.state !== "your-move" || isThere) return root.dataset.state;
    const offers = document.querySelectorAll("[data-offer]");
    const offer = offers[Math.floor(random() * offers.length)];
    offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}"""


def chromium_options():
    return {"executable_path": programs.provide("chromium")[0], "args": ["--disable-gpu"]}


def state(page):
    return page.get_attribute("html", "data-state")


def moves(page):
    return int(page.get_attribute("html", "data-moves"))


def wait_for(page, wanted, timeout=60_000):
    page.wait_for_selector(f'html[data-state="{wanted}"]', state="attached", timeout=timeout)


def settle(page):
    page.wait_for_selector(AT_REST, state="attached", timeout=90_000)
    return state(page)


def autoplay(page, moves=10**9, until="#never", seed=1):
    """Play on to a number of moves, to a selector, or else to the end."""
    return page.evaluate(AUTOPLAY, {"moves": moves, "selector": until, "seed": seed})


def click_to_the_end(page, press=lambda offer: offer.click()):
    """With real input, which also proves that each offer can be seen and hit."""
    turn = 0
    while settle(page) == "your-move":
        offers = page.locator("[data-offer]")
        press(offers.nth(turn * 7 % 11 % offers.count()))
        turn += 1
    return state(page)


def stored_games(page):
    """All that the page has stored, newest first."""
    return page.evaluate("""async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
      const games = await done(database.transaction("games").objectStore("games").getAll());
      database.close();
      return games.sort((one, other) => other.time - one.time);
    }""")


def stored_game(page):
    return chickenyard.loads(stored_games(page)[0]["save"])


def from_more(page, label):
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name=label).click()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
