"""What Share and Embed pass on: a position, its deal from the start, a new game, or a puzzle."""

from ..core.seats import players_at
from ..games import game_named
from ..presentation.actions import Subject, Topic
from ..presentation.scene import Layer
from ..presentation.stills import portrait
from ..screens.parts import POSTER_SIZE
from ..screens.sharing import Passed
from ..storage.saves import GameRecord
from .puzzle import for_the_reader, is_puzzle
from .table import Table


def passed(table: Table, topic: Topic, moves_shown: int) -> Passed:
    """In a replay, the position is the one on the screen. A review names its own."""
    # A bot's next move may be made already, and not yet shown.
    moves = topic.get("moves", moves_shown)
    position = table.saved
    if moves < len(table.game.moves):
        position = table.saved._replace(game=table.game.rewound(moves))
    if table.definition.pad:
        return Passed(topic, "position", ["position"], table.saved)

    # A puzzle shows the hand of the seat that is to move, which must be no secret from the author.
    may_see = table.game.result or "moves" in topic or position.game.to_move == table.viewer
    subjects: list[Subject] = ["position", "deal", "new"]
    if may_see and is_puzzle(position):
        subjects.insert(1, "puzzle")
    # Until a person has moved, it is the set-up that an author means to embed.
    is_begun = any(
        position.game.mover(at) in table.people for at in range(len(position.game.moves))
    )
    is_set_up = topic["name"] == "embed" and not (is_begun or "moves" in topic)
    subject = topic.get("subject", "new" if is_set_up else "position")
    if subject == "puzzle":
        position = for_the_reader(position)
    elif subject != "position":
        position = GameRecord(table.game.rewound(), table.seats)
    return Passed(topic, subject, subjects, position)


def poster_of(saved: GameRecord) -> list[Layer]:
    """It shows a hand only if just one person plays."""
    people = [index for index, seat in enumerate(saved.seats) if seat.is_person]
    view = saved.game.view(people[0] if len(people) == 1 else None)
    return portrait(game_named(saved.game.name).scene(view, players_at(saved.roster)), POSTER_SIZE)
