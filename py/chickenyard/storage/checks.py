"""What may be wrong in embed code, as patterns that a poster can try with no Python.

They know each option's values under any other choices, so what they find is certainly wrong.
Python finds the rest, after Play. They mean the same in Python and JavaScript.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from ..core.options import Option, Value, settle_form, spelled
from ..core.seats import HUMAN
from ..games import GAMES, PADS
from ..games.definition import GameDefinition
from . import parameters

_SPACE = r"(?:\+|%20| )*"
_NUMBER = r"\d{1,30}"


class Check(NamedTuple):
    """The pattern is for a repaired query, and its one group is what is wrong."""

    pattern: str
    name: str = ""  # the parameter whose value is wrong; none if a name is
    allowed: Iterable[Value] = ()


def checks() -> Iterator[Check]:
    yield Check(rf"&(?!(?:{'|'.join(parameters.names())})=)([^=&]+)")
    yield _value("", "game", [*GAMES, *PADS])._replace(allowed=GAMES)
    yield Check(_wrong("", "seed", _NUMBER), "seed")
    for game in GAMES.values():
        yield from _of_game(game)


def _of_game(game: GameDefinition[Any]) -> Iterator[Check]:
    if_game = rf"^(?=.*&game={game.name}(?![^&])).*"
    own = {option.name for option in game.options}
    others = {option.name for each in GAMES.values() for option in each.options} - own
    yield Check(rf"{if_game}&({'|'.join(sorted(others))})=")
    yield _value(if_game, "preset", [preset.name for preset in game.presets])
    players = [HUMAN, *game.bots]
    player = f"{_SPACE}(?:{_any_of(players)}){_SPACE}"
    yield Check(_wrong(if_game, "seats", f"{player}(?:,{player})*"), "seats", players)
    for option in game.options:
        yield _value(if_game, option.name, [*_ever_allowed(game, option), *option.shorthands])


def _ever_allowed(game: GameDefinition[Any], option: Option) -> list[Value]:
    options = {each.name: each for each in game.options}
    earlier = product(*(_ever_allowed(game, options[name]) for name in option.depends_on))
    found: dict[Value, None] = {}
    for values in earlier:
        settings = settle_form(game.options, dict(zip(option.depends_on, values, strict=True)))
        found |= dict.fromkeys(option.choices_given(settings).values)
    return list(found)


def _value(condition: str, name: str, allowed: list[Value]) -> Check:
    return Check(_wrong(condition, name, _any_of(allowed)), name, allowed)


def _wrong(condition: str, name: str, right: str) -> str:
    return rf"{condition}&{name}=(?!{_SPACE}(?:{right}){_SPACE}(?![^&]))([^&]{{0,40}})"


def _any_of(values: Iterable[Value]) -> str:
    """In capitals or not. Numbers that share all but their last digit share a pattern."""
    last_digits: dict[str, str] = {}
    spellings = []
    for text in map(spelled, values):
        if text.isdigit():
            last_digits[text[:-1]] = last_digits.get(text[:-1], "") + text[-1]
        else:
            spellings.append("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in text))
    stems: dict[str, list[str]] = {}
    for stem, digits in last_digits.items():
        stems.setdefault(digits, []).append(stem)
    numbers = (f"0*(?:{'|'.join(each)})[{digits}]" for digits, each in stems.items())
    return "|".join([*spellings, *numbers])
