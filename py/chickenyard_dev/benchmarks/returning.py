"""Return visits to a stored game, interleaved with first visits to the baseline."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from chickenyard_site.archives import Files

from ..browser.driving import autoplay, chromium_options, moves, settle
from ..browser.hosts import hosting
from ..browser.storage import Entries, read_store, write_store
from .startup import MATCH, baseline_site, first_visit, spread

LATE_MATCH = MATCH.replace("seed=1", "seed=2")
EARLY, LATE = "in the same tab", "in the same tab, to a match's last round"
QUIET = 600  # milliseconds, in which a table at rest is stored, or a page that was left goes

# A stored scene is drawn before Python is up, so only a move shows that one can be played.
EAGER_PLAYER = """
window.played = new Promise((resolve) => {
  const frame = () => new Promise((then) => requestAnimationFrame(() => then(performance.now())));
  let drawn, before;
  const watcher = new MutationObserver(async () => {
    const { state, moves } = document.documentElement?.dataset ?? {};
    if (document.querySelector("[data-piece]")) drawn ??= frame();
    if (Number(moves) > before) {
      watcher.disconnect();
      return resolve(await Promise.all([drawn, frame()]));
    }
    const offer = state === "your-move" && document.querySelector("[data-offer]");
    if (!offer) return;
    before ??= Number(moves);
    offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-state", "data-offer"] });
});
"""

Kept = dict[str, Entries]  # the object stores, by name


class Times(NamedTuple):
    drawn: float
    played: float


@contextmanager
def browser_with(playwright: Playwright, profile: str) -> Iterator[BrowserContext]:
    with playwright.chromium.launch_persistent_context(profile, **chromium_options()) as browser:
        browser.pages[0].wait_for_timeout(1000)  # the browser's own start-up
        yield browser


def leave_two_matches(page: Page, site: str) -> dict[str, Kept]:
    """One well into its last round, and one just begun, by their addresses."""
    scenes = {}
    for query in (LATE_MATCH, MATCH):
        page.goto(site + query)
        page.get_by_text("Ready to play offline").wait_for(state="attached")
        if query == LATE_MATCH:
            autoplay(page, until="#running-scores tbody tr:nth-child(10)")
        autoplay(page, moves=moves(page) + (35 if query == LATE_MATCH else 2))
        page.wait_for_timeout(QUIET)
        scenes[query] = read_store(page, "screens")
    games = read_store(page, "games")
    return {query: {"games": games, "screens": scenes[query]} for query in scenes}


def visit(page: Page, site: str, query: str, next_finds: Kept) -> Times:
    """What was stored is put back afterwards, so that every visit finds the same."""
    page.goto(site + query, wait_until="commit")
    times = Times(*page.evaluate("played"))
    settle(page)
    page.goto(f"{site}notices.html")
    for name, entries in next_finds.items():
        write_store(page, name, entries)
    page.wait_for_timeout(QUIET)
    return times


def report(playwright: Playwright, site: Files, runs: int) -> None:
    baseline = []
    visits: dict[str, list[Times]] = defaultdict(list)
    with (
        hosting(site) as ours,
        hosting(baseline_site()) as stock,
        tempfile.TemporaryDirectory() as profile,
    ):
        first_visit(playwright, stock, "", "your-move")  # the host compresses each file once
        with browser_with(playwright, profile) as browser:
            kept = leave_two_matches(browser.new_page(), ours.url)
        ours.log.clear()
        for _ in range(runs):
            baseline.append(first_visit(playwright, stock, "", "your-move")[0])
            with browser_with(playwright, profile) as browser:
                browser.add_init_script(EAGER_PLAYER)
                with browser.new_page() as page:
                    visits["after a restart"].append(visit(page, ours.url, MATCH, kept[MATCH]))
                with browser.new_page() as page:
                    page.wait_for_timeout(QUIET)
                    visits["in a new tab"].append(visit(page, ours.url, MATCH, kept[MATCH]))
                    visits[EARLY].append(visit(page, ours.url, MATCH, kept[LATE_MATCH]))
                    visits[LATE].append(visit(page, ours.url, LATE_MATCH, kept[MATCH]))
        print(f"return visits fetched: {sorted({path for path, _ in ours.log})}")

    print(f"the baseline's first visit: {spread(baseline)}")
    for name, rows in visits.items():
        print(f"a return {name}:")
        labels = ("the stored table is drawn", "a move can be played")
        for label, times in zip(labels, zip(*rows, strict=True), strict=True):
            print(f"  until {label}: {spread(times)}, {median(times) / median(baseline):.3f} of it")
    late, early = (median(times.played for times in visits[name]) for name in (LATE, EARLY))
    print(f"the last round over the first: {late / early:.2f}")
