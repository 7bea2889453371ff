"""Finding, or installing, the browsers and other programs that the tests drive."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from chickenyard_site.tools import BuildError, cache_folder, run, say


class Program(NamedTuple):
    commands: tuple[str, ...]  # what it may be called on PATH
    debian: str = ""  # its Debian package; without one, it comes from conda-forge


PROGRAMS = {
    "chromium": Program(("chromium", "chromium-browser", "google-chrome"), "chromium"),
    "firefox": Program(("firefox-esr", "firefox"), "firefox-esr"),
    "webkit": Program(("WebKitWebDriver",), "webkit2gtk-driver"),
    "xvfb": Program(("Xvfb",), "xvfb"),
    "geckodriver": Program(("geckodriver",)),
    "actionlint": Program(("actionlint",)),
}


def find(name: str) -> str | None:
    if chosen := os.environ.get(_setting(name)):
        return chosen
    path = os.pathsep.join([os.environ.get("PATH", ""), str(_conda_prefix(name) / "bin")])
    found = (shutil.which(command, path=path) for command in PROGRAMS[name].commands)
    return next(filter(None, found), None)


def provide(*names: str) -> list[str]:
    """Each program's path. Only root and CI have anything installed for them."""
    missing = [name for name in names if not find(name)]
    commands = _install_commands(missing)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    may_install = is_root or bool(os.environ.get("CI"))
    if commands and may_install and all(shutil.which(command[0]) for command in commands):
        say(f"Installing {', '.join(missing)}…")
        for command in commands:
            sudo = ["sudo", "-n"] if command[0] == "apt-get" and not is_root else []
            env = {"DEBIAN_FRONTEND": "noninteractive"}
            run(f"install {', '.join(missing)}", *sudo, *command, env=env)

    paths = {name: find(name) for name in names}
    if missing := [name for name, path in paths.items() if not path]:
        lines = (
            f"  {'sudo ' if command[0] == 'apt-get' else ''}{' '.join(command)}\n"
            for command in _install_commands(missing)
        )
        raise BuildError(
            f"The tests need {', '.join(missing)}. On Debian, run:\n{''.join(lines)}"
            f"Elsewhere, put each on PATH or name it in {', '.join(map(_setting, missing))}."
        )
    return [path for path in paths.values() if path]


def _setting(name: str) -> str:
    return f"CHICKENYARD_{name.upper()}"


def _conda_prefix(name: str) -> Path:
    return cache_folder() / f"conda-{name}"


def _install_commands(names: list[str]) -> list[list[str]]:
    debian = [PROGRAMS[name].debian for name in names if PROGRAMS[name].debian]
    commands = [["apt-get", "update"], ["apt-get", "install", "-y", *debian]] if debian else []
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), "micromamba")
    channel = ("--override-channels", "-c", "conda-forge")
    return commands + [
        [conda, "create", "-y", "-p", str(_conda_prefix(name)), *channel, name]
        for name in names
        if not PROGRAMS[name].debian
    ]
