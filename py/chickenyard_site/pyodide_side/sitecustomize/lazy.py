"""Work that modules do as they load, deferred until it is needed."""

import importlib
import re
import sys
from types import ModuleType
from typing import Any

_compile, _compile_cached = re.compile, vars(re)["_compile"]


class LazyPattern:
    """Of dozens of patterns that are compiled as modules load, few are ever used."""

    def __init__(self, pattern: Any, flags: int = 0) -> None:
        self.arguments = (pattern, flags)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # an abstract class asks this of all its members
            raise AttributeError(name)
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


def begin() -> None:
    vars(re).update(compile=LazyPattern, _compile=_compile_even_if_lazy)
    sys.modules["_colorize"] = LazyModule("_colorize")  # only a traceback needs it


def end() -> None:
    vars(re)["compile"] = _compile
