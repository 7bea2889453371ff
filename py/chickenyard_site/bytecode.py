"""Compiling Python for the browser, where compiling would be most of the start-up.

Bytecode has to come from Pyodide's own Python. Each file's is cached, so that an edit costs little.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from . import archives
from .archives import Files
from .cache import cached, is_cached
from .in_pyodide import SCRIPTS, run_in_pyodide
from .tools import BuildError, digest, step


def compiled(modules: Path, stdlib: bytes, sources: Files, what: str) -> Files:
    """Give a .pyc file for each .py file. Pyodide runs on `stdlib` while it compiles them."""
    scripts = ((SCRIPTS / name).read_bytes() for name in ("precompile.py", "run.mjs"))
    compiler = digest(modules.parent.name.encode(), stdlib, *scripts).encode()
    entries = {
        path: f"bytecode/{digest(compiler, path.encode(), source)[:24]}"
        for path, source in sources.items()
    }
    missing = {path: sources[path] for path, entry in entries.items() if not is_cached(entry)}
    fresh: Files = {}
    if missing:
        with step(f"Compiling {what} ({len(missing)} of {len(sources)} files)"):
            fresh = _compile(modules, stdlib, missing)

    def store(path: str, folder: Path) -> None:
        (folder / "code").write_bytes(fresh[f"{path}c"])

    return {
        f"{path}c": (cached(entry, partial(store, path)) / "code").read_bytes()
        for path, entry in entries.items()
    }


def _compile(modules: Path, stdlib: bytes, sources: Files) -> Files:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "sources.zip").write_bytes(archives.zipped(sources))
        run_in_pyodide(modules, stdlib, SCRIPTS / "precompile.py", folder)
        if problems := (folder / "problems").read_text("utf-8"):
            raise BuildError(problems)
        return archives.unzipped((folder / "bytecode.zip").read_bytes())
