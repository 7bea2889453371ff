"""`--bot GAME:NAME=FILE.py:Class`: somebody's own bot, as a level on their site."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from chickenyard import games
from chickenyard.core.seats import HUMAN, LEVEL, REMOTE
from chickenyard.games import added
from chickenyard.library.players import RANDOM

from .archives import Files
from .bot_files import BotFile, bot_file
from .tools import BuildError

_LIST = "chickenyard/games/added.py"


class AddedBot(NamedTuple):
    game: str
    level: str
    file: BotFile

    def __str__(self) -> str:
        """Write the bot as `--bot` takes it."""
        return f"{self.game}:{self.level}={self.file.path}:{self.file.class_name}"


def added_bot(text: str) -> AddedBot:
    """For argparse."""
    name, _, file = text.partition("=")
    game, _, level = name.partition(":")
    if game not in games.GAMES or not file:
        example = "chickenfoot:greedy=greedy.py:Greedy"
        raise argparse.ArgumentTypeError(f"give a bot like {example}, not {text!r}")
    if not LEVEL.fullmatch(level):
        raise argparse.ArgumentTypeError(
            f"a level's name has up to 20 small letters, digits and dashes, not {level!r}"
        )
    if level in (HUMAN, REMOTE, RANDOM, *games.GAMES[game].bots):
        raise argparse.ArgumentTypeError(f"{game} has a level {level!r} already")
    return AddedBot(game, level, bot_file(file))


def listed_in(sources: Files, bots: Sequence[AddedBot]) -> Files:
    """Our package's sources, with the bots named in them."""
    if len({(bot.game, bot.level) for bot in bots}) < len(bots):
        raise BuildError("Two bots of one game have the same name.")
    lines = (f"BOTS.append({entry!r})\n" for entry in _entries(bots))
    return {**sources, _LIST: sources[_LIST] + "".join(lines).encode()}


def files_of(bots: Sequence[AddedBot]) -> Files:
    """They go as they were written, with their asserts and line numbers."""
    modules = (module for _, _, module, _ in _entries(bots))
    return {
        f"{added.PACKAGE}/{module}.py": bot.file.path.read_bytes()
        for module, bot in zip(modules, bots, strict=True)
    }


@contextmanager
def on_the_menu(bots: Sequence[AddedBot]) -> Iterator[None]:
    """While the page is described. None of their code runs here."""
    before = dict(games.GAMES)
    try:
        for entry in _entries(bots):
            games.add_bot(*entry)
        yield
    finally:
        games.GAMES.update(before)


def _entries(bots: Sequence[AddedBot]) -> list[tuple[str, str, str, str]]:
    return [
        (bot.game, bot.level, f"{bot.game}_{bot.level.replace('-', '_')}", bot.file.class_name)
        for bot in bots
    ]
