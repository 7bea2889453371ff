"""Many modules in one file, for `pyodide_side/sitecustomize/bundles.py` to import from."""

import marshal
from pathlib import PurePosixPath

from .archives import Files

_HEADER = 16  # A .pyc file has this many bytes before its code.
_FORMAT = 2  # Every Python reads this version of marshal, and equal values give equal bytes.


def module_name(path: str) -> str:
    """Give the name that a file is imported by: `json/__init__.py` is `json`."""
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def bundle(files: Files) -> bytes:
    """Pack .pyc files, or .py files, which are then compiled as they are imported."""
    entries: dict[str, tuple[bool, bytes]] = {}
    for path, content in sorted(files.items()):
        file = PurePosixPath(path)
        code = content[_HEADER:] if file.suffix == ".pyc" else marshal.dumps(content, _FORMAT)
        entries[module_name(path)] = (file.stem == "__init__", code)
        # A folder with no __init__ is a package too.
        for depth in range(1, len(file.parts)):
            entries.setdefault(".".join(file.parts[:depth]), (True, b""))
    return marshal.dumps(entries, _FORMAT)
