"""Play on a slow processor. Linux only.

DevTools' throttling spares workers, so the browser shares one core with busy processes instead.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, Playwright, Worker

from chickenyard_site.archives import Files

from ..browser.driving import SIZES, autoplay, chromium_options, moves, settle
from ..browser.hosts import hosting

WATCHED = 20  # Frames are counted for so many seconds.
RIVALS = 4  # busy processes, so the browser gets a fifth of the core
BUSY = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"
LARGE_TABLE = "?game=chickenfoot&domino_set=15&seats=human,hard,hard&seed=1&speed=instant"
ANIMATED = {
    "Cha Cha Cha": "?game=chacha&seats=hard,hard,hard&seed=1",
    "Chicken Foot": "?game=chickenfoot&seats=hard,hard,hard&seed=1",
}

# Notes the longest wait for each kind of request, and counts the answers.
EXCHANGES = """
Object.assign(window, { longest: {}, answers: {} });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (typeof message === "string") {
    const { op } = JSON.parse(message).command;
    const asked = performance.now();
    const note = () => {
      longest[op] = Math.max(longest[op] ?? 0, performance.now() - asked);
      answers[op] = (answers[op] ?? 0) + 1;
    };
    this.addEventListener("message", note, { once: true });
  }
  post.call(this, message);
};
"""
HINT = """async () => {
  const [hint, before] = [document.getElementById("hint"), answers.hint];
  if (!hint || hint.hasAttribute("aria-disabled")) return;
  hint.click();
  while (answers.hint === before) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
FIXED_WORK = """() => {
  const start = performance.now();
  for (let step = 0; step < 5e7; step++) Math.random();
  return performance.now() - start;
}"""
ANIMATED_GAPS = """async (seconds) => {
  const gaps = [];
  const end = performance.now() + 1000 * seconds;
  for (let last = 0; performance.now() < end; ) {
    const isMoving = document.getAnimations().some(({ playState }) => playState === "running");
    const now = await new Promise(requestAnimationFrame);
    if (last && isMoving) gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]

    def confine(allowed: set[int]) -> None:
        for process in processes:
            for thread in Path(f"/proc/{process['id']}/task").glob("*"):
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(int(thread.name), allowed)

    with ExitStack() as undo:
        for _ in range(RIVALS):
            # Linux may share a core among sessions first, and only then among their processes.
            rival = subprocess.Popen([sys.executable, "-c", BUSY], start_new_session=True)
            undo.enter_context(rival)
            undo.callback(rival.kill)
            os.sched_setaffinity(rival.pid, {max(cores)})
        undo.callback(confine, cores)
        confine({max(cores)})
        yield


def play_a_round(page: Page) -> None:
    """With a hint before every move, and a review at its end."""
    while settle(page) == "your-move" and not page.locator("[data-sheet]").count():
        page.evaluate(HINT)
        autoplay(page, moves=moves(page) + 1)
    page.get_by_role("button", name="Review").click()
    page.locator(".moment").first.wait_for(timeout=600_000)


def watchdog(browser: Browser, page: Page, address: str) -> None:
    workers: list[Worker] = []
    page.on("worker", lambda worker: workers.append(worker))
    page.add_init_script(EXCHANGES)
    page.goto(address)
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    usual = min(workers[0].evaluate(FIXED_WORK) for _ in range(3))
    with slowed(browser):
        print(f"the worker is {workers[0].evaluate(FIXED_WORK) / usual:.1f} times slower")
        play_a_round(page)
    print(f"in {moves(page)} moves and a review, it was replaced {len(workers) - 1} times")
    answers = page.evaluate("answers")
    for request, wait in page.evaluate("longest").items():
        print(f"  the longest of {answers[request]} waits for `{request}`: {wait:,.0f} ms")


def frame_rate(browser: Browser, address: str) -> float:
    with browser.new_page(viewport=SIZES["phone"]) as page:
        page.goto(address)
        page.get_by_text("Ready to play offline").wait_for(state="attached")
        with slowed(browser):
            gaps = page.evaluate(ANIMATED_GAPS, WATCHED)
    return float(1000 * len(gaps) / sum(gaps))


def report(playwright: Playwright, site: Files, runs: int) -> None:
    with hosting(site) as host, playwright.chromium.launch(**chromium_options()) as browser:
        with browser.new_page(viewport=SIZES["phone"]) as page:
            watchdog(browser, page, host.url + LARGE_TABLE)
        for name, query in ANIMATED.items():
            rates = [frame_rate(browser, host.url + query) for _ in range(runs)]
            print(
                f"{name}: {median(rates):.0f} frames a second while something moves "
                f"({min(rates):.0f} to {max(rates):.0f})"
            )
