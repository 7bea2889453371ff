"""`python3 build.py pictures`: pictures for the manual, the icons, and the link preview.

With `--review DIR` it writes every screen at every size, light and dark, to be looked over.
With `--tour DIR` it writes every screen and dialog on a small phone, in the language of `--lang`.
With `--tables DIR` it writes contact sheets of 60 domino tables, early and late in their rounds.
"""

import argparse
from pathlib import Path
from typing import Literal, TypedDict

from PIL import Image
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from chickenyard.core.languages import LANGUAGES
from chickenyard_site.assemble import assemble
from chickenyard_site.tools import ROOT, SITE

from . import contact_sheets, devices
from .browser.driving import SIZES, autoplay, chromium_options, wait_for
from .browser.hosts import PagesHost, hosting
from .browser.tour import Tour

FOOT = "game=chickenfoot&seats=human,medium,hard&seed=11"
CHACHA = "game=chacha&seats=human,easy,easy,easy&seed=5"
CROWD = "game=chickenfoot&domino_set=12&seed=3&seats=human" + ",medium" * 7


class Distance(TypedDict, total=False):
    """How far to play. With neither, to the end."""

    moves: int
    until: str


SCREENS: dict[str, tuple[str, Distance]] = {
    "menu": ("", {}),
    "chacha-early": ("game=chacha&pictures=6&seed=2", {"moves": 0}),
    "chacha-late": (CHACHA, {"moves": 60}),
    "chacha-won": (CHACHA, {}),
    "foot-early": ("game=chickenfoot&seed=4", {"moves": 0}),
    "foot-late": (FOOT, {"moves": 27}),
    "foot-curtain": ("game=chickenfoot&seats=human,human&seed=4", {"moves": 12}),
    "foot-crowd": (CROWD, {"moves": 85}),
    "foot-round": (CROWD, {"until": "[data-sheet]"}),
    "foot-won": (FOOT + "&rounds=3", {}),
}
Scheme = Literal["light", "dark"]
SCHEMES: tuple[Scheme, ...] = ("light", "dark")

SHOW_ICON = """() => {
  const logo = document.querySelector("#menu header svg");
  logo.setAttribute("viewBox", "-60 -60 120 120");
  Object.assign(logo.style, { position: "fixed", inset: 0, width: "100vw", zIndex: 1 });
  logo.style.background = "#fdf3dc";
}"""


def go_to(page: Page, host: PagesHost, screen: str) -> None:
    address, distance = SCREENS[screen]
    page.goto(f"{host.url}?speed=instant&{address}")
    if address:
        autoplay(page, **distance)
    else:
        wait_for(page, "menu")
        page.get_by_text("Ready to play offline").wait_for()


def shoot(page: Page, size: ViewportSize, path: Path, scheme: Scheme = "light") -> None:
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.wait_for_timeout(150)
    page.screenshot(path=path)


def review(browser: Browser, host: PagesHost, folder: Path, only: str) -> None:
    for screen in (name for name in SCREENS if only in name):
        with browser.new_page() as page:
            go_to(page, host, screen)
            for name, size in SIZES.items():
                for scheme in SCHEMES:
                    shoot(page, size, folder / f"{screen}.{scheme}.{name}.png", scheme)


def tour(browser: Browser, host: PagesHost, folder: Path, code: str) -> None:
    with browser.new_page(viewport={"width": 320, "height": 568}) as page:
        for number, step in enumerate(Tour(page, host.url, LANGUAGES[code])):
            page.wait_for_timeout(300)
            page.screenshot(path=folder / f"{number:02}-{step}.png")


def publish(browser: Browser, host: PagesHost) -> None:
    devices.draw(browser, ROOT / "docs" / "pictures")
    with browser.new_page() as page:
        go_to(page, host, "menu")
        page.evaluate("document.querySelector('#menu footer').style.visibility = 'hidden'")
        shoot(page, {"width": 1200, "height": 630}, SITE / "icons" / "preview.png")
        page.evaluate(SHOW_ICON)
        for side in (192, 512):
            path = SITE / "icons" / f"icon-{side}.png"
            shoot(page, {"width": side, "height": side}, path)
            # Every first visit fetches the icons, and a palette makes them a quarter the size.
            few_colours = Image.open(path).convert("RGB").quantize(48, Image.Quantize.FASTOCTREE)
            few_colours.save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py pictures", description=__doc__)
    parser.add_argument("--review", type=Path, metavar="DIR")
    parser.add_argument("--only", default="", help="with --review: screens with this in their name")
    parser.add_argument("--tour", type=Path, metavar="DIR")
    parser.add_argument("--lang", default="en", help="with --tour: a language's code")
    parser.add_argument("--tables", type=Path, metavar="DIR")
    parser.add_argument("--set", type=int, default=9, help="with --tables: the domino set")
    parser.add_argument("--trains", type=int, default=4, help="with --tables: how many")
    options = parser.parse_args()
    with hosting(assemble()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        if options.review:
            review(browser, host, options.review, options.only)
        elif options.tour:
            tour(browser, host, options.tour, options.lang)
        elif options.tables:
            contact_sheets.write(browser, options.tables, options.set, options.trains)
        else:
            publish(browser, host)


if __name__ == "__main__":
    main()
