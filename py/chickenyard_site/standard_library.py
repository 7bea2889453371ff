"""The standard library that goes to the browser: only the modules in `standard_modules.txt`.

micropip is put inside it, so that micropip needs no installing itself.
"""

import json
from collections.abc import Collection
from pathlib import Path

from . import archives, bundles, bytecode, runtime
from .archives import Files
from .in_pyodide import SCRIPTS, Wheel, run_in_pyodide
from .tools import BUILDER, sources_in

LIST = BUILDER / "standard_modules.txt"
# The standard library imports these if they are there, and does without them if not.
_OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/zstd/")
# Python imports these from the zip, before it can read a bundle.
_FIRST_MODULES = {
    "encodings",
    "encodings.aliases",
    "encodings.utf_8",
    "importlib",
    "sitecustomize",
    "sitecustomize.bundles",
    "types",
}


def listed() -> set[str]:
    return {line for line in LIST.read_text().splitlines() if not line.startswith("#")}


def cut_to(modules: Path, names: Collection[str]) -> bytes:
    """Give the zip file that Pyodide starts from, with only these modules, compiled."""
    sources = {
        path: source
        for path, source in _sources(modules).items()
        if bundles.module_name(path) in names or path.startswith("sitecustomize/")
    }
    return _zipped(bytecode.compiled(modules, _stock(modules), sources, "the standard library"))


def needed_by(
    modules: Path, script: str, folder: Path, wheel: Wheel, seconds: int | None = None
) -> set[str]:
    """Run a script's `main(folder)` on the whole library, and name the modules that were loaded."""
    sources = _sources(modules)
    (folder / "script.py").write_text(script, "utf-8")
    run_in_pyodide(modules, _zipped(sources), SCRIPTS / "list_modules.py", folder, wheel, seconds)
    loaded = set(json.loads((folder / "loaded.json").read_bytes()))
    standard = (path for path in sources if not path.startswith("sitecustomize/"))
    return loaded.intersection(map(bundles.module_name, standard))


def _stock(modules: Path) -> bytes:
    return (modules / "pyodide" / "python_stdlib.zip").read_bytes()


def _sources(modules: Path) -> Files:
    files = {
        **archives.unzipped(_stock(modules)),
        **archives.unzipped(runtime.micropip_wheel().read_bytes()),
        **sources_in(SCRIPTS / "sitecustomize"),
    }
    return {
        path: source
        for path, source in files.items()
        if path.endswith(".py") and not path.startswith(_OPTIONAL)
    }


def _zipped(files: Files) -> bytes:
    first = {path: files[path] for path in files if bundles.module_name(path) in _FIRST_MODULES}
    rest = {path: files[path] for path in files if path not in first}
    return archives.zipped({**first, "library.bundle": bundles.bundle(rest)})
