"""The Python that goes to the browser: our wheel, and as little standard library as will do.

Compiling source is most of a stock Pyodide's start-up, so both are sent as bytecode. That has
to come from Pyodide's own Python, which runs here under Node.
"""

import json
from pathlib import Path
from typing import NamedTuple

import chickenyard

from . import archives, runtime
from .cache import cached
from .tools import BUILDER, PACKAGE, digest, run, say

SCRIPTS = BUILDER / "pyodide_side"
# The standard library imports these if they are there, and does without them if not.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/zstd/")


class PythonFiles(NamedTuple):
    stdlib: Path
    wheel: Path


def run_in_pyodide(
    modules: Path, stdlib: Path, script: Path, argument: Path, wheel: Path | None = None
) -> None:
    """Run a script's `main(folder)`, after installing the wheel just as the page does."""
    paths = [modules / "pyodide", stdlib, script, argument, *([wheel] if wheel else [])]
    run(f"run {script.name} in Pyodide", "node", SCRIPTS / "run.mjs", *paths)


def python_files(modules: Path) -> PythonFiles:
    whole_stdlib = _compiled_stdlib(modules)
    sources, customize = _sources(PACKAGE), _sources(SCRIPTS / "sitecustomize")

    def make(folder: Path) -> None:
        say("Compiling the games, and cutting the standard library to what they import…")
        compiled = _compile(modules, whole_stdlib, sources, folder)
        name, data = archives.wheel(
            "chickenyard", chickenyard.__version__, "py314-none-any", compiled
        )
        wheel = folder / name
        wheel.write_bytes(data)

        everything = archives.unzipped(whole_stdlib.read_bytes())
        everything |= _compile(modules, whole_stdlib, customize, folder)
        stdlib = folder / "stdlib.zip"
        stdlib.write_bytes(archives.zipped(everything))
        run_in_pyodide(modules, stdlib, SCRIPTS / "rehearse.py", folder, wheel)
        used = json.loads((folder / "imported.json").read_bytes())
        stdlib.write_bytes(archives.zipped({name: everything[name] for name in used}))
        # Once more, on what is left: a module that was wrongly cut fails the build.
        run_in_pyodide(modules, stdlib, SCRIPTS / "rehearse.py", folder, wheel)

    recipe = [Path(__file__), Path(archives.__file__), *sorted(SCRIPTS.glob("*.*"))]
    inputs = [whole_stdlib.parent.name.encode(), *(path.read_bytes() for path in recipe)]
    folder = cached(f"games-{digest(archives.zipped(sources | customize), *inputs)[:16]}", make)
    return PythonFiles(folder / "stdlib.zip", next(folder.glob("*.whl")))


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
