"""Importing from bundles: files that hold many modules, each read in one go.

Every call to the file system is a trip into JavaScript, and the usual importers make several for
each module. `chickenyard_site/bundles.py` writes bundles.
"""

import marshal
from importlib import machinery
from types import ModuleType

from .deferred import defer

# Whether it is a package, its bytecode, and its functions' names if it may be deferred.
Entry = tuple[bool, bytes, str | None]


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
        is_package, _, _ = self._entries[name]
        origin = name.replace(".", "/") + ("/__init__.pyc" if is_package else ".pyc")
        spec = machinery.ModuleSpec(name, self, origin=f"/bundle/{origin}", is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        _, bytecode, functions = self._entries[module.__name__]
        namespace = vars(module)

        def run() -> None:
            exec(marshal.loads(bytecode), namespace)

        if functions is not None:
            defer(module, run, functions.split(), self._entries)
        elif bytecode:
            run()
