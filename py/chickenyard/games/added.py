"""Bots that a site was built with, by `--bot`. Code never comes from a save or an address."""

import importlib
from typing import Any

from ..core.game import Bot, View

PACKAGE = "chickenyard_bots"  # the build puts each bot's file there

# A game, a level, and its module and class. The build writes its own list after this line.
BOTS: list[tuple[str, str, str, str]] = []


class AddedBot:
    """Its code runs only once it is asked to move, so a bad one spoils no other game."""

    def __init__(self, module: str, class_name: str) -> None:
        self._module, self._class_name = module, class_name
        self._bot: Bot[Any] | None = None

    def choose(self, view: View) -> str:
        if self._bot is None:
            module = importlib.import_module(f"{PACKAGE}.{self._module}")
            self._bot = getattr(module, self._class_name)()
        return self._bot.choose(view)
