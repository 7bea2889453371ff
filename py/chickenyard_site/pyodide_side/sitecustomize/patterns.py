"""Regular expressions that the build has compiled already. The compiler is Python, and slow."""

import _sre  # type: ignore[import-not-found]
import marshal
import re
from typing import Any

_compiler = vars(re)["_compiler"]
_compile = _compiler.compile
_met: set[tuple[str | bytes, int]] = set()


def use(compiled: bytes) -> None:
    """`compiled` is from `all_met`. A pattern that it lacks is compiled as usual."""
    known = marshal.loads(compiled)

    def compile_unless_known(pattern: Any, flags: int = 0) -> Any:
        if (pattern, flags) in known:
            return _sre.compile(*known[pattern, flags])
        _met.add((pattern, int(flags)))
        return _compile(pattern, flags)

    _compiler.compile = compile_unless_known


def all_met() -> bytes:
    """For the build: what the compiler hands to the engine, for each pattern that was not known."""

    def plainly(pattern: Any, flags: int, code: list[int], *groups: object) -> object:
        return (pattern, int(flags), [int(word) for word in code], *groups)

    engine, _sre.compile = _sre.compile, plainly
    try:
        return marshal.dumps({key: _compile(*key) for key in sorted(_met, key=repr)}, 2)
    finally:
        _sre.compile = engine
