"""How long a child who only guesses has to wait, in Little ones against the playmate."""

from playwright.sync_api import Page, Playwright

from chickenyard_site.archives import Files

from ..browser.driving import SIZES, chromium_options, settle
from ..browser.hosts import hosting

THINKING = 2000  # She takes so many milliseconds over each flip.
FLIPS = 25
SEEDS = range(1, 6)

# This voice takes as long as a real one roughly does: a third of a second, and 65 ms a letter.
TIMED_VOICE = """
  window.spoken = [];
  window.cutShort = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let queue = [];
  const left = () => (queue = queue.filter(({ end }) => end > performance.now()));
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ name: "local", lang: "en-GB", localService: true }],
    get speaking() { return left().length > 0; },
    speak({ text }) {
      if (!text) return;
      const start = left().at(-1)?.end ?? performance.now();
      queue.push({ text, end: start + 330 + 65 * text.length });
      spoken.push(text);
    },
    cancel() { cutShort.push(...left().splice(0).map(({ text }) => text)); },
  } });
"""
# This gives the milliseconds of each wait, and those for which each tile lay face up.
GUESS = """async ({flips, thinking, seed}) => {
  const root = document.documentElement;
  const sleep = (time) => new Promise((done) => setTimeout(done, time));
  const waits = [], looks = [], upSince = new Map();
  new MutationObserver(() => {
    for (const tile of document.querySelectorAll(".tile")) {
      const isUp = tile.querySelector('[href="#art-tile-face"]');
      if (isUp && !upSince.has(tile)) upSince.set(tile, performance.now());
      if (isUp || !upSince.has(tile)) continue;
      looks.push(performance.now() - upSince.get(tile));
      upSince.delete(tile);
    }
  }).observe(document.querySelector("#view"), { childList: true, subtree: true });
  while (waits.length < flips && root.dataset.state === "your-move") {
    await sleep(thinking);
    const offers = document.querySelectorAll("[data-offer]");
    seed = (seed * 48271) % 2147483647;
    const start = performance.now();
    offers[seed % offers.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (root.dataset.state === "busy") await sleep(5);
    waits.push(performance.now() - start);
  }
  return { waits, looks, cut_short: window.cutShort ?? [] };
}"""


def start_guessing(page: Page, flips: int, thinking: int, seed: int) -> None:
    """Afterwards `page.evaluate("guessed")` waits for the outcome."""
    settle(page)
    plan = {"flips": flips, "thinking": thinking, "seed": seed}
    page.evaluate(f"(plan) => void (window.guessed = ({GUESS})(plan))", plan)


def report(playwright: Playwright, site: Files) -> None:
    """The games run side by side, since each of them is idle most of the time."""
    with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
        for has_voice in (False, True):
            pages = [browser.new_page(viewport=SIZES["phone"]) for _ in SEEDS]
            for seed, page in zip(SEEDS, pages, strict=True):
                page.add_init_script(TIMED_VOICE if has_voice else "")
                page.goto(f"{host.url}?game=chacha&preset=little-ones&seed={seed}")
                page.get_by_text("Ready to play offline").wait_for(state="attached")
            for seed, page in zip(SEEDS, pages, strict=True):
                start_guessing(page, FLIPS, THINKING, seed)
            games = [page.evaluate("guessed") for page in pages]
            waits, looks, cut_short = (
                [each for game in games for each in game[part]]
                for part in ("waits", "looks", "cut_short")
            )
            print(
                f"{'with' if has_voice else 'with no'} voice, in {len(waits)} flips, she waits for "
                f"{sum(waits) / (sum(waits) + THINKING * len(waits)):.0%} of the time, "
                f"and at most {max(waits) / 1000:.1f} s; the shortest look is {min(looks):.0f} ms; "
                f"{len(cut_short)} sayings were cut short"
            )
            for page in pages:
                page.close()
