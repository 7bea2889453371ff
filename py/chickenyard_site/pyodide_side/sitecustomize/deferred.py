"""Modules that run when they are first used, not when they are imported.

Importing such a module, or one of its plain functions, runs nothing. Calling the function does,
and so does asking for any other name, such as a class or a constant. So the sources import at the
top as usual, and a game's definition can name its review without loading it.

This suits a module that only defines things. One that changes another as it loads would do so
late, or never.
"""

from importlib import import_module
from types import FunctionType, ModuleType

TYPE_CHECKING = False  # there is no library to import from yet
if TYPE_CHECKING:
    from collections.abc import Callable, Container


def defer(
    module: ModuleType, run: "Callable[[], None]", functions: list[str], modules: "Container[str]"
) -> None:
    """`run` runs the module's code. `modules` tells a package's modules from its other names."""
    namespace = vars(module)
    stand_ins: dict[str, FunctionType] = {}

    def get(name: str) -> object:
        """The module's `__getattr__`, until it has run."""
        if name == "__path__":  # the import system asks, to learn whether it is a package
            raise AttributeError(name)
        if (inner := f"{module.__name__}.{name}") in modules:
            return import_module(inner)
        if name not in functions:
            return run_and_get(name)
        if name not in stand_ins:
            stand_ins[name] = FunctionType(_stand_in.__code__, namespace, name)
            stand_ins[name].__kwdefaults__ = {"__name": name, "__get": run_and_get}
        return stand_ins[name]

    def run_and_get(name: str) -> object:
        if namespace.get("__getattr__") is get:
            del namespace["__getattr__"]
            run()
            for function, stand_in in stand_ins.items():
                _become(stand_in, namespace[function])
        return getattr(module, name)

    namespace["__getattr__"] = get


def _stand_in(
    *arguments: object, __name: str, __get: "Callable[[str], FunctionType]", **options: object
) -> object:
    """Each copy has its deferred module's globals, so it can name nothing of this module."""
    return __get(__name)(*arguments, **options)


def _become(stand_in: FunctionType, function: FunctionType) -> None:
    """Those who imported the stand-in keep it, so it must be as fast as the function itself."""
    for name in ("__code__", "__defaults__", "__kwdefaults__", "__qualname__"):
        setattr(stand_in, name, getattr(function, name))
