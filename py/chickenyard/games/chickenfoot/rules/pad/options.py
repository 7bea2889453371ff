"""A pad has the game's options, but people come and go, so some are settled anew each round."""

from .....core.options import Choices, GameOptions, Option, Value, settle_form
from .. import options as game
from .words import words

USUAL = "usual"


def _unsettled(option: Option) -> Option:
    """Adapt an option for a pad, where the number of players may change.

    If the option depends on that number, its default and its shorthands become choices of their
    own, which are worked out for each round.
    """
    if "players" not in option.depends_on:
        return option

    def choices(*earlier: Value) -> Choices:
        return Choices([USUAL, *option.shorthands, *option.choices(*earlier).values], USUAL)

    labels = {**option.value_labels, USUAL: words("usual")}
    return option._replace(choices=choices, shorthands={}, value_labels=labels)


OPTIONS = tuple(map(_unsettled, game.OPTIONS))


def for_players(options: GameOptions, players: int) -> GameOptions:
    """Settle the game's options for a round with this many players.

    A value that so many players cannot have goes back to the usual.
    """
    return settle_form(game.OPTIONS, {**options, "players": players})
