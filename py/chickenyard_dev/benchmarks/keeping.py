"""How the page's speed depends on the number of stored games, and how soon a pad's key shows."""

from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, Playwright

import chickenyard
from chickenyard.storage.saves import GameRecord
from chickenyard.storage.stored_games import BLANK, summary_of
from chickenyard_site.archives import Files

from ..browser.driving import SIZES, autoplay, chromium_options, from_card, settle, wait_for
from ..browser.hosts import hosting
from ..browser.storage import Entries, write_store

FEW, MANY = 20, 2000
CARD = '[data-card^="chickenfoot"]'

# From a click to the end of the frame in which a condition first holds.
TIME_CLICK = """(control, condition) => new Promise((resolve) => {
  const holds = new Function(`return ${condition}`);
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!holds()) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document, all);
  control.click();
})"""
WHEN_CONTINUE_SHOWS = """window.shown = new Promise((resolve) => {
  const look = () => document.querySelector("#menu")?.innerText.includes("Continue")
    ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})"""


def finished_races(count: int) -> Entries:
    games = {}
    for seed in range(count):
        game, rng = chickenyard.new("chacha", seed=seed, players=2, pictures=6), Random(seed)
        while not game.result:
            game.play(rng.choice(game.legal_moves()))
        entry = {"id": f"race-{seed}", "card": "chacha-0", "time": seed}
        games[f"race-{seed}"] = {**BLANK, **summary_of(GameRecord(game)), **entry}
    return games


def _state_is(state: str) -> str:
    return f"document.documentElement.dataset.state === '{state}'"


def _device(browser: Browser, site: str, count: int) -> Page:
    """Make a device with a match under way, and finished races up to this number of games."""
    page = browser.new_page(viewport=SIZES["phone"], bypass_csp=True)
    page.goto(f"{site}?speed=instant")
    page.get_by_text("Ready to play offline").wait_for()
    page.locator(CARD).click()
    autoplay(page, moves=6)
    page.get_by_role("button", name="Menu").click()
    wait_for(page, "menu")
    write_store(page, "games", finished_races(count - 1))
    page.add_init_script(WHEN_CONTINUE_SHOWS)
    return page


def _visit(page: Page) -> dict[str, float]:
    page.reload()
    times = {"the menu with Continue, after a load": page.evaluate("shown")}
    page.locator(CARD).click()
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    autoplay(page, moves=0)
    page.wait_for_timeout(1200)
    menu, saved = (page.get_by_role("button", name=name) for name in ("Menu", "Saved"))
    times["the menu, from a game"] = menu.evaluate(TIME_CLICK, _state_is("menu"))
    times["Saved"] = saved.evaluate(TIME_CLICK, "document.querySelector('#saved-list li')")
    page.keyboard.press("Escape")
    times["opening a game"] = page.locator(CARD).evaluate(TIME_CLICK, _state_is("your-move"))
    menu.click()
    wait_for(page, "menu")
    return times


def many_games(browser: Browser, site: str, runs: int) -> None:
    devices = [_device(browser, site, count) for count in (FEW, MANY)]
    visits = [[_visit(page) for page in devices] for _ in range(runs)]
    for name in visits[0][0]:
        few, many = (median(pair[index][name] for pair in visits) for index in (0, 1))
        print(f"{name}: {few:.0f} ms with {FEW} games, {many:.0f} with {MANY}, {many / few:.2f}")
    for page in devices:
        page.close()


def pad_key(browser: Browser, site: str) -> None:
    with browser.new_page(viewport=SIZES["phone"], bypass_csp=True) as page:
        page.goto(site)
        page.get_by_text("Ready to play offline").wait_for()
        from_card(page, "Score pad")
        page.get_by_role("button", name="Done").click()
        settle(page)
        times = []
        for _ in range(40):
            page.wait_for_timeout(300)
            key = page.get_by_role("button", name="7", exact=True)
            times.append(key.evaluate(TIME_CLICK, "points.textContent === '7'"))
            page.keyboard.press("Backspace")
        print(f"a key of the pad shows after {median(times):.0f} ms, at worst {max(times):.0f}")


def report(playwright: Playwright, site: Files, runs: int) -> None:
    with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
        many_games(browser, host.url, runs)
        pad_key(browser, host.url)
