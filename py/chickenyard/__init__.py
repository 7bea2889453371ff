"""Chicken Cha Cha Cha and Chicken Foot: their rules, bots and saves, in pure Python."""

from .core.game import Bot, Game, Result, View
from .errors import IllegalMove, InvalidSave, InvalidSetup, MalformedMove
from .games import bot, new
from .storage.saves import dumps, loads

__version__ = "1.0.0"

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidSave",
    "InvalidSetup",
    "MalformedMove",
    "Result",
    "View",
    "bot",
    "dumps",
    "loads",
    "new",
]
