"""Somebody's own bot, in a file: `FILE.py:Class`."""

import argparse
import importlib.util
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from chickenyard import Bot, InvalidSetup


class BotFile(NamedTuple):
    path: Path
    class_name: str = ""  # Without one, the file's own bot is looked for.

    def make(self, _seed: int) -> Bot[Any]:
        names = _module(self.path)
        made: Bot[Any] = (names[self.class_name] if self.class_name else self._own_bot(names))()
        return made

    def _own_bot(self, names: dict[str, Any]) -> type:
        """Of several classes that can choose a move, take the one named `Bot`, or else the last."""
        bots = {
            name: each
            for name, each in names.items()
            if isinstance(each, type) and hasattr(each, "choose")
            if name == "Bot" or each.__module__ == names["__name__"]
        }
        if bots.get("Bot") is Bot:
            del bots["Bot"]  # This is our protocol, which the file has imported.
        if not bots:
            raise InvalidSetup(f"{self.path.name} has no class with a method choose(view).")
        return bots.get("Bot") or list(bots.values())[-1]


def names_of(files: Sequence[BotFile]) -> dict[BotFile, str]:
    """Name each bot for its file and its class, and for its folder too if that is needed."""
    short = {file: f"{file.path.name}:{file.class_name}" for file in files}
    counts = Counter(short.values())
    return {
        file: name if counts[name] == 1 else f"{file.path.parent.name}/{name}"
        for file, name in short.items()
    }


def bot_file(text: str) -> BotFile:
    """For argparse. It runs none of the file's code."""
    path, _, class_name = text.rpartition(":")
    if not path.endswith(".py") or not class_name.isidentifier():
        raise argparse.ArgumentTypeError(f"give a bot as FILE.py:Class, not {text!r}")
    if not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {path}")
    return BotFile(Path(path).resolve(), class_name)


def level_or_file(text: str) -> str | BotFile:
    """For argparse. It loads a file, so that a mistake in it shows before any match is played."""
    if ":" not in text and not text.endswith(".py"):
        return text
    file = bot_file(text)
    try:
        names = _module(file.path)
    except Exception as error:
        problem = f"{file.path.name} raised {type(error).__name__}: {error}"
        raise argparse.ArgumentTypeError(problem) from error
    if not hasattr(names.get(file.class_name), "choose"):
        problem = f"{file.path.name} has no class {file.class_name} with a method choose(view)"
        raise argparse.ArgumentTypeError(problem)
    return file


@cache
def _module(path: Path) -> dict[str, Any]:
    """As with a script, it may import the files beside it."""
    spec = importlib.util.spec_from_file_location(f"bot_{len(sys.modules)}", path)
    assert spec
    assert spec.loader
    sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return vars(module)
