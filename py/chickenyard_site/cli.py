"""The `chickenyard` command."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import chickenyard

from . import relays, terminal, tournament
from .added_bots import added_bot
from .assemble import assemble
from .output import write_site
from .serving import serve
from .tools import BuildError, say


class Command(NamedTuple):
    """One that the caller adds. It is given all its arguments, --help included."""

    purpose: str
    run: Callable[[Sequence[str]], int]


def main(arguments: Sequence[str] | None = None, more_commands: Mapping[str, Command] = {}) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments and arguments[0] in more_commands:
            return more_commands[arguments[0]].run(arguments[1:])
        options = _parser(more_commands).parse_args(arguments)
        if options.command in ("arena", "play"):
            return terminal.arena(options) if options.command == "arena" else terminal.play(options)
        if options.command == "tournament":
            return tournament.tournament(options)
        if options.command == "serve":
            serve(options.port, options.base_url, options.bot, relays.chosen(options.relay))
        else:
            chosen = relays.chosen(options.relay)
            write_site(assemble(options.base_url, options.bot, options.draft, chosen), options.out)
            print(f"Wrote the site to {options.out}")
    except (BuildError, OSError, chickenyard.InvalidSetup) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser(more_commands: Mapping[str, Command]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Chicken Cha Cha Cha and Chicken Foot, as a web site and in a terminal.",
        epilog="serve and build need Node 20 or later. Their first run fetches Pyodide into "
        "~/.cache/chickenyard, or into $CHICKENYARD_CACHE if that is set.",
    )
    parser.add_argument(
        "--version", action="version", version=f"chickenyard {chickenyard.__version__}"
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")

    serving = command("serve", "serve the site on this machine, and build it again after each edit")
    serving.add_argument(
        "--port", type=_port, default=8000, help="the first port to try (default: 8000)"
    )
    build = command("build", "write the static site into a folder")
    build.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="the folder (default: dist)"
    )
    build.add_argument(
        "--draft",
        action="store_true",
        help="build as serve does: sooner, but with larger downloads, so not for publishing",
    )
    for each in (serving, build):
        each.add_argument(
            "--base-url",
            type=_base_url,
            default="",
            metavar="URL",
            help="the site's public address, for link previews, shared links and embed code",
        )
        each.add_argument(
            "--bot",
            type=added_bot,
            action="append",
            default=[],
            metavar="GAME:NAME=FILE.py:Class",
            help="add your own bot to the site, as the level NAME; it may be given several times",
        )
        each.add_argument(
            "--relay",
            type=relays.relay,
            action="append",
            default=[],
            metavar="URL",
            help="a Nostr relay for play on several devices, in place of the five usual ones; "
            "it may be given several times, or as none",
        )
    terminal.add_arguments(
        command("arena", "compare bots, on all cores"), command("play", "play in this terminal")
    )
    tournament.add_arguments(command("tournament", "rank all the bots in a folder, on all cores"))
    for name, added in more_commands.items():
        command(name, added.purpose)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _base_url(text: str) -> str:
    if not text:
        return ""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            f"give the site's folder, like https://example.org/games/, not {text!r}"
        )
    return text.removesuffix("index.html").rstrip("/") + "/"
