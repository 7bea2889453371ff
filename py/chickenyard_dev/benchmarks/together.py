"""How soon a move shows on another device, and what a waiting table costs."""

from statistics import median, quantiles

from playwright.sync_api import Page, Playwright

from chickenyard_site.assemble import assemble

from ..browser.driving import SIZES, chromium_options, invite, join, moves, state
from ..browser.hosts import hosting
from ..browser.relays import Faults, running_relays
from .idle import SETTLING, WATCHED, share_of_a_core

DISTANCE = 0.1  # This is in seconds, each way between a device and a relay.
MOVES = 40
GAMES = {"Cha Cha Cha": "game=chacha&seed=1", "Chicken Foot": "game=chickenfoot&seed=1"}

# Both pages have the same clock, since they are on one machine.
WHEN_A_MOVE_SHOWS = """() => void (window.shown = new Promise((resolve) => {
  const root = document.documentElement;
  const before = root.dataset.moves;
  const watcher = new MutationObserver(() => {
    if (root.dataset.moves === before) return;
    watcher.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  });
  watcher.observe(root, { attributes: true });
}))"""
# A tile that fits several ends takes two clicks.
MOVE = """() => {
  while (document.documentElement.dataset.state === "your-move") {
    const offer = document.querySelector("[data-offer]");
    offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  return Date.now();
}"""


def _time_a_move(pages: list[Page]) -> float | None:
    """Give None between rounds, where each device goes on by itself."""
    while not _are_at_rest(pages):
        pages[0].wait_for_timeout(100)
    mover, other = pages if state(pages[0]) == "your-move" else reversed(pages)
    # The last move may still be on its way to the other device.
    while moves(other) < moves(mover) and state(other) != "your-move":
        other.wait_for_timeout(100)
    is_between_rounds = any(page.locator("[data-sheet]").count() for page in pages)
    other.evaluate(WHEN_A_MOVE_SHOWS)
    clicked = mover.evaluate(MOVE)
    return None if is_between_rounds else float(other.evaluate("shown") - clicked)


def _are_at_rest(pages: list[Page]) -> bool:
    states = [state(page) for page in pages]
    return "busy" not in states and "your-move" in states


def report(playwright: Playwright) -> None:
    with running_relays(5) as relays:
        for relay in relays:
            relay.faults = Faults(delay=DISTANCE)
        site = assemble(relays=[relay.address for relay in relays])
        for name, game in GAMES.items():
            with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
                first, second = pages = [browser.new_page(viewport=SIZES["phone"]) for _ in "12"]
                [link] = invite(first, f"{host.url}?{game}&seats=human,remote&speed=normal")
                join(second, link, speed="normal")
                second.get_by_text("Connecting").wait_for(state="detached")
                times = [each for _ in range(MOVES) if (each := _time_a_move(pages))]
                late = quantiles(times, n=20)[-1]
                print(f"{name}: median {median(times):.0f} ms, 95th percentile {late:.0f} ms")

                first.wait_for_timeout(1000 * SETTLING)
                before = sum(len(relay.received) for relay in relays)
                share = share_of_a_core(browser, first, WATCHED)
                sent = sum(len(relay.received) for relay in relays) - before
                print(f"  both waiting: {share:.1%} of a core, and {sent} messages sent")
