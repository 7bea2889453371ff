"""What Share and Embed pass on: a position, its deal from the start, a new game, or a puzzle."""

from ..core.seats import players_at
from ..games import game_named
from ..presentation.commands import SharingTopic, Subject
from ..presentation.scene import Scene
from ..screens.sharing.links import Shared
from ..storage.saves import GameRecord
from .modes.play import Play
from .modes.puzzle import for_the_reader, is_a_tie, is_puzzle


def shared(mode: Play, topic: SharingTopic) -> Shared:
    """The position is the one on the screen, unless a review names its own."""
    match = mode.match
    game = match.game.rewound(topic["moves"]) if "moves" in topic else mode.game
    position = match.record._replace(game=game)
    if not game.lists_moves:
        return Shared(topic, "position", ["position"], position)

    # A puzzle shows the hand of the seat that is to move, which must be no secret from the author.
    may_see = match.game.result or "moves" in topic or game.to_move == mode.viewer.shown_seat
    subjects: list[Subject] = ["position", "deal", "new"]
    if may_see and is_puzzle(position):
        subjects.insert(1, "puzzle")
    # Until a person has moved, it is the set-up that an author means to embed.
    is_begun = any(game.mover(at) in match.people for at in range(game.move_count))
    is_set_up = topic["name"] == "embed" and not (is_begun or "moves" in topic)
    subject = topic.get("subject", "new" if is_set_up else "position")
    if subject not in subjects:
        subject = "position"
    if subject == "puzzle":
        return Shared(topic, subject, subjects, for_the_reader(position), is_a_tie(position))
    if subject != "position":
        position = GameRecord(game.rewound(), match.seats)
    return Shared(topic, subject, subjects, position)


def scene_to_show(record: GameRecord) -> Scene:
    """A position as others may see it. It shows a hand only if just one person plays."""
    people = [index for index, seat in enumerate(record.seats) if seat.is_person]
    view = record.game.view(people[0] if len(people) == 1 else None)
    return game_named(record.game.name).scene(view, players_at(record.roster))
