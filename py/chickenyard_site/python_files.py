"""The Python that goes to the browser: our wheel, and as little standard library as will do.

Compiling source is most of a stock Pyodide's start-up, so both are sent as bytecode. That has
to come from Pyodide's own Python, which runs here under Node.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from subprocess import TimeoutExpired
from typing import NamedTuple

import chickenyard

from . import added_bots, archives, runtime, translations
from .cache import cached
from .tools import BUILDER, PACKAGE, BuildError, digest, run, say

SCRIPTS = BUILDER / "pyodide_side"
# The standard library imports these if they are there, and does without them if not.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/zstd/")
BOTS_SECONDS = 180


class PythonFiles(NamedTuple):
    stdlib: Path
    wheel: Path


def run_in_pyodide(
    modules: Path,
    stdlib: Path,
    script: Path,
    argument: Path,
    wheel: Path | None = None,
    seconds: int | None = None,
) -> None:
    """Run a script's `main(folder)`, after installing the wheel just as the page does."""
    paths = [modules / "pyodide", stdlib, script, argument, *([wheel] if wheel else [])]
    run(f"run {script.name} in Pyodide", "node", SCRIPTS / "run.mjs", *paths, seconds=seconds)


def python_files(modules: Path, bots: Sequence[added_bots.AddedBot] = ()) -> PythonFiles:
    whole_stdlib = _compiled_stdlib(modules)
    sources, customize = (
        translations.added_to(added_bots.listed_in(_sources(PACKAGE), bots)),
        _sources(SCRIPTS / "sitecustomize"),
    )
    bot_files = added_bots.files_of(bots)

    def make(folder: Path) -> None:
        say("Compiling the games, and cutting the standard library to what they import…")
        compiled = _compile(modules, whole_stdlib, sources, folder)
        wheel = _write_wheel(folder, compiled | bot_files)

        everything = archives.unzipped(whole_stdlib.read_bytes())
        everything |= _compile(modules, whole_stdlib, customize, folder)
        stdlib = folder / "stdlib.zip"
        stdlib.write_bytes(archives.zipped(everything))
        used = _tried(modules, stdlib, folder, wheel) if bots else []
        run_in_pyodide(modules, stdlib, SCRIPTS / "rehearse.py", folder, wheel)
        used += json.loads((folder / "imported.json").read_bytes())
        stdlib.write_bytes(archives.zipped(_only(everything, used)))
        # Some of our modules serve only the build, which describes the page with them.
        _write_wheel(folder, _only(compiled, used) | bot_files)
        # Once more, on what is left: a module that was wrongly cut fails the build.
        run_in_pyodide(modules, stdlib, SCRIPTS / "rehearse.py", folder, wheel)

    recipe = [Path(__file__), Path(archives.__file__), *sorted(SCRIPTS.glob("*.*"))]
    inputs = [whole_stdlib.parent.name.encode(), *(path.read_bytes() for path in recipe)]
    folder = cached(
        f"games-{digest(archives.zipped(sources | customize | bot_files), *inputs)[:16]}", make
    )
    return PythonFiles(folder / "stdlib.zip", next(folder.glob("*.whl")))


def _write_wheel(folder: Path, files: archives.Files) -> Path:
    name, data = archives.wheel("chickenyard", chickenyard.__version__, "py314-none-any", files)
    (folder / name).write_bytes(data)
    return folder / name


def _only(files: archives.Files, names: Sequence[str]) -> archives.Files:
    return {name: files[name] for name in names if name in files}


def _tried(modules: Path, stdlib: Path, folder: Path, wheel: Path) -> list[str]:
    """Play with the added bots, and list the standard modules that they need."""
    say("Playing a game with each added bot…")
    try:
        run_in_pyodide(modules, stdlib, SCRIPTS / "try_bots.py", folder, wheel, BOTS_SECONDS)
    except TimeoutExpired:
        level = (folder / "trying").read_text()
        raise BuildError(
            f"The bot {level} did not finish two short games in {BOTS_SECONDS} seconds."
        ) from None
    tried = json.loads((folder / "tried.json").read_bytes())
    if tried["problems"]:
        raise BuildError("\n".join(tried["problems"]))
    return list(tried["imported"])


def _sources(package: Path) -> archives.Files:
    paths = package.rglob("*.py")
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}


def _compiled_stdlib(modules: Path) -> Path:
    """All of it, with micropip inside, so that micropip needs no installing itself."""
    stock = modules / "pyodide" / "python_stdlib.zip"
    micropip = runtime.micropip_wheel().read_bytes()

    def make(folder: Path) -> None:
        say("Compiling Pyodide's standard library (once, about 20 seconds)…")
        sources = archives.unzipped(stock.read_bytes()) | archives.unzipped(micropip)
        sources = {name: code for name, code in sources.items() if not name.startswith(OPTIONAL)}
        compiled = _compile(modules, stock, sources, folder)
        (folder / "stdlib.zip").write_bytes(archives.zipped(compiled))

    recipe = (SCRIPTS / "precompile.py", SCRIPTS / "run.mjs", Path(__file__))
    key = digest(stock.read_bytes(), micropip, *(path.read_bytes() for path in recipe))
    return cached(f"stdlib-{key[:16]}", make) / "stdlib.zip"


def _compile(modules: Path, stdlib: Path, sources: archives.Files, folder: Path) -> archives.Files:
    archive = folder / "modules.zip"
    archive.write_bytes(archives.zipped(sources))
    run_in_pyodide(modules, stdlib, SCRIPTS / "precompile.py", folder)
    compiled = archives.unzipped(archive.read_bytes())
    archive.unlink()
    return compiled
