"""Where things are, and running other programs."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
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
