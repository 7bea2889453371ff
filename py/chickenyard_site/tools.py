"""Where things are, and running other programs."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

BUILDER = Path(__file__).resolve().parent
PACKAGE = BUILDER.parent / "chickenyard"
IS_INSTALLED = (BUILDER / "sources").is_dir()
ROOT = BUILDER / "sources" if IS_INSTALLED else BUILDER.parent.parent
SITE = ROOT / "site"

OLDEST_NODE = 20


class BuildError(Exception):
    """Something that the person at the keyboard can put right. No traceback is shown."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def cache_folder() -> Path:
    if chosen := os.environ.get("CHICKENYARD_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "chickenyard"


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """A folder in the cache. It appears whole or not at all, even if two builds race."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def run(
    purpose: str,
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] = {},
    shows_progress: bool = False,
) -> str:
    """A program's output. If it fails, the error says what it was for and what it said."""
    program = shutil.which(command[0])
    if not program:
        raise BuildError(f"Could not {purpose}: {command[0]} is not installed, or not on PATH.")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=None if shows_progress else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{(done.stderr or done.stdout)[-3000:]}")
    return done.stdout


def require_node() -> None:
    needs = f"Chicken Yard needs Node {OLDEST_NODE} or later, with npm"
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise BuildError(f"{needs}, but {program} is not on PATH. See https://nodejs.org.")
    version = run("ask Node for its version", "node", "--version").strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"{needs}. This is Node {version}.")
