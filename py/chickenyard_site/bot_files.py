"""Somebody's own bot, in a file: `FILE.py:Class`."""

import argparse
import importlib.util
import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any, NamedTuple, cast

from chickenyard import Bot, InvalidSetup


class BotFile(NamedTuple):
    path: Path
    class_name: str = ""  # Without one, the file's own bot is looked for.

    def make(self, _seed: int) -> Bot[Any]:
        names = _module(self.path)
        made: Bot[Any] = (names[self.class_name] if self.class_name else self._own_bot(names))()
        return made

    def _own_bot(self, names: dict[str, Any]) -> type:
        """Take the class named `Bot`, or else the only one that the file itself adds."""
        classes = (each for each in names.values() if isinstance(each, type))
        bots = [each for each in classes if hasattr(each, "choose")]
        if names.get("Bot") in bots and names["Bot"] is not Bot:
            return cast(type, names["Bot"])
        own = {each for each in bots if each.__module__ == names["__name__"]}
        own -= {base for each in own for base in each.__mro__[1:]}
        if len(own) > 1:
            listed = ", ".join(sorted(each.__name__ for each in own))
            raise InvalidSetup(f"It has several bots ({listed}). Name the one that is to play Bot.")
        if not own:
            raise InvalidSetup(
                f"{self.path.name} has no class with a method choose(view). "
                "If it is only a helper, begin its name with _."
            )
        return own.pop()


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
    loader = SourceFileLoader(f"bot_{len(sys.modules)}", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec
    sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return vars(module)
