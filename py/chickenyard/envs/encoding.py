"""Between a game and numbers: a view as an observation, and an action as a move."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..core.errors import IllegalMove
from ..core.game import V, moves_to_choose_from
from .words import words

Observation = dict[str, NDArray[Any]]


class Encoding(ABC, Generic[V]):
    """An encoding is given views and nothing else, so it cannot leak what they hide."""

    game: ClassVar[str]
    # This is a move with no choice in it, which is made without asking an agent.
    automatic_move: ClassVar[str | None] = None

    def __init__(self, actions: int, parts: Mapping[str, tuple[int, int]]) -> None:
        """`parts` gives the length and the highest value of each part of an observation."""
        self.actions = actions
        self.layout: dict[str, slice] = {}
        highs: list[int] = []
        for name, (length, high) in parts.items():
            self.layout[name] = slice(len(highs), len(highs) + length)
            highs += [high] * length
        self._highs = np.array(highs, np.float32)

    def new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(np.zeros_like(self._highs), self._highs),
            action_mask=spaces.Box(0, 1, (self.actions,), np.int8),
        )

    def observe(self, view: V, moves: Mapping[int, str]) -> Observation:
        """`moves` is what `moves_in` gave for this view."""
        numbers, mask = np.zeros_like(self._highs), np.zeros(self.actions, np.int8)
        self._fill(view, {name: numbers[where] for name, where in self.layout.items()})
        mask[list(moves)] = 1
        return {"observation": numbers, "action_mask": mask}

    @classmethod
    @abstractmethod
    def of(cls, view: V) -> "Encoding[V]":
        """Return the encoding for the options of this view's game."""

    @abstractmethod
    def moves_in(self, view: V) -> dict[int, str]:
        """Give the move for each legal action."""

    @abstractmethod
    def _fill(self, view: V, parts: Mapping[str, NDArray[np.float32]]) -> None:
        """Write the view into the parts, which begin as zeros."""


class PolicyBot(ABC, Generic[V]):
    """A bot that plays as an agent does. A subclass supplies `act`."""

    encoding: ClassVar[type[Encoding[Any]]]

    @abstractmethod
    def act(self, observation: Observation) -> int:
        """Return a legal action."""

    def choose(self, view: V) -> str:
        first_move = moves_to_choose_from(view)[0]
        if first_move == self.encoding.automatic_move:
            return first_move
        encoding = self.encoding.of(view)
        moves = encoding.moves_in(view)
        return move_for(self.act(encoding.observe(view, moves)), moves)


def move_for(action: int, moves: Mapping[int, str]) -> str:
    if int(action) not in moves:
        raise IllegalMove(words("illegal", action=int(action)))
    return moves[int(action)]
