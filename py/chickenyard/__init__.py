"""Chicken Cha Cha Cha and Chicken Foot: their rules, bots and saves, in pure Python."""

from .core.game import Bot, Game, Result, View
from .errors import BotFailure, IllegalMove, InvalidSave, InvalidSetup, MalformedMove
from .games import new
from .games.chickenfoot.ai.coach import Advice, Remark, advise, review
from .games.chickenfoot.rules.board import Board, End, Lay
from .games.chickenfoot.rules.tiles import Tile
from .library.linking import link
from .library.loading import loads
from .library.matches import Entrant, arena
from .library.players import bot, sample
from .library.round_robin import tournament
from .library.standing import Standing
from .storage.saves import dumps

__version__ = "1.0.0"

__all__ = [
    "Advice",
    "Board",
    "Bot",
    "BotFailure",
    "End",
    "Entrant",
    "Game",
    "IllegalMove",
    "InvalidSave",
    "InvalidSetup",
    "Lay",
    "MalformedMove",
    "Remark",
    "Result",
    "Standing",
    "Tile",
    "View",
    "advise",
    "arena",
    "bot",
    "dumps",
    "link",
    "loads",
    "new",
    "review",
    "sample",
    "tournament",
]
