"""Fetching the pinned runtime, through npm and pip as the user has set them up."""

import importlib.util
import shutil
import sys
from pathlib import Path

from .cache import cached
from .tools import ROOT, BuildError, digest, require_node, run, step

MICROPIP_VERSION = "0.11.1"
MICROPIP_WHEEL = f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
MICROPIP_SHA256 = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
POLIB_WHEEL = "polib-1.2.0-py2.py3-none-any.whl"
POLIB_SHA256 = "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d"

# Pyodide is pinned in package.json to 314.0.7: the next release drops a workaround for a crash
# on iOS. npm checks each package against the lock file; these notice a change of that pin.
PYODIDE_SHA256 = {
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
}


def node_modules() -> Path:
    """Pyodide, the bundler, the typeface and a few small libraries."""
    require_node()

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(ROOT / name, folder / name)
        flags = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        with step("Fetching Pyodide (6 MB) and the bundler (5 MB) with npm"):
            run("fetch Pyodide", "npm", "ci", *flags, cwd=folder, shows_progress=True)
        for name, expected in PYODIDE_SHA256.items():
            _check(folder / "node_modules" / "pyodide" / name, expected)

    folder = cached(f"npm-{digest((ROOT / 'package-lock.json').read_bytes())[:16]}", install)
    return folder / "node_modules"


def micropip_wheel() -> Path:
    return _wheel(MICROPIP_WHEEL, MICROPIP_SHA256)


def polib_wheel() -> Path:
    """It reads the translations."""
    return _wheel(POLIB_WHEEL, POLIB_SHA256)


def _wheel(file_name: str, checksum: str) -> Path:
    name, version, *_ = file_name.split("-")

    def download(folder: Path) -> None:
        # pipx and uv install commands into environments that have no pip of their own.
        pip = (sys.executable, "-m", "pip") if importlib.util.find_spec("pip") else ("pip3",)
        flags = ("--no-deps", "--python-version=3.14", "--only-binary=:all:", f"--dest={folder}")
        with step(f"Fetching {name} (0.1 MB) with pip"):
            run(f"fetch {name}", *pip, "download", *flags, f"{name}=={version}")
        _check(folder / file_name, checksum)

    return cached(f"{name}-{version}", download) / file_name


def _check(file: Path, expected: str) -> None:
    if not file.is_file() or digest(file.read_bytes()) != expected:
        raise BuildError(
            f"The {file.name} that was fetched is not the pinned file: its checksum differs."
        )
