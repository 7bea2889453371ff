"""Runs first in the browser's Python, and spares it work that is never due, or not yet.

It leans on the pinned Python's insides, so every build rehearses with it in place.
"""

import gc
import importlib
import os

from . import bytecode

gc.disable()
bytecode.take_over()

from . import lazy, unused  # noqa: E402 (these and what they import now load faster

unused.stand_in()
lazy.begin()


async def install(wheel: str) -> object:
    """Install the games, and give the seam. The worker calls this once Pyodide is up."""
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    os.unlink(wheel)  # noqa: PTH108 (importing pathlib up there would be slow)
    lazy.end()
    # All that start-up made is here to stay, so the collector need never look at it.
    gc.freeze()
    gc.enable()
    return importlib.import_module("chickenyard.session.seam").Session().handle
