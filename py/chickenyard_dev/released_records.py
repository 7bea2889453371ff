"""Record what a released site stores in a browser, for the tests of migration.

    python -m chickenyard_dev.released_records 26a0f73 tests/samples/v1-records.json

It builds that commit, and uses the site as a family might have.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import chickenyard
from chickenyard.storage import links, saves
from chickenyard_site.archives import Files
from chickenyard_site.tools import ROOT

from .browser.driving import autoplay, chromium_options, settle, stored_games
from .browser.hosts import hosting


def built(commit: str, folder: Path) -> Files:
    archive, out = folder / "source.zip", folder / "out"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    subprocess.run([sys.executable, "-I", folder / "build.py", "build", "--out", out], check=True)
    files = (path for path in out.rglob("*") if path.is_file())
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


def use(page: Page, site: str) -> None:
    def visit(ending: str = "") -> None:
        page.goto("about:blank")
        page.goto(f"{site}?speed=instant{ending}")

    def latest() -> saves.GameRecord:
        return saves.read(stored_games(page)[0]["save"])

    # A finished game of the family's, whose link was then opened three times.
    visit()
    page.locator('[data-card="chacha-0"]').click()
    autoplay(page)
    finished = links.write(latest())
    for _ in range(3):
        visit(finished)
        settle(page)

    # A match that went to another device, and came back further on.
    visit()
    page.locator('[data-card="chickenfoot-0"]').click()
    autoplay(page, moves=6)
    saved = latest()
    for _ in range(10):
        saved.game.play(saved.game.legal_moves()[0])
    visit(links.write(saved))
    settle(page)

    # Somebody else's game, which was played on here. And one from an address.
    visit(links.write(saves.GameRecord(chickenyard.new("chacha", seed=9, players=2))))
    autoplay(page, moves=4)
    visit("&game=chickenfoot&seed=5&rounds=2&utm_source=mail")
    autoplay(page, moves=4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = built(options.commit, Path(folder))
    with hosting(site) as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options()).new_page()
        use(page, host.url)
        options.out.write_text(json.dumps(stored_games(page)) + "\n")


if __name__ == "__main__":
    main()
