"""A process for each pairing, several at a time, and replacing one that hangs or dies.

No process plays two pairings, so what a bot remembers never depends on the number of cores.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import wait

from .pairings import Pairing, Played
from .referee import play_pairing
from .trail import Trail
from .words import words

LOOK_AGAIN = 0.05  # So many seconds pass between looks at the clocks.
# A bot that stops its worker so often in a row forfeits the rest of that pairing. Otherwise one
# endless loop would cost the time limit in every match.
MOST_STOPS = 2


class _Worker:
    def __init__(self, pairing: Pairing, seconds: float, trail: Trail, start_method: str) -> None:
        self.pairing, self.trail = pairing, trail
        self._seconds, self._start_method = seconds, start_method
        self._stops: list[int] = []  # These sides stopped it, in the latest matches.
        self._next_match = 0
        self._start()

    def _start(self) -> None:
        context = get_context(self._start_method)
        self.results, sending_end = context.Pipe(duplex=False)
        self.trail.clear()
        rest = self.pairing._replace(first_match=self._next_match)
        self._process = context.Process(  # type: ignore[attr-defined]
            target=play_pairing, args=(rest, self._seconds, self.trail, sending_end)
        )
        self._process.start()
        sending_end.close()

    @property
    def is_done(self) -> bool:
        return self._next_match >= self.pairing.terms.matches

    def news(self) -> Iterator[Played]:
        """Give the matches that have ended since the last call."""
        # These are read first, so that all that was sent before them is taken below.
        is_dead, was_overdue = not self._process.is_alive(), self.trail.is_overdue
        if was_overdue:
            self._process.kill()
            self._process.join()
        with suppress(EOFError, OSError):  # The worker has gone, perhaps within a message.
            while self.results.poll():
                yield self.results.recv()
                self._next_match += 1
                self._stops = []
        if self.is_done or not (is_dead or was_overdue):
            return
        # A slow move may have ended just before the kill. The worker has then judged it itself.
        if self.trail.is_overdue:
            yield from self._forfeits(str(words("too-slow", seconds=self._seconds)))
        elif is_dead:
            yield from self._forfeits(str(words("exits")))
        if not self.is_done:
            self.stop()
            self._start()

    def _forfeits(self, cause: str) -> Iterator[Played]:
        side = self.trail.side
        yield Played(self._next_match, self.trail.moves, faulty_side=side, cause=cause)
        self._next_match += 1
        self._stops.append(side)
        while not self.is_done and self._stops.count(side) >= MOST_STOPS:
            given_up = str(words("given-up", cause=cause))
            yield Played(self._next_match, (), faulty_side=side, cause=given_up)
            self._next_match += 1

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.results.close()


def play_all(
    pairings: Iterable[Pairing], seconds: float, cores: int, start_method: str
) -> Generator[tuple[Pairing, Played], None, None]:
    """Play every match, and give each as it ends. Closing this ends all the workers."""
    waiting = deque(pairings)
    spare_trails = [Trail() for _ in range(min(cores, len(waiting)))]
    workers: list[_Worker] = []
    try:
        while waiting or workers:
            while waiting and spare_trails:
                workers.append(
                    _Worker(waiting.popleft(), seconds, spare_trails.pop(), start_method)
                )
            wait([worker.results for worker in workers], LOOK_AGAIN)
            for worker in list(workers):
                yield from ((worker.pairing, played) for played in worker.news())
                if worker.is_done:
                    worker.stop()
                    workers.remove(worker)
                    spare_trails.append(worker.trail)
    finally:
        for worker in workers:
            worker.stop()
