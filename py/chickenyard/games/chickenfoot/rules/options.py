"""The house rules and presets of Chicken Foot."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.options import Choices, GameOptions, Option, Preset
from ....core.words import words as common
from ..words import words
from .tiles import Tile, full_set

# For each set, these are the sizes of a hand with 2, 3, 4… players.
HAND_SIZES = {
    6: (7, 7, 5, 4),
    9: (21, 14, 11, 8, 7, 6, 5, 5, 4),
    12: (15, 15, 15, 12, 12, 11, 10, 9, 8, 7, 7),
    15: (18, 18, 18, 15, 15, 13, 13, 11, 11, 10, 10, 9),
}
OPENINGS = ("search", "draw", "highest")
FIRST_MOVES = ("finder", "next")
LAYINGS = ("must", "may-keep", "wait", "free")


def _players(domino_set: int) -> Choices:
    return Choices(range(2, len(HAND_SIZES[domino_set]) + 2), None)


def _trains(domino_set: int, players: int) -> Choices:
    most = 5 if domino_set == 6 else 8
    return Choices(range(2, most + 1), min(max(players, 4), most))


def _hand_size(domino_set: int, players: int, opening: str) -> Choices:
    to_deal = len(full_set(domino_set)) - 2  # Two tiles are left for the yard.
    usual = HAND_SIZES[domino_set][players - 2]
    if opening == "search":  # The centre is taken out before the deal.
        return Choices(range(1, (to_deal - 1) // players + 1), usual)
    # The centre may come out of a hand, so a hand needs at least two tiles.
    return Choices(range(2, to_deal // players + 1), usual)


OPTIONS = (
    Option(
        "domino_set",
        words("option.domino_set"),
        lambda: Choices(tuple(HAND_SIZES), 9),
        value_labels={top: words(f"option.domino_set.{top}") for top in HAND_SIZES},
        explanation=words("about.domino_set"),
    ),
    Option(
        "players",
        common("option.players"),
        _players,
        depends_on=("domino_set",),
    ),
    Option(
        "trains",
        words("option.trains"),
        _trains,
        depends_on=("domino_set", "players"),
        explanation=words("about.trains"),
    ),
    Option(
        "rounds",
        words("option.rounds"),
        lambda domino_set: Choices(range(1, 2 * domino_set + 2), domino_set + 1),
        depends_on=("domino_set",),
        group="ending",
        explanation=words("about.rounds"),
    ),
    Option(
        "opening",
        words("option.opening"),
        lambda: Choices(OPENINGS, "search"),
        value_labels={value: words(f"option.opening.{value}") for value in OPENINGS},
        explanation=words("about.opening"),
    ),
    Option(
        "first_move",
        words("option.first_move"),
        lambda opening: Choices(FIRST_MOVES, "finder" if opening == "search" else "next"),
        depends_on=("opening",),
        value_labels={value: words(f"option.first_move.{value}") for value in FIRST_MOVES},
        explanation=words("about.first_move"),
    ),
    Option(
        "hand_size",
        words("option.hand_size"),
        _hand_size,
        depends_on=("domino_set", "players", "opening"),
        value_labels={"seven-or-fewer": words("option.hand_size.seven-or-fewer")},
        shorthands={"seven-or-fewer": lambda choices: min(7, int(choices.usual))},
        explanation=words("about.hand_size"),
    ),
    Option(
        "double_blank",
        words("option.double_blank"),
        lambda: Choices(range(101), 0),
        group="scoring",
        explanation=words("about.double_blank"),
    ),
    Option(
        "draw",
        words("option.draw"),
        lambda: Choices(("one", "until-playable"), "one"),
        value_labels={
            "one": words("option.draw.one"),
            "until-playable": words("option.draw.until-playable"),
        },
        group="drawing",
        explanation=words("about.draw"),
    ),
    Option(
        "keep_last",
        words("option.keep_last"),
        lambda: Choices((True, False), True),
        value_labels={True: words("option.keep_last.true"), False: words("option.keep_last.false")},
        group="drawing",
        explanation=words("about.keep_last"),
    ),
    Option(
        "laying",
        words("option.laying"),
        lambda: Choices(LAYINGS, "must"),
        value_labels={value: words(f"option.laying.{value}") for value in LAYINGS},
        group="drawing",
        explanation=words("about.laying"),
    ),
    Option(
        "blank",
        words("option.blank"),
        lambda: Choices(range(26), 0),
        group="scoring",
        explanation=words("about.blank"),
    ),
    Option(
        "out_on_double",
        words("option.out_on_double"),
        lambda: Choices(range(101), 0),
        group="scoring",
        explanation=words("about.out_on_double"),
    ),
    Option(
        "play_to",
        words("option.play_to"),
        lambda: Choices(range(2001), 0),
        group="ending",
        explanation=words("about.play_to"),
    ),
)

PRESETS = (
    Preset("classic", common("preset.classic"), {}),
    Preset("quick", words("preset.quick"), {"rounds": 3}),
    Preset("family", words("preset.family"), {"trains": 6, "double_blank": 50, "keep_last": False}),
    Preset("little-ones", common("preset.little-ones"), {"domino_set": 6, "rounds": 3}),
    Preset(
        "traditional",
        words("preset.traditional"),
        {
            "opening": "draw",
            "trains": 4,
            "hand_size": "seven-or-fewer",
            "double_blank": 50,
            "keep_last": False,
        },
    ),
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
    kept_tiles: int  # This many of the yard's last tiles are never drawn.
    opening: str = "search"
    finder_starts: bool = True
    draws_freely: bool = False  # A turn may begin with a draw, although a tile fits.
    may_keep: bool = False  # After a draw a player may pass, although a tile fits.
    must_wait: bool = False  # No tile may be laid after a draw.
    blank: int = 0
    out_on_double: int = 0
    play_to: int = 0

    @classmethod
    def of(cls, options: GameOptions) -> "HouseRules":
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
            opening=str(options["opening"]),
            finder_starts=options["first_move"] == "finder",
            draws_freely=options["laying"] == "free",
            may_keep=options["laying"] != "must",
            must_wait=options["laying"] == "wait",
            blank=int(options["blank"]),
            out_on_double=int(options["out_on_double"]),
            play_to=int(options["play_to"]),
        )

    def as_options(self) -> GameOptions:
        laying = "free" if self.draws_freely else "may-keep" if self.may_keep else "must"
        derived = {
            "draw": "until-playable" if self.draw_until_playable else "one",
            "keep_last": self.kept_tiles > 0,
            "first_move": "finder" if self.finder_starts else "next",
            "laying": "wait" if self.must_wait else laying,
        }
        return {option.name: (self._asdict() | derived)[option.name] for option in OPTIONS}

    def double_of(self, round_index: int) -> Tile:
        """Return a round's double.

        Rounds run from the top double down to the double blank, and then up again. The `highest`
        opening does not keep to this order.
        """
        number = abs(self.domino_set - round_index)
        return Tile(number, number)

    def doubles_wanted(self, centres: Sequence[Tile]) -> list[Tile]:
        """List the doubles that may be the next centre after these, the highest first."""
        if self.opening != "highest":
            return [self.double_of(len(centres))]
        doubles = [Tile(number, number) for number in range(self.domino_set, -1, -1)]
        used = centres[len(centres) - len(centres) % len(doubles) :]
        return [double for double in doubles if double not in used]

    def points(self, tile: Tile) -> int:
        if tile.low:
            return tile.high + tile.low
        return tile.high + self.blank if tile.high else self.double_blank
