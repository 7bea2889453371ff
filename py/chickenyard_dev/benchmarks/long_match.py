"""The time that a move takes through the seam, late in a long match and early in it."""

import json
from statistics import median
from time import perf_counter

from chickenyard.core.seats import Seat
from chickenyard.session.seam import Seam
from chickenyard.storage import saves
from chickenyard.storage.facts import NO_FACTS

from .engines import AnyGame, long_match

LATE = 4000
# A move's cost also depends on how its round's table lies, so several rounds are timed, each for
# the same number of moves.
ROUNDS, MOVES = 3, 60


def times_from(game: AnyGame) -> list[float]:
    """Open the game as the page would, play on, and time each request after the opening."""
    seam, times = Seam(), []
    save = saves.write(saves.GameRecord(game, (Seat(), Seat("easy"))))
    command = {"op": "paste", "value": save}
    news: dict[str, object] = {"games": {}, "settings": {}, "results": {}}
    for _ in range(1 + MOVES):
        request = json.dumps({"command": command, "facts": NO_FACTS, "news": news})
        began = perf_counter()
        reply = seam.handle(request)
        times.append(perf_counter() - began)
        assert seam.session.table
        move = seam.session.table.match.game.legal_moves()[0]
        is_busy = json.loads(reply)["update"]["table"]["turn"] == "busy"
        command = {"op": "step"} if is_busy else {"op": "act", "action": move}
    return times[1:]


def report(runs: int) -> None:
    whole = long_match(2 * LATE)
    starts = [0, *(at + 1 for at, move in enumerate(whole.moves) if move == "deal")]

    def time_after(moves: int) -> float:
        rounds = [start for start in starts if start >= moves][:ROUNDS]
        return median(time for start in rounds for time in times_from(whole.rewound(start)))

    assert starts[-ROUNDS] >= LATE
    rows = [(time_after(0), time_after(LATE)) for _ in range(runs)]
    early, late = map(median, zip(*rows, strict=True))
    print(
        f"a move takes {1000 * early:.2f} ms in the first rounds, and {1000 * late:.2f} ms "
        f"after {LATE} moves: {late / early:.2f} times as long"
    )
