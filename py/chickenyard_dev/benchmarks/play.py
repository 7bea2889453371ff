"""The page in play: how soon a tap shows, frames while a bot thinks, and memory over many games."""

from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, Playwright

import chickenyard
from chickenyard.core.seats import Seat
from chickenyard.storage import links
from chickenyard.storage.saves import GameRecord
from chickenyard_site.archives import Files

from ..browser.driving import autoplay, centre, chromium_options, settle
from ..browser.hosts import PagesHost, hosting

FRAME = 1000 / 60

PRESS = 60  # milliseconds for which a finger rests: a quick tap

# From the finger's landing to the end of the frame with the first sign of it, and from its lifting
# to the end of the frame with the move.
TAP_TIMER = """() => {
  const root = document.documentElement;
  const afterFrame = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => then(performance.now());
      port2.postMessage(0);
    });
  let tap;
  window.taps = [];
  addEventListener("pointerdown", ({ timeStamp }) => {
    const mine = (tap = {});
    if (!document.querySelector("[data-pressed]")) return;
    afterFrame((now) => (mine.sign = now - timeStamp));
  });
  addEventListener("pointerup", ({ timeStamp }) => (tap.lifted = timeStamp));
  new MutationObserver(() => {
    const mine = tap;
    tap = undefined;
    if (mine) afterFrame((now) => taps.push([mine.sign, now - mine.lifted]));
  }).observe(root, { attributeFilter: ["data-moves"] });
}"""
# The least that any page can take.
BARE_PAGE = b"""<!doctype html><html data-state="your-move">
<meta name="viewport" content="width=device-width">
<style>[data-pressed] { background: red }</style>
<button data-offer onpointerdown="this.dataset.pressed = ''"
  onclick="delete this.dataset.pressed; document.documentElement.dataset.moves = Date.now()"
>Ready to play offline</button>"""
FRAME_GAPS = """() => new Promise((resolve) => {
  const times = [];
  const tick = (time) => (times.push(time) < 600 ? requestAnimationFrame(tick) : resolve(times));
  requestAnimationFrame(tick);
})"""


def last_round(tiles_laid: int) -> str:
    """A link to a double-fifteen match, with this many tiles laid in its last round."""
    for seed in range(100):
        game, rng = chickenyard.new("chickenfoot", players=2, domino_set=15, seed=seed), Random(1)
        while not game.result:
            view = game.view(None)
            is_open = view.round == 15 and view.board.owed == 0 and min(view.hand_sizes) > 5
            if is_open and len(view.board.laid) == tiles_laid:
                return links.write(GameRecord(game, (Seat(), Seat("medium"))))
            game.play(rng.choice(game.legal_moves()))
    raise AssertionError("no round was that long")


def time_taps(page: Page, address: str, count: int, per_game: int) -> list[tuple[float, float]]:
    taps: list[list[float]] = []
    session = page.context.new_cdp_session(page)
    while len(taps) < count:
        page.goto("about:blank")
        session.send(
            "Storage.clearDataForOrigin",
            {"origin": "/".join(address.split("/")[:3]), "storageTypes": "indexeddb"},
        )
        page.goto(address)
        settle(page)
        page.get_by_text("Ready to play offline").wait_for(state="attached")
        page.evaluate(TAP_TIMER)
        while settle(page) == "your-move" and page.evaluate("taps.length") < per_game:
            x, y = centre(page.locator("[data-offer]").last)
            page.wait_for_timeout(1100)  # a quicker tap on the same spot would be dropped
            for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
                page.wait_for_timeout(PRESS)
        assert page.evaluate("taps.length"), "the game ended before any tap"
        taps += page.evaluate("taps")
    return [(median(column), quantiles(column, n=20)[-1]) for column in zip(*taps, strict=True)]


def taps(page: Page, host: PagesHost) -> None:
    fast = f"{host.url}?speed=fast"
    tables = {
        "a bare page": (f"{host.url}bare.html", 20),
        "Cha Cha Cha": (f"{fast}&game=chacha&seats=human,human&seed=1", 20),
        "a new table": (f"{fast}&game=chickenfoot&domino_set=15&seed=1", 10),
        "a full table": (fast + last_round(100), 10),
    }
    slowest = {}
    for name, (address, per_game) in tables.items():
        sign, move = time_taps(page, address, 40, per_game)
        slowest[name] = move[1]
        print(
            f"tap on {name}, in frames (median, 95th percentile): "
            f"first sign {sign[0] / FRAME:.2f}, {sign[1] / FRAME:.2f}; "
            f"its move {move[0] / FRAME:.2f}, {move[1] / FRAME:.2f}"
        )
    print(f"full over new: {slowest['a full table'] / slowest['a new table']:.2f}")


def frames(page: Page, host: PagesHost) -> None:
    page.goto(f"{host.url}?game=chickenfoot&seats=hard,hard,hard&seed=1&speed=fast")
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    times = page.evaluate(FRAME_GAPS)
    rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
    print(f"while three hard bots play: {rate:.1f} frames a second")


def footprint(page: Page) -> dict[str, int]:
    """Nodes, and bytes of the page's heap and of all the renderer's memory, workers included."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        page.wait_for_timeout(1000)
        session.send("HeapProfiler.collectGarbage")
    return {
        "nodes": session.send("Memory.getDOMCounters")["nodes"],
        "page heap": session.send("Runtime.getHeapUsage")["usedSize"],
        "Python's memory": page.workers[0].evaluate("pythonMemory.buffer.byteLength"),
    }


def memory(browser: Browser, host: PagesHost) -> None:
    with browser.new_page() as page:
        page.on("worker", lambda worker: worker.evaluate(NOTE_MEMORY))
        page.goto(f"{host.url}?game=chickenfoot&rounds=1&speed=instant")
        measured = {}
        for game in range(1, 101):
            autoplay(page)
            if game in (10, 100):
                measured[game] = footprint(page)
            page.evaluate("document.getElementById('again').click()")
    for name, early in measured[10].items():
        late = measured[100][name]
        print(f"{name}: {early:,} after 10 games, {late:,} after 100, {late / early:.2f} times")


NOTE_MEMORY = """() => {
  const real = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer").get;
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { return real.call((self.pythonMemory = this)); },
  });
}"""


def run(playwright: Playwright, site: Files, parts: set[str]) -> None:
    files = {**site, "bare.html": BARE_PAGE}
    with hosting(files) as host, playwright.chromium.launch(**chromium_options()) as browser:
        if "taps" in parts:
            page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
            taps(page, host)
            frames(page, host)
            page.close()
        if "memory" in parts:
            memory(browser, host)
