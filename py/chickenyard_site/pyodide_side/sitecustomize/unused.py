"""Stand-ins for modules that Pyodide and micropip import, but never use on one local wheel.

Start-up takes the same path every time, so one start that works shows that none is needed.
Names can be imported from a stand-in, and subclassed. Calling one is an error.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

UNUSED = {
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.graph",
    "asyncio.locks",
    "asyncio.protocols",
    "asyncio.queues",
    "asyncio.selector_events",
    "asyncio.streams",
    "asyncio.subprocess",
    "asyncio.taskgroups",
    "asyncio.threads",
    "asyncio.timeouts",
    "asyncio.transports",
    "concurrent.futures",
    "ipaddress",
    "micropip._mock_package",
    "micropip._vendored.mousebender",
    "micropip._vendored.mousebender.simple",
    "micropip._vendored.packaging.src.packaging._manylinux",
    "micropip._vendored.packaging.src.packaging._musllinux",
    "micropip.freeze",
    "pyodide.http",
    "selectors",
    "signal",
    "socket",
    "subprocess",
    "tarfile",
}


class LeftOut(Exception):
    """It is an exception so that `except` can name it too."""

    def __new__(cls, *_arguments: object, **_options: object) -> "LeftOut":
        raise ImportError(f"{cls.__name__} is left out of this site's Python. See unused.py.")


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name == "__all__":
            return ()
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(self, name, type(f"{self.__name__}.{name}", (LeftOut,), {}))
        return getattr(self, name)


class Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in UNUSED:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandIn(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run."""


def stand_in() -> None:
    sys.meta_path.insert(0, Finder())
