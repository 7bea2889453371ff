"""Start-up in Chromium, interleaved with the baseline: stock Pyodide, and micropip on one wheel."""

import json
from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Page, Playwright

from chickenyard_site import archives, runtime
from chickenyard_site.archives import Files
from chickenyard_site.tools import digest

from ..browser.driving import chromium_options
from ..browser.hosts import PagesHost, hosting

PROFILES = {"unthrottled": (0, 0), "slow phone": (10_000_000 / 8, 0.08)}
MATCH = "?game=chickenfoot&seats=human,medium&seed=1&speed=instant"

# Notes when each state is first on the screen, counted from the start of the navigation.
STOPWATCH = """
window.reached = {};
new MutationObserver(() => {
  const state = document.documentElement?.dataset.state;
  requestAnimationFrame(() => (reached[state] ??= performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
WHEN = """async (state) => {
  while (!reached[state]) await new Promise((resolve) => setTimeout(resolve, 25));
  return reached[state];
}"""
BASELINE_PAGE = b"""<!doctype html><link rel=icon href=data:,><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () =>
  (document.documentElement.dataset.state = "your-move");
</script>"""
BASELINE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ indexURL: new URL(".", location).href });
await pyodide.loadPackage("micropip");
await pyodide.pyimport("micropip").install(new URL("%s", location).href);
pyodide.runPython("import tiny");
postMessage("ready");
"""


def baseline_site() -> Files:
    pyodide, micropip = runtime.node_modules() / "pyodide", runtime.micropip_wheel()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    # The published wheel is not byte for byte the one in Pyodide's own distribution.
    lock["packages"]["micropip"].update(
        file_name=micropip.name, sha256=digest(micropip.read_bytes())
    )
    name, wheel = archives.wheel("tiny", "1.0", "py3-none-any", {"tiny.py": b""})
    return {
        **{file: (pyodide / file).read_bytes() for file in runtime.PYODIDE_SHA256},
        "pyodide-lock.json": json.dumps(lock).encode(),
        micropip.name: micropip.read_bytes(),
        name: wheel,
        "index.html": BASELINE_PAGE,
        "worker.mjs": (BASELINE_WORKER % name).encode(),
    }


def time_until(page: Page, address: str, state: str) -> float:
    page.goto(address, wait_until="commit")
    return float(page.evaluate(WHEN, state))


def first_visit(
    playwright: Playwright, host: PagesHost, address: str, state: str
) -> tuple[float, int]:
    """In a new browser, so that nothing is cached. Returns milliseconds and bytes."""
    with playwright.chromium.launch(**chromium_options()) as browser:
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # the browser's own start-up
        host.log.clear()
        milliseconds = time_until(page, host.url + address, state)
        if state == "your-move" and address:
            page.get_by_text("Ready to play offline").wait_for(state="attached")
        return milliseconds, sum(size for _, size in host.log)


def spread(values: Sequence[float]) -> str:
    return f"{median(values):,.0f} ms ({min(values):,.0f} to {max(values):,.0f})"


def first_visits(playwright: Playwright, site: Files, runs: int) -> None:
    with hosting(site) as ours, hosting(baseline_site()) as stock:
        visits = [(stock, "", "your-move"), (ours, MATCH, "your-move"), (ours, "", "menu")]
        for visit in visits:  # the hosts compress each file once
            first_visit(playwright, *visit)
        for profile, line in PROFILES.items():
            for host in (ours, stock):
                host.bytes_a_second, host.round_trip = line
            rows = [[first_visit(playwright, *visit) for visit in visits] for _ in range(runs)]
            baseline, move, menu = ([row[column][0] for row in rows] for column in range(3))
            print(f"{profile}: baseline {spread(baseline)}")
            for name, times in (("first move", move), ("menu", menu)):
                print(f"  {name}: {spread(times)}, {median(times) / median(baseline):.3f} of it")
        (_, theirs), (_, sent), _ = rows[-1]
        print(f"bytes: {sent:,} against {theirs:,}, {sent / theirs:.3f} of the baseline's")
