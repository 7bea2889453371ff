"""What a table says about how its game is kept. It stands until a person's next move."""

from collections.abc import Sequence
from typing import Any

from ..core.messages import Text
from ..core.options import GameOptions
from ..core.seats import Seat
from ..core.words import all_of, date, recognised
from ..games.cards import MenuCard
from ..games.definition import GameDefinition
from ..presentation.actions import Open, change, describe
from ..presentation.elements import Element
from ..presentation.screen import button, first, paragraph
from ..presentation.slots import equals
from . import endings, rule_sets
from .parts import IS_UNLOCKED
from .words import words


def gone_further(save: str, moves: int) -> list[Element]:
    """`save` is the earlier position, which a link or a file held."""
    exact: Open = {"do": "open", "source": {"text": save, "is_exact": True}}
    offer = button(exact, words("keeping.earlier", move=moves), when=[IS_UNLOCKED])
    return [paragraph(words("keeping.further")), offer]


def diverged() -> list[Element]:
    return [paragraph(words("keeping.diverged"))]


def offered_rules(card: MenuCard, name: str, rules: GameOptions) -> list[Element]:
    """They came in a link. Nothing of the family's changes until somebody asks for it."""
    offered = rule_sets.own_set(card, name, rules)
    is_new = [equals(rule_sets.of_set(card, offered.key, "name"), None)]
    presets = (each.name for each in rule_sets.presets(card))
    shown_name = recognised(name, presets) or words("sets.unnamed")
    keep = change(*rule_sets.storing(card, offered))
    return [
        first(
            paragraph(words("sets.offered", name=shown_name), when=is_new),
            paragraph(words("sets.kept", name=shown_name)),
        ),
        button(describe({"name": "rules"}), words("sets.read"), when=[IS_UNLOCKED]),
        button(keep, words("sets.accept"), when=[*is_new, IS_UNLOCKED]),
    ]


def deal_of_day(day: str, par: int) -> list[Element]:
    return [paragraph(words("daily.notice", day=date(day), count=par))]


def trial(real_save: str) -> list[Element]:
    """This one stands until the round is over."""
    return [paragraph(words("trial")), endings.back_to_the_game(real_save)]


def stand_ins(game: GameDefinition[Any], seats: Sequence[Seat]) -> list[Element]:
    lacking = dict.fromkeys(s.player for s in seats if game.stand_in_for(s.player) != s.player)
    stand_in = game.level_label(game.default_bot)
    return [
        paragraph(words("keeping.stand-in", level=level, stand_in=stand_in)) for level in lacking
    ]


def trial_over(names: Sequence[Text], real_points: Sequence[int]) -> list[Element]:
    pairs = zip(names, real_points, strict=True)
    scores = all_of(words("trial.score", name=name, points=points) for name, points in pairs)
    return [paragraph(words("trial.over", scores=scores))]
