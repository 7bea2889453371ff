"""Importing from bundles: files that hold many modules, each read in one go.

Every call to the file system is a trip into JavaScript, and the usual importers make several for
each module. `chickenyard_site/bundles.py` writes bundles.
"""

import marshal
from importlib import machinery
from types import ModuleType

# An entry says whether the module is a package, and holds its marshalled code.
Entry = tuple[bool, bytes]


class Finder:
    """It is a loader too, but does not inherit from `importlib.abc`, which is slow to import."""

    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}

    def add(self, bundle: bytes) -> None:
        self._entries |= marshal.loads(bundle)

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> machinery.ModuleSpec | None:
        if name not in self._entries:
            return None
        is_package, _ = self._entries[name]
        origin = name.replace(".", "/") + ("/__init__.pyc" if is_package else ".pyc")
        spec = machinery.ModuleSpec(name, self, origin=f"/bundle/{origin}", is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        _, code = self._entries[module.__name__]
        if code:  # A folder with no __init__ has none.
            exec(marshal.loads(code), vars(module))
