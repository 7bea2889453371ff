"""Playing one pairing, in a process of its own."""

import io
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from ...core.errors import IllegalMove, InvalidSetup
from ...core.game import Bot
from ...core.messages import Text
from ...core.shuffle import derived_seed
from ...core.words import quote
from ...games import game_named
from ..standing import MOST_MOVES
from .pairings import Pairing, Played, side_in
from .trail import Trail
from .words import words

T = TypeVar("T")

MOST_PRINTED = 1_000_000  # A bot may print so many characters in one call.
SECONDS_TO_START = 10  # Making a bot may take this much longer than a move, for its imports.
_PACKAGE = Path(__file__).parents[2]


class _PrintsWithoutEnd(BaseException):
    """This is no `Exception`, so a bot's own `except Exception` does not stop it."""


class _Fault(Exception):
    """A bot has forfeited. The argument says why."""


class _Sink(io.RawIOBase):
    """This drops what bots print, and counts it."""

    printed = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.printed += len(data)
        if self.printed > MOST_PRINTED:
            raise _PrintsWithoutEnd
        return len(data)


def play_pairing(pairing: Pairing, seconds: float, trail: Trail, results: Connection) -> None:
    """Send a `Played` for each match. This is a worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends its workers itself.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    sink = _Sink()
    sys.stdout = sys.stderr = io.TextIOWrapper(sink, "utf-8", "replace", write_through=True)
    Thread(target=_end_with_the_parent, daemon=True).start()
    referee = _Referee(pairing, seconds, trail, sink)
    for number in range(pairing.first_match, pairing.terms.matches):
        results.send(referee.play(number))


def _end_with_the_parent() -> None:
    """Otherwise a bot's endless loop would outlive a parent that was killed."""
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(1)


class _Referee:
    def __init__(self, pairing: Pairing, seconds: float, trail: Trail, sink: _Sink) -> None:
        self._pairing, self._seconds, self._trail, self._sink = pairing, seconds, trail, sink

    def play(self, number: int) -> Played:
        self._trail.clear()
        try:
            bots = self._made_bots(number)
            return self._played(number, bots) if len(bots) == 2 else Played(number, ())
        except _Fault as fault:
            return Played(number, self._trail.moves, faulty_side=self._trail.side, cause=str(fault))
        finally:
            self._trail.clear()

    def _made_bots(self, number: int) -> list[Bot[Any]]:
        seed, allowed = self._pairing.terms.seed, self._seconds + SECONDS_TO_START
        random.seed(derived_seed(seed, number))
        bots = [
            self._call(side, allowed, entrant.make, derived_seed(seed, number, side))
            for side, entrant in enumerate(self._pairing.sides)
        ]
        # Making a bot may have imported NumPy, whose own generator has to be seeded too.
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(random.getrandbits(32))
        return bots

    def _played(self, number: int, bots: list[Bot[Any]]) -> Played:
        game = self._pairing.terms.deal(number)
        library = game_named(game.name).library
        assert library
        for _ in range(library.most_moves or MOST_MOVES):
            if (seat := game.to_move) is None:
                break
            side = side_in(seat, number)
            move = self._call(side, self._seconds, bots[side].choose, game.view(seat))
            if not isinstance(move, str):
                raise _Fault(words("not-text", kind=type(move).__name__))
            try:
                game.play(move)
            except IllegalMove as error:
                raise _Fault(words("illegal", move=quote(move), reason=error.message)) from None
            self._trail.add(move)
        first, scores = side_in(0, number), library.scores(game.view(None))
        winners = game.result.winners if game.result else (0, 1)
        share, margin = (first in winners) / len(winners), scores[first] - scores[1 - first]
        return Played(number, game.moves, share, margin, is_finished=bool(game.result))

    def _call(self, side: int, seconds: float, function: Callable[[Any], T], argument: object) -> T:
        """Run a bot's own code."""
        self._sink.printed = 0
        self._trail.start_the_clock(side, seconds)
        try:
            result = function(argument)
        except BaseException as error:
            raise _Fault(_cause(error)) from None
        if self._trail.is_overdue:
            raise _Fault(words("too-slow", seconds=self._seconds))
        self._trail.stop_the_clock()
        return result


def _cause(error: BaseException) -> Text:
    if isinstance(error, _PrintsWithoutEnd):
        return words("prints")
    if isinstance(error, SystemExit):
        return words("exits")
    if isinstance(error, InvalidSetup):
        return str(error)
    said = f"{type(error).__name__}: {error}"[:200]
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if _PACKAGE not in Path(each.filename).parents]
    if isinstance(error, SyntaxError) or not own:
        return words("raised", error=said)
    return words("raised.at", error=said, file=Path(own[-1].filename).name, line=own[-1].lineno)
