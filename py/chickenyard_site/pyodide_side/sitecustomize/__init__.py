"""Runs first in the browser's Python: it sets up the bundles and the stand-ins.

Both lean on the pinned Pyodide's insides, so the tests play with them in place.
"""

import gc
import importlib
import os
import site
import sys
import zipimport
from importlib import machinery

from .bundles import Finder

# Off the path, the library's zip is not searched for modules, nor for installed packages.
_library = zipimport.zipimporter(sys.path.pop(0))
_finder = Finder()
_finder.add(_library.get_data("library.bundle"))
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), _finder)

from . import unused  # noqa: E402 (it is in the bundle)

unused.stand_in()


async def install(wheel: str) -> object:
    """Install the games, and give the seam. The worker calls this once Pyodide is up."""
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
    os.unlink(wheel)  # noqa: PTH108 (importing pathlib up there would be slow)
    with open(f"{site.getsitepackages()[0]}/chickenyard.bundle", "rb") as bundle:  # noqa: PTH123
        _finder.add(bundle.read())
    seam = importlib.import_module("chickenyard.session.seam").Seam()
    # All that start-up made is here to stay, so no collection in mid-game need look at it.
    gc.freeze()
    return seam.handle
