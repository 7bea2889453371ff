"""The options and presets of Chicken Cha Cha Cha."""

from ....core.options import Choices, Option, Preset

OPTIONS = (
    Option("players", "Players", lambda: Choices(range(2, 7), None)),
    Option("pictures", "Pictures to remember", lambda: Choices(range(6, 13), 12)),
    Option(
        "starter",
        "Who is the youngest? They start",
        lambda players: Choices(range(players), 0),
        depends_on=("players",),
        names_a_seat=True,
    ),
)

LITTLE_ONES = Preset("little-ones", "Little ones", {"pictures": 6})
PRESETS = (Preset("classic", "Classic", {}), LITTLE_ONES)
