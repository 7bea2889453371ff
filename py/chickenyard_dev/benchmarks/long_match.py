"""The time that a move takes through the seam, late in a long match and early in it."""

import json
from itertools import count
from statistics import median
from time import perf_counter

from chickenyard.core.seats import Seat
from chickenyard.session.seam import Seam
from chickenyard.storage import saves
from chickenyard.storage.facts import NO_FACTS

from .engines import long_match

LATE = 4000


def times_of_a_round(after: int) -> list[float]:
    """Play the first round that is dealt after so many moves, and time each request."""
    whole = long_match(LATE + 1000)
    start = next(at for at in count(after) if at == 0 or whole.moves[at - 1] == "deal")
    record = saves.GameRecord(whole.rewound(start), (Seat(), Seat("easy")))
    seam, times = Seam(), []
    command = {"op": "paste", "value": saves.write(record)}
    news: dict[str, object] = {"games": {}, "settings": {}, "results": {}}
    while command.get("action") != "deal":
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
    """A move costs more as its round's table fills, so only each round's first moves count."""
    rows = [[median(times_of_a_round(after)[:60]) for after in (0, LATE)] for _ in range(runs)]
    early, late = map(median, zip(*rows, strict=True))
    print(
        f"a move takes {1000 * early:.2f} ms in the first round, and {1000 * late:.2f} ms "
        f"after {LATE} moves: {late / early:.2f} times as long"
    )
