"""Which of two histories of one match wins. Every device decides this in the same way."""

from collections.abc import Callable, Sequence

from ...storage.saves import GameRecord
from .messages import History


def challenge(
    ours: History | None, theirs: History, play: Callable[[History], GameRecord]
) -> GameRecord | None:
    """Give their game if it beats ours: a finished one wins, then the longer, then the greater.

    `play` raises if a move is illegal. A history that is only the start of ours is not even played.
    """
    if ours is not None and ours[: len(theirs)] == theirs:
        return None
    their_game = play(theirs)
    if ours is None or theirs[: len(ours)] == ours:
        return their_game
    return their_game if _rank(theirs, their_game) > _rank(ours, play(ours)) else None


def _rank(history: History, record: GameRecord) -> tuple[bool, int, History]:
    return bool(record.game.result), len(history), history


def shared_moves(one: Sequence[object], other: Sequence[object]) -> int:
    """Count the moves with which both histories begin."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
