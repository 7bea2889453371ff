"""How long `serve` and `build` take, on a copy of the project and with an empty cache."""

import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from ..project_copy import ProjectCopy

# Each edit adds some text to the end of a file.
EDITS = {
    "Python": ("py/chickenyard/games/chacha/rules/race.py", "\nEDITED = True\n"),
    "JavaScript": ("site/main.js", "\nconsole.debug(0);\n"),
    "a style": ("site/styles/index.css", "\n.edited { color: red }\n"),
    "a catalogue": (
        "py/chickenyard/locales/de.po",
        '\nmsgctxt "core/edited"\nmsgid "Edited"\nmsgstr "Geändert"\n',
    ),
}


def print_time(name: str, action: Callable[[], object]) -> None:
    began = time.monotonic()
    action()
    print(f"{name}: {time.monotonic() - began:.1f} s")


def fetch(address: str) -> bytes:
    with urlopen(address) as response:
        return bytes(response.read())


def time_serve(project: ProjectCopy) -> None:
    began = time.monotonic()
    with project.serving(stderr=subprocess.DEVNULL) as address:
        print(f"serve, until the address is printed: {time.monotonic() - began:.1f} s")
        for kind, edit in EDITS.items():
            before = fetch(address)
            project.append(*edit)
            print_time(f"  an edit to {kind}, until a reload has it", partial(fetch, address))
            assert fetch(address) != before, f"the edit to {kind} did not change the page"


def time_build(project: ProjectCopy) -> None:
    build = partial(project.build, stderr=subprocess.DEVNULL)
    print_time("build", build)
    project.append(*EDITS["Python"])
    print_time("  again, after an edit to Python", build)


def report() -> None:
    for measure in (time_serve, time_build):
        with TemporaryDirectory() as scratch:
            measure(ProjectCopy(Path(scratch, "project"), cache=Path(scratch, "cache")))
