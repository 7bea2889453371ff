"""Many compiled modules in one file, for `pyodide_side/sitecustomize/bundles.py` to import from."""

import marshal
from collections.abc import Callable
from pathlib import PurePosixPath

from .archives import Files

_HEADER = 16  # bytes of a .pyc before its code
_FORMAT = 2  # of marshal: every Python reads it, and equal values give equal bytes


def bundle(compiled: Files, is_deferred: Callable[[str], bool]) -> bytes:
    """`compiled` is as `precompile.py` leaves it."""
    entries: dict[str, tuple[bool, bytes, str | None]] = {}
    for path in sorted(path for path in compiled if path.endswith(".pyc")):
        parts = PurePosixPath(path).with_suffix("").parts
        is_package = parts[-1] == "__init__"
        name = ".".join(parts[:-1] if is_package else parts)
        functions = compiled[f"{path}.functions"].decode() if is_deferred(name) else None
        entries[name] = (is_package, compiled[path][_HEADER:], functions)
        for depth in range(1, len(parts)):  # a folder with no __init__ is a package too
            entries.setdefault(".".join(parts[:depth]), (True, b"", None))
    return marshal.dumps(entries, _FORMAT)
