"""A pad has the game's options, but people come and go, so some are settled anew each round."""

from .....core.options import Choices, GameOptions, Option, Value, settle_form
from .. import options as game
from .words import words

USUAL = "usual"


def _unsettled(option: Option) -> Option:
    """If it depends on the number of players, a shorthand stays one, and so does the default."""
    if "players" not in option.depends_on:
        return option

    def choices(*earlier: Value) -> Choices:
        return Choices([USUAL, *option.shorthands, *option.choices(*earlier).values], USUAL)

    labels = {**option.value_labels, USUAL: words("usual")}
    return option._replace(choices=choices, shorthands={}, value_labels=labels)


OPTIONS = tuple(map(_unsettled, game.OPTIONS))


def for_players(options: GameOptions, players: int) -> GameOptions:
    """The game's own options for a round. What so many cannot have goes back to the usual."""
    return settle_form(game.OPTIONS, {**options, "players": players})
