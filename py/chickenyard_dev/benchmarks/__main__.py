"""Measure the bots, the engines and the page. Run nothing else on the machine meanwhile."""

import argparse
import sys
import tempfile
from inspect import getfile
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType

from playwright.sync_api import sync_playwright

from chickenyard_site import runtime
from chickenyard_site.assemble import assemble
from chickenyard_site.in_pyodide import run_in_pyodide
from chickenyard_site.python_files import python_files

from . import (
    arena,
    building,
    engines,
    idle,
    keeping,
    layout,
    learning,
    long_match,
    losses,
    pace,
    play,
    playmate,
    returning,
    slow,
    sounds,
    startup,
    together,
    waiting,
)

IN_A_BROWSER = (
    *("start", "return", "keeping", "taps", "memory", "slow", "idle"),
    *("together", "pace", "waiting", "sounds"),
)
PARTS = (
    *IN_A_BROWSER,
    "build",
    "engines",
    "long",
    "layout",
    "bots",
    "playmate",
    "losses",
    "envs",
    "tournament",
)


def bench_engines() -> None:
    print("natively:", *engines.measure(), sep="\n  ")
    report_from_pyodide(engines)


def bench_layout() -> None:
    for line in layout.measure():
        print(line)
    report_from_pyodide(layout)


def report_from_pyodide(benchmark: ModuleType) -> None:
    modules = runtime.node_modules()
    files, script = python_files(modules), Path(getfile(benchmark))
    with tempfile.TemporaryDirectory() as folder:
        run_in_pyodide(modules, files.stdlib, script, Path(folder), files.wheel)
        print("in Pyodide:", *Path(folder, "report").read_text().splitlines(), sep="\n  ")


def bench_page(parts: set[str], runs: int) -> None:
    site = assemble()
    with sync_playwright() as playwright:
        if "start" in parts:
            startup.first_visits(playwright, site, runs)
        if "return" in parts:
            returning.report(playwright, site, runs)
        if "keeping" in parts:
            keeping.report(playwright, site, runs)
        if parts & {"taps", "memory"}:
            play.run(playwright, site, parts)
        if "slow" in parts:
            slow.report(playwright, site, runs)
        if "idle" in parts:
            idle.report(playwright, site)
        if "pace" in parts:
            pace.report(playwright, site)
        if "waiting" in parts:
            waiting.report(playwright, site)
        if "sounds" in parts:
            sounds.report(playwright, Path(tempfile.mkdtemp(prefix="chickenyard-sounds-")))
        if "together" in parts:
            together.report(playwright)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--runs", type=int, default=11, help="visits for each median")
    parser.add_argument(
        "--only", default="", help="bots, playmate: only the pairings with this in their line"
    )
    parser.add_argument(
        "--scale", type=float, default=1, help="bots, playmate, losses: times the usual matches"
    )
    parser.add_argument(
        "--seed", type=int, default=1_000_000, help="bots, playmate, losses: tune below 1000000"
    )
    parser.add_argument(
        "--processes", type=int, help="bots, playmate, losses: how many (default: one a core)"
    )
    options = parser.parse_args()
    parts = set(options.parts or PARTS)
    if unknown := parts - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    if parts.intersection(IN_A_BROWSER):
        bench_page(parts, options.runs)
    if "build" in parts:
        building.report()
    if "engines" in parts:
        bench_engines()
    if "long" in parts:
        long_match.report(options.runs)
    if "layout" in parts:
        bench_layout()
    if "bots" in parts:
        arena.run(options.only, options.scale, options.seed, options.processes)
    if "playmate" in parts:
        playmate.run(options.only, options.scale, options.seed, options.processes)
    if "envs" in parts:
        learning.report_environments()
    if "tournament" in parts:
        learning.report_tournaments()
    if "losses" in parts:
        losses.run(options.scale, options.seed, options.processes)


if __name__ == "__main__":
    main()
