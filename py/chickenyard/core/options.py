"""A game declares its options once. Validation, the form and the address all read that."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from .errors import InvalidSetup
from .messages import Text
from .words import all_of, one_of, quote, words

Value = int | str | bool
GameOptions = Mapping[str, Value]
# The set-up form shows its questions in these groups.
Group = Literal["starting", "drawing", "scoring", "ending"]

_NUMBER = re.compile(r"-?[0-9]{1,30}")


class Choices(NamedTuple):
    values: Sequence[Value]
    default: Value | None  # An option with no default is required.

    @property
    def usual(self) -> Value:
        """The value that a form shows until somebody chooses."""
        return self.values[0] if self.default is None else self.default

    def find(self, value: object) -> Value | None:
        # To Python, True and 1.0 both equal 1.
        equals = (each for each in self.values if type(each) is type(value) and each == value)
        return next(equals, None)


class Option(NamedTuple):
    name: str
    label: Text
    # This is called with the values of the options in `depends_on`.
    choices: Callable[..., Choices]
    # These are earlier options, and must include all that those depend on.
    depends_on: tuple[str, ...] = ()
    value_labels: Mapping[Value, Text] = {}
    names_a_seat: bool = False
    is_only_looks: bool = False  # The game plays the same whatever its value is.
    group: Group = "starting"
    explanation: Text = ""  # The form shows this line under the question.
    # A shorthand is a name that stands for one of the choices.
    shorthands: Mapping[str, Callable[[Choices], Value]] = {}

    def choices_given(self, values: GameOptions) -> Choices:
        return self.choices(*(values[name] for name in self.depends_on))

    def resolve(self, value: object, choices: Choices) -> Value | None:
        """Return the choice that a value or a shorthand stands for, or None."""
        if isinstance(value, str) and value in self.shorthands:
            return self.shorthands[value](choices)
        return choices.find(value)

    def label_of(self, value: Value) -> Text:
        return self.value_labels.get(value, str(value))

    @property
    def is_house_rule(self) -> bool:
        """Whether the option changes the rules, and not just who plays or how things look."""
        return self.name != "players" and not (self.names_a_seat or self.is_only_looks)


class Preset(NamedTuple):
    name: str
    label: Text
    options: GameOptions


def spelled(value: Value) -> str:
    """Write a value as it appears in an address or a form."""
    return str(value).lower()


def unspelled(text: str) -> Value:
    if _NUMBER.fullmatch(text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Check the given values, fill in the defaults, and return every option's value."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise InvalidSetup(words("setup.no-option", given=quote(name), allowed=one_of(names)))
    values: dict[str, Value] = {}
    for option in options:
        choices, value = option.choices_given(values), given.get(option.name)
        found = choices.default if value is None else option.resolve(value, choices)
        if found is None:
            raise InvalidSetup(_why_not(option, value, values), option=option.name)
        values[option.name] = found
    return values


def settle_form(options: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Settle a form's values. A choice that an earlier one rules out goes back to the usual.

    Too many players become as many as there is room for.
    """
    values: dict[str, Value] = {}
    for option in options:
        choices = option.choices_given(values)
        value = chosen.get(option.name)
        if option.name == "players" and type(value) is int:
            value = min(value, int(choices.values[-1]))
        found = option.resolve(value, choices)
        values[option.name] = choices.usual if found is None else found
    return values


def most_players(options: Sequence[Option], chosen: Mapping[str, object]) -> int:
    return int(_players(options).choices_given(settle_form(options, chosen)).values[-1])


def roomier(options: Sequence[Option], chosen: Mapping[str, object]) -> tuple[Option, Value] | None:
    """Find one change of an option that makes room for more players, such as a larger set."""
    values, room = settle_form(options, chosen), most_players(options, chosen)
    changes = (
        (option, value)
        for option in options
        if option.name in _players(options).depends_on
        for value in option.choices_given(values).values
        if most_players(options, {**chosen, option.name: value}) > room
    )
    return next(changes, None)


def _players(options: Sequence[Option]) -> Option:
    return next(option for option in options if option.name == "players")


def unusual(options: Sequence[Option], values: GameOptions) -> dict[str, Value]:
    """Return the values that differ from their defaults, leaving out required options."""
    return {
        option.name: values[option.name]
        for option in options
        if option.choices_given(values).default not in (None, values[option.name])
    }


def _why_not(option: Option, value: object, earlier: GameOptions) -> Text:
    name, values = option.name, option.choices_given(earlier).values
    allowed = one_of(map(spelled, values))
    if isinstance(values, range):
        allowed = words("setup.range", least=values[0], most=values[-1])
    if value is None:
        return words("setup.missing", name=name, allowed=allowed)
    if not option.depends_on:
        return words("setup.value", name=name, allowed=allowed, given=quote(value))
    others = all_of(f"{other}={earlier[other]}" for other in option.depends_on)
    return words("setup.value-with", name=name, allowed=allowed, others=others, given=quote(value))
