"""The commands for developers. They set up their own environment in the checkout.

This module runs before that environment exists, so it needs only the standard library.
"""

import argparse
import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from chickenyard_site.cli import Command
from chickenyard_site.tools import ROOT, digest, require_node, run, say

from . import programs, release

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NODE_MODULES = ROOT / "node_modules"

_TSC = ("node", NODE_MODULES / "typescript/bin/tsc", "--checkJs", "--project")
CHECKS: dict[str, Sequence[str | Path]] = {
    "ruff": (PYTHON, "-m", "ruff", "check"),
    "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
    "mypy": (PYTHON, "-m", "mypy", "--strict"),
    "import-linter": (PYTHON.with_name("lint-imports"), "--no-logo"),
    "generated types": (PYTHON, "-m", "chickenyard_dev.seam_types", "--check"),
    "ESLint": ("node", NODE_MODULES / "eslint/bin/eslint.js", "--max-warnings=0"),
    "Prettier": (
        "node",
        NODE_MODULES / "prettier/bin/prettier.cjs",
        "--check",
        "**/*.{js,mjs,css}",
    ),
    "tsc": (*_TSC, "tsconfig.json"),
    "tsc, service worker": (*_TSC, "site/tsconfig.sw.json"),
}


def test(arguments: Sequence[str]) -> int:
    """Run everything, with or without --soak. Any other arguments run only pytest, with those."""
    _set_up_environment()
    if set(arguments) - {"--soak"}:
        return _call(PYTHON, "-m", "pytest", *arguments)
    left_out = _provide_programs()
    failed = _run_checks_and_tests(*arguments)
    if left_out:
        say(f"Left out: the tests listed as SKIPPED above. {left_out}")
    return _verdict(failed)


def check(arguments: Sequence[str]) -> int:
    """Run all that needs no browser."""
    parser = argparse.ArgumentParser(prog="build.py check", description=check.__doc__)
    parser.add_argument("--soak", action="store_true", help="run the repetitive tests in full")
    parser.parse_args(arguments)
    _set_up_environment()
    return _verdict(_run_checks_and_tests("--ignore=tests/browser", *arguments))


def _run_checks_and_tests(*for_pytest: str) -> list[str]:
    """Go on after a failure, and name all that failed."""
    flags = ("--numprocesses=2", "--dist=worksteal", "-rfEs", *for_pytest)
    steps: dict[str, Sequence[str | Path]] = {**CHECKS, "pytest": (PYTHON, "-m", "pytest", *flags)}
    failed = []
    for name, command in steps.items():
        say(f"== {name}")
        if _call(*command):
            failed.append(name)
    return failed


def _verdict(failed: Sequence[str]) -> int:
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def _provide_programs() -> str:
    """What is missing, and how to get it. CI may leave out nothing."""
    try:
        programs.provide(*programs.PROGRAMS)
    except programs.Missing as missing:
        if programs.is_ci():
            raise
        return str(missing)
    return ""


def _run_tool(module: str, arguments: Sequence[str]) -> int:
    _set_up_environment()
    return _call(PYTHON, "-m", f"chickenyard_dev.{module}", *arguments)


COMMANDS = {
    "test": Command(
        "run the linters, type checkers and tests; further arguments go to pytest", test
    ),
    "check": Command("run the linters, type checkers and the tests that need no browser", check),
    "release": Command("write the single file, a zip of the site and the wheel", release.main),
    "bench": Command(
        "measure the bots, the engines and the page", partial(_run_tool, "benchmarks")
    ),
    "pictures": Command(
        "redraw the README's screenshots, the icons and the link preview",
        partial(_run_tool, "pictures"),
    ),
    "types": Command("write site/seam.d.ts from Python's types", partial(_run_tool, "seam_types")),
    "modules": Command(
        "list anew the standard modules that the site ships",
        partial(_run_tool, "standard_modules"),
    ),
    "words": Command(
        "bring the translations' files up to date, or begin a language",
        partial(_run_tool, "catalogues"),
    ),
    "relay": Command(
        "run a relay on loopback, to try play on several devices",
        partial(_run_tool, "browser.relays"),
    ),
    "train": Command(
        "train the hard Chicken Foot bot anew, and write its weights",
        partial(_run_tool, "training"),
    ),
}


def _call(*command: str | Path) -> int:
    env = {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}  # Windows has another default
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **env})


def _set_up_environment() -> None:
    require_node()
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]["dev"]

    def install_python_tools() -> None:
        say("Installing the Python tools into .venv…")
        run("make a virtual environment", sys.executable, "-m", "venv", VENV)
        run("install the Python tools", PYTHON, "-m", "pip", "install", *packages)

    def install_node_tools() -> None:
        say("Installing the JavaScript tools into node_modules…")
        run(
            "install the JavaScript tools",
            "npm",
            "ci",
            "--include=dev",
            "--ignore-scripts",
            cwd=ROOT,
        )

    _once(VENV, repr((packages, sys.version)).encode(), install_python_tools)
    _once(NODE_MODULES, (ROOT / "package-lock.json").read_bytes(), install_node_tools)


def _once(folder: Path, pins: bytes, install: Callable[[], None]) -> None:
    stamp = folder / ".chicken-yard-pins"
    if not stamp.is_file() or stamp.read_text() != digest(pins):
        install()
        stamp.write_text(digest(pins))
