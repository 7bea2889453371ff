"""What one build keeps for the next. Nothing is taken from it unchecked."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .tools import digest, say

_SEAL = ".sha256"


def cache_folder() -> Path:
    if chosen := os.environ.get("CHICKENYARD_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "chickenyard"


def is_cached(name: str) -> bool:
    return _is_sound(cache_folder() / "build" / name)


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """A folder just as `fill` left it. It appears whole or not at all, even if two builds race."""
    folder = cache_folder() / "build" / name
    if _is_sound(folder):
        return folder
    if folder.exists():
        say(f"{folder} is damaged, so it is made again.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "draft"
        draft.mkdir()
        fill(draft)
        (draft / _SEAL).write_bytes(_checksum(draft))
        if not _is_sound(folder):  # or another build was quicker, and is using it
            with suppress(FileNotFoundError):
                folder.rename(Path(scratch) / "damaged")
            try:
                draft.rename(folder)
            except OSError:
                if not _is_sound(folder):
                    raise
    return folder


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    """Of each file's name, right to run, and bytes. Not of hidden ones, which file managers add."""
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    lines = (
        f"{path.relative_to(folder)} {os.access(path, os.X_OK)} {digest(path.read_bytes())}"
        for path in files
    )
    return digest("\n".join(sorted(lines)).encode()).encode()
