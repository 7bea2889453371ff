"""The Python that goes to the browser: our wheel, and as little standard library as will do.

Compiling source is most of a stock Pyodide's start-up, so both are sent as bytecode. That has
to come from Pyodide's own Python, which runs here under Node.
"""

import json
import marshal
from collections.abc import Callable, Sequence
from pathlib import Path
from subprocess import TimeoutExpired
from typing import NamedTuple

import chickenyard

from . import added_bots, archives, bundles, runtime, translations
from .cache import cached
from .tools import BUILDER, PACKAGE, BuildError, digest, run, say

SCRIPTS = BUILDER / "pyodide_side"
# The standard library imports these if they are there, and does without them if not.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/zstd/")
# Python imports these from the zip, before it can read a bundle.
FIRST_MODULES = (
    "encodings/__init__.pyc",
    "encodings/aliases.pyc",
    "encodings/utf_8.pyc",
    "importlib/__init__.pyc",
    "sitecustomize/__init__.pyc",
    "sitecustomize/bundles.pyc",
    "sitecustomize/deferred.pyc",
    "types.pyc",
)
# These run a module only once it is used. The second, for tracebacks, is 2.5% of start-up.
DEFERRED = ("chickenyard", "_colorize")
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
        package = _compile(modules, whole_stdlib, sources, folder)
        library = archives.unzipped(whole_stdlib.read_bytes())
        library |= _compile(modules, whole_stdlib, customize, folder)
        library["patterns"] = marshal.dumps({})

        # Nothing is deferred here, so all that any module imports is loaded, and listed.
        files = write_files(folder, library, package, bot_files, is_deferred=lambda _name: False)
        used = _tried(modules, files.stdlib, folder, files.wheel) if bots else []
        run_in_pyodide(modules, files.stdlib, SCRIPTS / "rehearse.py", folder, files.wheel)
        used += json.loads((folder / "imported.json").read_bytes())
        # Some of our modules serve only the build, which describes the page with them.
        library = {**_only(library, used), "patterns": (folder / "patterns").read_bytes()}
        files = write_files(folder, library, _only(package, used), bot_files)
        # Once more, on what is left: a module that was wrongly cut fails the build.
        run_in_pyodide(modules, files.stdlib, SCRIPTS / "rehearse.py", folder, files.wheel)

    recipe = [
        Path(__file__),
        Path(archives.__file__),
        Path(bundles.__file__),
        *sorted(SCRIPTS.glob("*.*")),
    ]
    inputs = [whole_stdlib.parent.name.encode(), *(path.read_bytes() for path in recipe)]
    folder = cached(
        f"games-{digest(archives.zipped(sources | customize | bot_files), *inputs)[:16]}", make
    )
    return PythonFiles(folder / "stdlib.zip", next(folder.glob("*.whl")))


def _is_deferred(module: str) -> bool:
    return module.partition(".")[0] in DEFERRED


def write_files(
    folder: Path,
    library: archives.Files,
    package: archives.Files,
    bot_files: archives.Files,
    is_deferred: Callable[[str], bool] = _is_deferred,
) -> PythonFiles:
    first = {name: library[name] for name in (*FIRST_MODULES, "patterns")}
    rest = {name: content for name, content in library.items() if name not in first}
    stdlib = archives.zipped({**first, "library.bundle": bundles.bundle(rest, is_deferred)})
    contents = {**bot_files, "chickenyard.bundle": bundles.bundle(package, is_deferred)}
    name, wheel = archives.wheel("chickenyard", chickenyard.__version__, "py314-none-any", contents)
    (folder / "stdlib.zip").write_bytes(stdlib)
    (folder / name).write_bytes(wheel)
    return PythonFiles(folder / "stdlib.zip", folder / name)


def _only(compiled: archives.Files, paths: Sequence[str]) -> archives.Files:
    wanted = set(paths)
    return {
        name: each for name, each in compiled.items() if name.removesuffix(".functions") in wanted
    }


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

    recipe = (SCRIPTS / "precompile.py", SCRIPTS / "run.mjs")
    key = digest(
        stock.read_bytes(),
        micropip,
        repr(OPTIONAL).encode(),
        *(path.read_bytes() for path in recipe),
    )
    return cached(f"stdlib-{key[:16]}", make) / "stdlib.zip"


def _compile(modules: Path, stdlib: Path, sources: archives.Files, folder: Path) -> archives.Files:
    archive = folder / "modules.zip"
    archive.write_bytes(archives.zipped(sources))
    run_in_pyodide(modules, stdlib, SCRIPTS / "precompile.py", folder)
    compiled = archives.unzipped(archive.read_bytes())
    archive.unlink()
    return compiled
