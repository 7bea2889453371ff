"""The games' declarations as plain data. The build puts it in the page, for the menu and form."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..core.options import Option, Settings, Value, spelled
from ..core.seats import COLOURS, MAX_NAME_LENGTH
from ..games import GAMES
from ..games.definition import GameDefinition
from ..presentation.scene import chicken
from ..storage.saves import MAX_SIZE


def catalog() -> dict[str, Any]:
    return {
        "games": [_game(kind) for kind in GAMES.values()],
        "seats": [{"name": name, "face": [chicken(seat)]} for seat, name in enumerate(COLOURS)],
        "max_name_length": MAX_NAME_LENGTH,
        "max_save_size": MAX_SIZE,
    }


def card_id(kind: GameDefinition[Any], options: Settings) -> str:
    """The card under which the menu offers to continue a game: the first that fits it."""
    for index, card in enumerate(kind.cards):
        if card.settings.items() <= options.items():
            return f"{kind.name}-{index}"
    return f"{kind.name}-0"


def _game(kind: GameDefinition[Any]) -> dict[str, Any]:
    declared = {option.name: option for option in kind.options}
    return {
        "name": kind.name,
        "title": kind.title,
        "bots": list(kind.bots),
        "default_bot": kind.default_bot,
        "presets": [preset._asdict() for preset in kind.presets],
        "cards": [
            {"id": f"{kind.name}-{index}", **card._asdict()}
            for index, card in enumerate(kind.cards)
        ],
        "options": [_option(option, declared) for option in kind.options],
    }


def _option(option: Option, declared: Mapping[str, Option]) -> dict[str, Any]:
    """Its choices are keyed by the values that it depends on, joined with commas."""
    choices = {}
    for settings in _combinations([declared[name] for name in option.depends_on], {}):
        values, default = option.choices_given(settings)
        listing = {"from": values[0], "to": values[-1]} if isinstance(values, range) else values
        choices[",".join(map(spelled, settings.values()))] = [listing, default]
    return {
        "name": option.name,
        "label": option.label,
        "depends_on": option.depends_on,
        "value_labels": {spelled(value): label for value, label in option.value_labels.items()},
        "names_a_seat": option.names_a_seat,
        "choices": choices,
    }


def _combinations(options: Sequence[Option], earlier: dict[str, Value]) -> Iterator[Settings]:
    if not options:
        yield earlier
        return
    first, *others = options
    for value in first.choices_given(earlier).values:
        yield from _combinations(others, {**earlier, first.name: value})
