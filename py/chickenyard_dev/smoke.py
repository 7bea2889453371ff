"""Play one game of each kind on a built site, as the check before it is published.

It needs only Playwright and Chromium: `python -m chickenyard_dev.smoke dist`.
"""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from .browser.driving import autoplay, chromium_options, moves
from .browser.hosts import hosting

GAMES = (
    "game=chacha&preset=little-ones&picture_set=pond&seed=1",
    "game=chickenfoot&rounds=1&seed=1",
)


def unfinished_games(browser: Browser, address: str) -> list[str]:
    """Name each game that did not reach its end."""
    unfinished = []
    for game in GAMES:
        with browser.new_page() as page:
            page.goto(f"{address}?{game}&speed=instant")
            ending = autoplay(page)
            print(f"{game}: {ending} after {moves(page)} moves")
        if ending != "over":
            unfinished.append(game)
    return unfinished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    paths = (path for path in folder.rglob("*") if path.is_file())
    site = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if "index.html" not in site:
        parser.error(f"there is no site in {folder}")
    with hosting(site) as host, sync_playwright() as playwright:
        if unfinished_games(playwright.chromium.launch(**chromium_options()), host.url):
            sys.exit("The site does not play.")


if __name__ == "__main__":
    main()
