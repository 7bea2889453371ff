"""A game declares its options once. Validation, the form and the address all read that."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from .errors import InvalidSetup
from .messages import Text
from .words import all_of, one_of, quote, words

Value = int | str | bool
GameOptions = Mapping[str, Value]
Group = Literal["starting", "drawing", "scoring", "ending"]  # of the form's questions

_NUMBER = re.compile(r"-?[0-9]{1,30}")


class Choices(NamedTuple):
    values: Sequence[Value]
    default: Value | None  # None: the option is required

    @property
    def usual(self) -> Value:
        """What a form shows until somebody chooses."""
        return self.values[0] if self.default is None else self.default

    def find(self, value: object) -> Value | None:
        # To Python, True and 1.0 both equal 1.
        equals = (each for each in self.values if type(each) is type(value) and each == value)
        return next(equals, None)


class Option(NamedTuple):
    name: str
    label: Text
    choices: Callable[..., Choices]  # called with the values of `depends_on`
    depends_on: tuple[str, ...] = ()  # earlier options, and all that those depend on
    value_labels: Mapping[Value, Text] = {}
    names_a_seat: bool = False
    group: Group = "starting"
    explanation: Text = ""  # one line, under the question
    shorthands: Mapping[str, Callable[[Choices], Value]] = {}  # names that stand for a value

    def choices_given(self, values: GameOptions) -> Choices:
        return self.choices(*(values[name] for name in self.depends_on))

    def resolve(self, value: object, choices: Choices) -> Value | None:
        """The choice that a value or a shorthand stands for, if any."""
        if isinstance(value, str) and value in self.shorthands:
            return self.shorthands[value](choices)
        return choices.find(value)

    @property
    def is_house_rule(self) -> bool:
        """The others are about who plays."""
        return self.name != "players" and not self.names_a_seat


class Preset(NamedTuple):
    name: str
    label: Text
    settings: GameOptions


def spelled(value: Value) -> str:
    """A value as an address or a save writes it."""
    return str(value).lower()


def unspelled(text: str) -> Value:
    if _NUMBER.fullmatch(text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text.lower())


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the one given, checked, or else its default."""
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
    """Like `settle`, but a choice that an earlier one has ruled out goes back to the usual.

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


def unusual(options: Sequence[Option], values: GameOptions) -> dict[str, Value]:
    """Just the values that differ from their defaults. Required ones are left out."""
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
