"""Writing the site into a folder that may hold other people's files."""

import json
from collections.abc import Mapping
from pathlib import Path

from .archives import Files
from .tools import BuildError, digest

LEDGER = ".chicken-yard-files.json"
_DRAFT = ".chicken-yard-draft"


def write_site(files: Files, folder: Path) -> None:
    """A file is replaced or removed only if an earlier build wrote it, and it is unchanged."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. --out needs a folder.")
    ours = _still_ours(folder)
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and _checksum(path) != digest(content):
            raise BuildError(
                f"{path} is in the way: no build wrote it, or it has been changed since. "
                "Move it, or choose another folder. Nothing was written."
            )

    # The ledger comes first, with each file as it is and as it will be, in case we are cut off.
    new = {name: digest(content) for name, content in files.items()}
    either = {name: [each[name] for each in (ours, new) if name in each] for name in ours | new}
    _write_ledger(folder, either)
    # The page and its service worker go last, so that they never name a missing file.
    for name in sorted(files, key=lambda name: name in ("index.html", "sw.js")):
        _write_whole(folder / name, files[name])
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
    _write_ledger(folder, new)


def _write_ledger(folder: Path, ledger: Mapping[str, str | list[str]]) -> None:
    _write_whole(folder / LEDGER, json.dumps(ledger, indent=1, sort_keys=True).encode())


def _write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(_DRAFT)
    draft.write_bytes(content)
    draft.replace(path)


def _checksum(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None


def _still_ours(folder: Path) -> dict[str, str]:
    """Each with its checksum."""
    try:
        ledger = dict(json.loads((folder / LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
    ours = {}
    for name, listed in ledger.items():
        is_inside = (folder / name).resolve().is_relative_to(folder.resolve())
        found = _checksum(folder / name) if is_inside else None
        if found and found in (listed if isinstance(listed, list) else [listed]):
            ours[name] = found
    return ours
