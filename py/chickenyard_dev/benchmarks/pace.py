"""A default Chicken Foot match at normal speed: the taps that it takes, and the waiting."""

from statistics import median

from playwright.sync_api import Playwright

from chickenyard_site.archives import Files

from ..browser.driving import SIZES, chromium_options, settle
from ..browser.hosts import hosting

# This takes an offer, and gives the milliseconds until the page wants another tap.
TAP = """(offer) => new Promise((resolve) => {
  const root = document.documentElement;
  const start = performance.now();
  offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  if (root.dataset.state !== "busy") resolve(0);
  new MutationObserver((_, watcher) => {
    if (root.dataset.state === "busy") return;
    watcher.disconnect();
    resolve(performance.now() - start);
  }).observe(root, { attributes: true });
})"""


def report(playwright: Playwright, site: Files) -> None:
    """The person takes the first offer. A forced tap is a draw or a pass with no alternative."""
    waits: dict[str, list[float]] = {"lay": [], "forced": [], "deal": []}
    with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
        page = browser.new_page(viewport=SIZES["phone"])
        page.goto(f"{host.url}?game=chickenfoot&seats=human,matched&seed=1&speed=normal")
        while settle(page) == "your-move":
            offer = page.locator("[data-offer]").first
            kinds = {"offer-deal": "deal", "offer-draw": "forced", "offer-pass": "forced"}
            waits[kinds.get(offer.get_attribute("id") or "", "lay")].append(offer.evaluate(TAP))
    taps = [wait for each in waits.values() for wait in each]
    print(
        f"{len(taps)} taps, of which {len(waits['forced'])} were forced; "
        f"{sum(taps) / 60_000:.1f} minutes of waiting; "
        f"after a lay, a median of {median(filter(None, waits['lay'])):.0f} ms"
    )
