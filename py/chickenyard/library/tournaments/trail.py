"""Memory that a worker shares with its parent, which so knows where a dead worker had got to."""

from multiprocessing.sharedctypes import RawArray, RawValue
from time import monotonic

from ...core.game import MAX_MOVE_LENGTH
from ..standing import MOST_MOVES

_END_OF_MOVE = b"\0"


class Trail:
    """Sending each move down a pipe would take longer than most bots take to choose it."""

    def __init__(self) -> None:
        self._side = RawValue("i", 0)
        self._deadline = RawValue("d", 0)
        self._length = RawValue("i", 0)
        self._moves = RawArray("c", MOST_MOVES * (MAX_MOVE_LENGTH + 1))

    def clear(self) -> None:
        self._length.value = 0
        self.stop_the_clock()

    def start_the_clock(self, side: int, seconds: float) -> None:
        self._side.value = side
        self._deadline.value = monotonic() + seconds

    def stop_the_clock(self) -> None:
        self._deadline.value = float("inf")

    def add(self, move: str) -> None:
        data, start = move.encode() + _END_OF_MOVE, self._length.value
        self._moves[start : start + len(data)] = data
        self._length.value = start + len(data)

    @property
    def side(self) -> int:
        """The side whose code ran last."""
        return int(self._side.value)

    @property
    def is_overdue(self) -> bool:
        return bool(monotonic() > self._deadline.value)

    @property
    def moves(self) -> tuple[str, ...]:
        data = bytes(self._moves[: self._length.value])
        return tuple(move.decode() for move in data.split(_END_OF_MOVE)[:-1])
