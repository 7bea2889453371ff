"""The options and presets of Chicken Cha Cha Cha."""

from ....core.options import Choices, Option, Preset
from ....core.words import words as common
from ..words import words
from .pictures import ORIGINAL, PICTURE_SETS

OPTIONS = (
    Option("players", common("option.players"), lambda: Choices(range(2, 7), None)),
    Option(
        "pictures",
        words("option.pictures"),
        lambda: Choices(range(6, 13), 12),
        explanation=words("about.pictures"),
    ),
    Option(
        "starter",
        words("option.starter"),
        lambda players: Choices(range(players), 0),
        depends_on=("players",),
        names_a_seat=True,
    ),
    Option(
        "feathers_to_win",
        words("option.feathers_to_win"),
        lambda players: Choices(range(2, players + 1), players),
        depends_on=("players",),
        group="ending",
        explanation=words("about.feathers_to_win"),
    ),
    Option(
        "picture_set",
        words("option.picture_set"),
        lambda: Choices(tuple(PICTURE_SETS), ORIGINAL),
        is_only_looks=True,
    ),
)

LITTLE_ONES = Preset("little-ones", common("preset.little-ones"), {"pictures": 6})
PRESETS = (Preset("classic", common("preset.classic"), {}), LITTLE_ONES)
