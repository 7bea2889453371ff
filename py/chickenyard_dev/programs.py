"""Finding, or installing, the browsers and other programs that the tests drive."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from chickenyard_site.cache import cache_folder
from chickenyard_site.tools import BuildError, run, say


class Program(NamedTuple):
    commands: tuple[str, ...]  # what it may be called on PATH, or where macOS and Windows put it
    debian: str = ""  # its Debian package; without one, it comes from conda-forge
    apt_flags: tuple[str, ...] = ()


class Missing(BuildError):
    """A program is not here. Outside CI, the tests that need it are left out."""


PROGRAMS = {
    "chromium": Program(
        (
            "chromium",
            "chromium-browser",
            "google-chrome",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "C:/Program Files/Google/Chrome/Application/chrome.exe",
        ),
        "chromium",
    ),
    "firefox": Program(
        (
            "firefox-esr",
            "firefox",
            "/Applications/Firefox.app/Contents/MacOS/firefox",
            "C:/Program Files/Mozilla Firefox/firefox.exe",
        ),
        "firefox-esr",
    ),
    "webkit": Program(("WebKitWebDriver",), "webkit2gtk-driver"),
    "xvfb": Program(("Xvfb",), "xvfb"),
    "geckodriver": Program(("geckodriver",)),
    "actionlint": Program(("actionlint",)),
    # Hugo recommends the whole of Go.
    "hugo": Program(("hugo",), "hugo", ("--no-install-recommends",)),
    "jekyll": Program(("jekyll",), "jekyll", ("--no-install-recommends",)),
}


def is_ci() -> bool:
    return bool(os.environ.get("CI"))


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
    may_install = is_root or is_ci()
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
        raise Missing(
            f"The tests need {', '.join(missing)}. On Debian, run:\n{''.join(lines)}"
            f"Elsewhere, put each on PATH or name it in {', '.join(map(_setting, missing))}."
        )
    return [path for path in paths.values() if path]


def _setting(name: str) -> str:
    return f"CHICKENYARD_{name.upper()}"


def _conda_prefix(name: str) -> Path:
    return cache_folder() / f"conda-{name}"


def _install_commands(names: list[str]) -> list[list[str]]:
    debian: dict[tuple[str, ...], list[str]] = {}
    for program in (PROGRAMS[name] for name in names if PROGRAMS[name].debian):
        debian.setdefault(program.apt_flags, []).append(program.debian)
    commands = [["apt-get", "update"]] if debian else []
    commands += [["apt-get", "install", "-y", *flags, *each] for flags, each in debian.items()]
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), "micromamba")
    channel = ("--override-channels", "-c", "conda-forge")
    return commands + [
        [conda, "create", "-y", "-p", str(_conda_prefix(name)), *channel, name]
        for name in names
        if not PROGRAMS[name].debian
    ]
