"""Runs first in the browser's Python, as `sitecustomize`, and puts off work that may never be due.

It leans on the pinned Python's insides, so every build rehearses with it in place.
`finish` is called once micropip is done.
"""

import gc
import importlib
import re
import sys
import zipimport
from types import ModuleType
from typing import Any

_compile, _compile_cached = re.compile, vars(re)["_compile"]


class LazyPattern:
    """Of some ninety patterns that are compiled as modules load, few are ever used."""

    def __init__(self, pattern: Any, flags: int = 0) -> None:
        self.arguments = (pattern, flags)

    def __getattr__(self, name: str) -> Any:
        value = getattr(_compile(*self.arguments), name)
        setattr(self, name, value)
        return value


def _compile_even_if_lazy(pattern: Any, flags: int) -> Any:
    """Every function of `re` gets its pattern through here."""
    if isinstance(pattern, LazyPattern):
        return _compile_even_if_lazy(*pattern.arguments)
    return _compile_cached(pattern, flags)


class LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    """The usual way loads a module's code just to name its file. Ours are all bytecode."""
    stem = f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if importer.is_package(name) else f"{stem}.pyc"


def finish() -> None:
    vars(re)["compile"] = _compile
    # All that start-up made is here to stay, so the collector need never look at it.
    gc.freeze()
    gc.enable()


gc.disable()
vars(re).update(compile=LazyPattern, _compile=_compile_even_if_lazy)
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]
sys.modules["_colorize"] = LazyModule("_colorize")  # only a traceback needs it
