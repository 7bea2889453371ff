"""Writing the site into a folder that may hold other people's files."""

import json
from pathlib import Path

from .archives import Files
from .tools import BuildError, digest

LEDGER = ".chicken-yard-files.json"


def write_site(files: Files, folder: Path) -> None:
    """A file is replaced or removed only if an earlier build wrote it, and it is unchanged."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. --out needs a folder.")
    ours = _still_ours(folder)
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and not _holds(path, digest(content)):
            raise BuildError(
                f"{path} is in the way: no build wrote it, or it has been changed since. "
                "Move it, or choose another folder. Nothing was written."
            )

    # The page and its service worker go last, so that they never name a missing file.
    for name in sorted(files, key=lambda name: name in ("index.html", "sw.js")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in ours - files.keys():
        (folder / name).unlink()
    ledger = {name: digest(content) for name, content in sorted(files.items())}
    (folder / LEDGER).write_text(json.dumps(ledger, indent=1))


def _holds(path: Path, checksum: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == checksum


def _still_ours(folder: Path) -> set[str]:
    try:
        ledger = dict(json.loads((folder / LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return set()
    inside = (name for name in ledger if (folder / name).resolve().is_relative_to(folder.resolve()))
    return {name for name in inside if _holds(folder / name, ledger[name])}
