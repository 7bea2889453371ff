"""Record what a released site stores in a browser, for the tests of migration.

    python -m chickenyard_dev.released_records v1-records
    python -m chickenyard_dev.released_records v2-storage

Each builds the commit of that release, uses the site as a family might have, and writes the
sample to tests/samples. This module drives old sites, so it reads their storage by itself.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import chickenyard
from chickenyard.storage import links, saves
from chickenyard_site.archives import Files
from chickenyard_site.tools import ROOT

from .browser.driving import autoplay, chromium_options, settle
from .browser.hosts import hosting, post

READ_GAMES = """async () => {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
  const games = await done(database.transaction("games").objectStore("games").getAll());
  database.close();
  return games.sort((one, other) => other.time - one.time);
}"""
READ_LOCAL_STORAGE = """() => {
  const prefix = `chicken-yard:${location.pathname}`;
  const names = Object.keys(localStorage).sort();
  return Object.fromEntries(names.map((name) => [name.replace(prefix, ""), localStorage[name]]));
}"""


class Family:
    """The people who use one browser to visit a released site."""

    def __init__(self, page: Page, site: str) -> None:
        self.page = page
        self.site = site

    def visit(self, ending: str = "") -> None:
        self.page.goto("about:blank")
        self.page.goto(f"{self.site}?speed=instant{ending}")

    def visit_menu(self) -> None:
        self.visit()
        self.page.get_by_text("Ready to play offline").wait_for()

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def set_up(self, card: int, name: str) -> None:
        """Open the set-up form of the menu's card with this number, and name the first player."""
        self.visit_menu()
        self.page.locator(".card").nth(card).locator(".card-tools button").last.click()
        self.page.locator(".nest input").first.fill(name)

    def start(self) -> None:
        self.page.locator("dialog .foot .primary").click()
        settle(self.page)

    def name_pad_players(self, *names: str) -> None:
        for seat, name in enumerate(names):
            self.page.locator("#form input").nth(seat).fill(name)
        self.press("Done")
        self.page.locator("#form input").first.wait_for(state="detached")

    def enter_scores(self, *scores: int) -> None:
        for score in scores:
            settle(self.page)
            self.page.keyboard.type(f"{score}\n")
        settle(self.page)

    def games(self) -> list[dict[str, Any]]:
        """List the stored games, newest first."""
        games: list[dict[str, Any]] = self.page.evaluate(READ_GAMES)
        return games

    def latest(self) -> saves.GameRecord:
        return saves.read(self.games()[0]["save"])


def record_v1(family: Family) -> object:
    """Pass games around by link, which left copies of them in the first release."""
    page = family.page

    # The family finishes a game, and then opens its link three times.
    family.visit()
    page.locator('[data-card="chacha-0"]').click()
    autoplay(page)
    finished = _first_format_link(family.latest())
    for _ in range(3):
        family.visit(finished)
        settle(page)

    # A match goes to another device, and comes back further on.
    family.visit()
    page.locator('[data-card="chickenfoot-0"]').click()
    autoplay(page, moves=6)
    saved = family.latest()
    for _ in range(10):
        saved.game.play(saved.game.legal_moves()[0])
    family.visit(_first_format_link(saved))
    settle(page)

    # They play on in somebody else's game, and in one from an address.
    theirs = saves.GameRecord(chickenyard.new("chacha", seed=9, players=2))
    family.visit(_first_format_link(theirs))
    autoplay(page, moves=4)
    family.visit("&game=chickenfoot&seed=5&rounds=2&utm_source=mail")
    autoplay(page, moves=4)
    return family.games()


def _first_format_link(saved: saves.GameRecord) -> str:
    """Write a link for the first release, which refuses later formats and their options."""
    name = saved.game.name
    sample = json.loads((ROOT / "tests" / "samples" / f"v1-{name}.json").read_text())
    fields = saves.fields_of(saved)
    fields["version"] = 1
    fields["options"] = {option: fields["options"][option] for option in sample["options"]}
    fields["moves"] = links.move_indices(saved.game)
    return links.MARK + links.packed(json.dumps(fields))


