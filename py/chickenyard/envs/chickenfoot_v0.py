"""Chicken Foot for agents. A change to its numbers or its rewards needs a new name, with v1."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..games.chickenfoot.rules.board import TOES
from ..games.chickenfoot.rules.notation import DEAL, DRAW, PASS
from ..games.chickenfoot.rules.options import HouseRules
from ..games.chickenfoot.rules.tiles import full_set
from ..games.chickenfoot.rules.view import ChickenFootView
from . import encoding
from .one_seat import OneSeat
from .turn_taking import TurnTaking, TurnTakingEnv, metadata_for, wrapped


class ChickenFootEncoding(encoding.Encoding[ChickenFootView]):
    game = "chickenfoot"
    automatic_move = DEAL

    def __init__(self, rules: HouseRules) -> None:
        tiles, players = full_set(rules.domino_set), rules.players
        self._index = {tile: index for index, tile in enumerate(tiles)}
        self._numbers = numbers = rules.domino_set + 1
        self._plain_actions = {DRAW: numbers**2, PASS: numbers**2 + 1}
        most_points = rules.rounds * (sum(map(rules.points, tiles)) + rules.out_on_double)
        parts = {
            "hand": (len(tiles), 1),
            "table": (len(tiles), 1),
            "ends": (numbers, numbers),
            "playable": (numbers, 1),
            "owed": (1, max(rules.trains, TOES)),
            "hand_sizes": (players, len(tiles)),
            "totals": (players, most_points),
            "declined": (players * numbers, 1),
            "to_move": (players, 1),
            "has_drawn": (1, 1),
            "yard": (1, len(tiles)),
            "round": (1, rules.rounds),
        }
        super().__init__(numbers**2 + 2, parts)

    @classmethod
    def of(cls, view: ChickenFootView) -> "ChickenFootEncoding":
        return _encoding_for(view.rules)

    def moves_in(self, view: ChickenFootView) -> dict[int, str]:
        """Two open ends with the same number are as good as each other, so one action has both."""
        lays = {lay.end.number * self._numbers + lay.exposed: str(lay) for lay in view.lays}
        plain = self._plain_actions.items()
        return lays | {action: move for move, action in plain if move in view.legal_moves}

    def _fill(self, view: ChickenFootView, parts: Mapping[str, NDArray[np.float32]]) -> None:
        board, index, players, own = view.board, self._index, view.rules.players, view.seat or 0
        parts["hand"][[index[tile] for tile in view.hand]] = 1
        parts["table"][[index[board.centre], *(index[lay.tile] for lay in board.laid)]] = 1
        for end in board.ends:
            parts["ends"][end.number] += 1
        parts["playable"][list(board.numbers)] = 1
        parts["owed"][0] = board.owed
        parts["hand_sizes"][:] = view.hand_sizes[own:] + view.hand_sizes[:own]
        parts["totals"][:] = view.totals[own:] + view.totals[:own]
        latest = {each.seat: each for each in view.history if each.action in (DRAW, PASS)}
        for seat, event in latest.items():
            first = (seat - own) % players * self._numbers
            parts["declined"][[first + number for number in event.open_numbers]] = 1
        if view.to_move is not None:
            parts["to_move"][(view.to_move - own) % players] = 1
        parts["has_drawn"][0] = view.has_drawn
        parts["yard"][0] = view.yard_size
        parts["round"][0] = view.round


_encoding_for = cache(ChickenFootEncoding)


class raw_env(TurnTaking):
    encoding = ChickenFootEncoding
    metadata = metadata_for("chickenfoot_v0")


class AgainstBots(OneSeat):
    encoding = ChickenFootEncoding


class PolicyBot(encoding.PolicyBot[ChickenFootView]):
    encoding = ChickenFootEncoding


def env(render_mode: str | None = None, **options: object) -> TurnTakingEnv:
    """Make the PettingZoo environment. It takes any of the game's options."""
    return wrapped(raw_env(render_mode, **options))
