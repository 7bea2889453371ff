"""Chicken Cha Cha Cha and Chicken Foot: their rules, bots and saves, in pure Python."""

from .core.game import Bot, Game, Result, View
from .errors import IllegalMove, InvalidSave, InvalidSetup, MalformedMove
from .games import bot, new
from .games.chickenfoot.ai.coach import Advice, Remark, advise, review
from .storage.saves import dumps, loads

__version__ = "1.0.0"

__all__ = [
    "Advice",
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidSave",
    "InvalidSetup",
    "MalformedMove",
    "Remark",
    "Result",
    "View",
    "advise",
    "bot",
    "dumps",
    "loads",
    "new",
    "review",
]