def record_v2(family: Family) -> object:
    """Use every part of the second release that stores something."""
    for activity in (_race, _play_dominoes, _keep_score, _play_daily, _visit_others, _customise):
        activity(family)
    return {"games": family.games(), "local_storage": family.page.evaluate(READ_LOCAL_STORAGE)}


def _race(family: Family) -> None:
    """Mia finishes two races, spelling her name in two ways, and leaves a third."""
    for name, moves in (("Mia", 10**9), ("mia", 10**9), ("Mia", 5)):
        family.set_up(0, name)
        family.start()
        autoplay(family.page, moves=moves)


def _play_dominoes(family: Family) -> None:
    """Nana names her house rules, finishes a match under them, and leaves another."""
    page = family.page
    family.set_up(2, "Nana")
    page.locator("#option-rounds").select_option("2")
    page.get_by_label("Points for the double blank").fill("50")
    family.press("Name and keep")
    page.get_by_label("Name of these rules").press_sequentially("Nana's rules")
    family.start()
    autoplay(page)
    family.set_up(2, "Nana")
    family.start()
    autoplay(page, moves=12)


def _keep_score(family: Family) -> None:
    """One pad is played to its end, and the next is left in its second round."""
    page = family.page
    family.visit_menu()
    family.press("Score pad")
    family.name_pad_players("Nana", "Mia")
    family.enter_scores(12, 0, 0, 31)
    family.press("Play again")
    page.locator('html[data-state="your-move"]').wait_for(state="attached")
    family.enter_scores(0, 17, 8)


def _play_daily(family: Family) -> None:
    family.visit_menu()
    family.press("Today's deal")
    settle(family.page)
    family.press("Hint")
    family.page.locator("#toast p").wait_for()
    autoplay(family.page)


def _visit_others(family: Family) -> None:
    """They play on from a friend's link, and in an embed in a friend's blog post."""
    page = family.page
    for name in ("v2-chickenfoot", "v1-chacha"):  # The first is over, so it is only looked at.
        link = (ROOT / "tests" / "samples" / f"{name}.link").read_text().strip()
        family.visit(link[link.index("#") :])
        settle(page)
    autoplay(page, moves=len(family.latest().game.moves) + 3)

    address = f"{family.site}?game=chacha&pictures=6&seed=2&speed=instant&embed=1"
    markup = f'<iframe src="{address}" width=600 height=560></iframe>'
    with hosting({"index.html": post(markup)}) as blog:
        page.goto(blog.url)
        frame = page.frame_locator("iframe")
        for _ in range(4):  # The first offer is the poster's Play button.
            frame.locator('html:not([data-state="busy"]) [data-offer]:visible').first.click()
        frame.locator('html[data-state="your-move"]').wait_for(state="attached")


def _customise(family: Family) -> None:
    page = family.page
    family.visit_menu()
    family.press("Settings")
    page.get_by_label("Speed").select_option("Fast")
    page.get_by_label("Voice").select_option("Off")
    page.get_by_label("Count the dominoes").select_option("On")
    page.get_by_label("Dominoes show").select_option(index=1)
    page.get_by_label("Language").select_option("Deutsch")
    page.locator('html[lang="de"]').wait_for(state="attached")


# For each sample, the commit that stored it and what the family did.
SAMPLES: dict[str, tuple[str, Callable[[Family], object]]] = {
    "v1-records": ("26a0f73", record_v1),
    "v2-storage": ("b0d65fb", record_v2),
}


def build(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive, out = folder / "source.zip", folder / "out"
        subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
        command = [sys.executable, "-I", str(folder / "build.py"), "build", "--out", str(out)]
        subprocess.run(command, check=True)
        return read_site(out)


def read_site(folder: Path) -> Files:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", choices=SAMPLES)
    parser.add_argument("--site", type=Path, help="a folder that already holds that commit's build")
    options = parser.parse_args()
    commit, record = SAMPLES[options.sample]
    site = read_site(options.site) if options.site else build(commit)
    with hosting(site) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options()).new_page()
        sample = record(Family(page, host.url))
    out = ROOT / "tests" / "samples" / f"{options.sample}.json"
    out.write_text(json.dumps(sample) + "\n")


if __name__ == "__main__":
    main()
