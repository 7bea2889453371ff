"""The processor time that a page uses while it waits for a person."""

from playwright.sync_api import Browser, Page, Playwright

from chickenyard_site.archives import Files

from ..browser.driving import SIZES, autoplay, chromium_options
from ..browser.hosts import hosting

SETTLING, WATCHED = 30, 15  # seconds; the first lets every animation that has an end reach it
PAGES = {
    "the menu": "",
    "Cha Cha Cha": "?game=chacha&seed=1",
    "Chicken Foot": "?game=chickenfoot&seed=1",
    "a finished game": "?game=chickenfoot&domino_set=6&rounds=1&seed=1&speed=fast",
}


def share_of_a_core(browser: Browser, page: Page, seconds: int) -> float:
    """Of all the browser's processes together."""
    session = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    before = used()
    page.wait_for_timeout(1000 * seconds)
    return sum(time - before.get(process, 0) for process, time in used().items()) / seconds


def report(playwright: Playwright, site: Files) -> None:
    with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
        for name, query in {"a blank page": None, **PAGES}.items():
            with browser.new_page(viewport=SIZES["tablet"]) as page:
                if query is not None:
                    page.goto(host.url + query)
                    page.get_by_text("Ready to play offline").wait_for(state="attached")
                if query:
                    autoplay(page, moves=10**9 if "rounds" in query else 0)
                first, then = (share_of_a_core(browser, page, each) for each in (SETTLING, WATCHED))
                print(f"{name}: {first:.1%} of a core for {SETTLING} seconds, and then {then:.1%}")
