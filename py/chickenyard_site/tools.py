"""Where things are, and running other programs."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

BUILDER = Path(__file__).resolve().parent
PACKAGE = BUILDER.parent / "chickenyard"
IS_INSTALLED = (BUILDER / "sources").is_dir()
ROOT = BUILDER / "sources" if IS_INSTALLED else BUILDER.parent.parent
SITE = ROOT / "site"

OLDEST_NODE = 20
_SECONDS_BETWEEN_REMINDERS = 10


class BuildError(Exception):
    """Something that the person at the keyboard can put right. No traceback is shown."""


def say(message: str) -> None:
    # One write keeps a line whole when several threads speak.
    print(f"{message}\n", end="", file=sys.stderr, flush=True)


@contextmanager
def step(doing: str) -> Iterator[None]:
    """Say what is being done, and again now and then, so that a long step never looks stuck."""
    began, is_done = time.monotonic(), threading.Event()

    def remind() -> None:
        while not is_done.wait(_SECONDS_BETWEEN_REMINDERS):
            say(f"{doing}: {time.monotonic() - began:.0f} s so far…")

    say(f"{doing}…")
    threading.Thread(target=remind, daemon=True).start()
    try:
        yield
    finally:
        is_done.set()


def sources_in(package: Path) -> dict[str, bytes]:
    """Read a package's Python files. Each path begins with the package's name."""
    paths = package.rglob("[!.]*.py")
    return {path.relative_to(package.parent).as_posix(): path.read_bytes() for path in paths}


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()


def run(
    purpose: str,
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] = {},
    shows_progress: bool = False,
    seconds: int | None = None,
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
        timeout=seconds,
    )
    if done.returncode:
        said = done.stdout + (done.stderr or "")
        raise BuildError(f"Could not {purpose}:\n{said[-3000:]}")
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
