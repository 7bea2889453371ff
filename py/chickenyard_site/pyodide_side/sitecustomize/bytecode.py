"""Importing from the library's zip with one read in all, where `zipimport` makes several a module.

Every call to the file system is a trip into JavaScript.
"""

import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

ENTRY_HEADER, BYTECODE_HEADER = 30, 16  # in bytes; an entry's name lies between them


class Finder:
    """For an archive that holds bytecode alone, not compressed.

    It is a loader too, but does not inherit from `importlib.abc`, which is slow to import.
    """

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._entries = vars(zipimport)["_zip_directory_cache"][archive]
        with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is not loaded yet)
            self._bytes = memoryview(file.read())

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for entry, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if entry in self._entries:
                origin = f"{self._archive}/{entry}"
                spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location, spec.loader_state = True, entry
                return spec
        # A folder with no __init__ is a package too.
        return ModuleSpec(name, None, is_package=True) if f"{stem}/" in self._entries else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        entry = vars(module)["__spec__"].loader_state
        _path, _compression, size, _size, offset, *_rest = self._entries[entry]
        start = offset + ENTRY_HEADER + len(entry)
        exec(marshal.loads(self._bytes[start + BYTECODE_HEADER : start + size]), vars(module))


def take_over() -> None:
    """Off the path, the archive is also not searched for installed packages."""
    archive = sys.path.pop(0)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Finder(archive))
