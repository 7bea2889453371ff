"""The Python that goes to the browser: our wheel, and the standard library that it needs."""

import json
from collections.abc import Sequence
from pathlib import Path
from subprocess import TimeoutExpired
from typing import NamedTuple

import chickenyard

from . import added_bots, archives, bundles, bytecode, standard_library, translations
from .archives import Files
from .cache import cached
from .in_pyodide import SCRIPTS, Wheel
from .tools import PACKAGE, BuildError, digest, sources_in, step

BOTS_SECONDS = 180
NOT_IN_THE_BROWSER = ("chickenyard/envs/", "chickenyard/library/tournaments/")


class PythonFiles(NamedTuple):
    stdlib: bytes
    wheel: Wheel


def python_files(modules: Path, bots: Sequence[added_bots.AddedBot] = ()) -> PythonFiles:
    names = standard_library.listed()
    stdlib = standard_library.cut_to(modules, names)
    sources = translations.added_to(added_bots.listed_in(browser_sources(), bots))
    package = bytecode.compiled(modules, stdlib, sources, "the games")
    wheel = wheel_of(package, added_bots.files_of(bots))
    if bots:
        stdlib = standard_library.cut_to(modules, names | _try_bots(modules, stdlib, wheel))
    return PythonFiles(stdlib, wheel)


def browser_sources() -> Files:
    sources = sources_in(PACKAGE)
    return {path: text for path, text in sources.items() if not path.startswith(NOT_IN_THE_BROWSER)}


def wheel_of(package: Files, bot_files: Files) -> Wheel:
    contents = {**bot_files, "chickenyard.bundle": bundles.bundle(package)}
    version = chickenyard.__version__
    return Wheel(*archives.wheel("chickenyard", version, "py314-none-any", contents))


def _try_bots(modules: Path, stdlib: bytes, wheel: Wheel) -> set[str]:
    """Play with the added bots, and name the standard modules that they need."""
    script = (SCRIPTS / "try_bots.py").read_text("utf-8")

    def play(folder: Path) -> None:
        try:
            with step("Playing a game with each added bot"):
                needed = standard_library.needed_by(modules, script, folder, wheel, BOTS_SECONDS)
        except TimeoutExpired:
            level = (folder / "trying").read_text()
            raise BuildError(
                f"The bot {level} did not finish two short games in {BOTS_SECONDS} seconds."
            ) from None
        if problems := (folder / "problems").read_text("utf-8"):
            raise BuildError(problems)
        (folder / "needed.json").write_text(json.dumps(sorted(needed)))

    folder = cached(f"bots-{digest(script.encode(), stdlib, wheel.content)[:16]}", play)
    return set(json.loads((folder / "needed.json").read_bytes()))
