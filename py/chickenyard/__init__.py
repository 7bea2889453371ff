"""Chicken Cha Cha Cha and Chicken Foot: their rules, bots and saves, in pure Python."""

from .errors import IllegalMove, InvalidSave, InvalidSetup, MalformedMove
from .game import Bot, Game, Result, View
from .registry import bot, new
from .saves import dumps, loads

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
