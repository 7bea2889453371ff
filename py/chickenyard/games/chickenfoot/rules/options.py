"""The house rules and presets of Chicken Foot."""

from typing import NamedTuple

from ....core.options import Choices, Option, Preset, Settings
from ....core.words import words as common
from ..words import words
from .tiles import Tile, full_set

# For each set, the tiles in a hand with 2, 3, 4… players.
HAND_SIZES = {
    6: (7, 7, 5, 4),
    9: (21, 14, 11, 8, 7, 6, 5),
    12: (15, 15, 15, 12, 12, 11, 10, 9, 8, 7, 7),
    15: (18, 18, 18, 15, 15, 13, 13, 11, 11, 10, 10, 9),
}


def _trains(domino_set: int, players: int) -> Choices:
    most = 5 if domino_set == 6 else 8
    return Choices(range(2, most + 1), min(max(players, 4), most))


def _hand_size(domino_set: int, players: int) -> Choices:
    to_deal = len(full_set(domino_set)) - 3  # one for the centre, and two for the yard
    return Choices(range(1, to_deal // players + 1), HAND_SIZES[domino_set][players - 2])


OPTIONS = (
    Option(
        "domino_set",
        words("option.domino_set"),
        lambda: Choices(tuple(HAND_SIZES), 9),
        value_labels={top: words(f"option.domino_set.{top}") for top in HAND_SIZES},
    ),
    Option(
        "players",
        common("option.players"),
        lambda domino_set: Choices(range(2, len(HAND_SIZES[domino_set]) + 2), None),
        depends_on=("domino_set",),
    ),
    Option("trains", words("option.trains"), _trains, depends_on=("domino_set", "players")),
    Option(
        "rounds",
        words("option.rounds"),
        lambda domino_set: Choices(range(1, 2 * domino_set + 2), domino_set + 1),
        depends_on=("domino_set",),
    ),
    Option(
        "hand_size", words("option.hand_size"), _hand_size, depends_on=("domino_set", "players")
    ),
    Option("double_blank", words("option.double_blank"), lambda: Choices((0, 25, 50), 0)),
    Option(
        "draw",
        words("option.draw"),
        lambda: Choices(("one", "until-playable"), "one"),
        value_labels={
            "one": words("option.draw.one"),
            "until-playable": words("option.draw.until-playable"),
        },
    ),
    Option(
        "keep_last",
        words("option.keep_last"),
        lambda: Choices((True, False), True),
        value_labels={True: words("option.keep_last.true"), False: words("option.keep_last.false")},
    ),
)

PRESETS = (
    Preset("classic", common("preset.classic"), {}),
    Preset("quick", words("preset.quick"), {"rounds": 3}),
    Preset("family", words("preset.family"), {"trains": 6, "double_blank": 50, "keep_last": False}),
    Preset("little-ones", common("preset.little-ones"), {"domino_set": 6, "rounds": 3}),
)


class HouseRules(NamedTuple):
    """The options in force, as the rules use them."""

    players: int
    domino_set: int
    trains: int
    rounds: int
    hand_size: int
    double_blank: int
    draw_until_playable: bool
    kept_tiles: int  # the yard's last tiles, which are never drawn

    @classmethod
    def of(cls, options: Settings) -> "HouseRules":
        players = int(options["players"])
        kept_tiles = 2 if players == 2 else 1
        return cls(
            players=players,
            domino_set=int(options["domino_set"]),
            trains=int(options["trains"]),
            rounds=int(options["rounds"]),
            hand_size=int(options["hand_size"]),
            double_blank=int(options["double_blank"]),
            draw_until_playable=options["draw"] == "until-playable",
            kept_tiles=kept_tiles if options["keep_last"] else 0,
        )

    def double_of(self, round_index: int) -> Tile:
        """From the top double down to the double blank, then up again."""
        number = abs(self.domino_set - round_index)
        return Tile(number, number)

    def points(self, tile: Tile) -> int:
        return tile.high + tile.low or self.double_blank
