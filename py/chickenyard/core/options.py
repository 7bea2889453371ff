"""A game declares its options once. Validation, the form and the address all read that."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .errors import InvalidSetup, quote
from .words import listed

Value = int | str | bool
Settings = Mapping[str, Value]


class Choices(NamedTuple):
    values: Sequence[Value]
    default: Value | None  # None: the option is required


class Option(NamedTuple):
    name: str
    label: str
    choices: Callable[..., Choices]  # called with the values of `depends_on`
    depends_on: tuple[str, ...] = ()  # options that are declared before this one
    value_labels: Mapping[Value, str] = {}
    names_a_seat: bool = False

    def choices_given(self, settings: Settings) -> Choices:
        return self.choices(*(settings[name] for name in self.depends_on))


class Preset(NamedTuple):
    name: str
    label: str
    settings: Settings


def spelled(value: Value) -> str:
    """A value as an address or a save writes it."""
    return str(value).lower()


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the one given, checked, or else its default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise InvalidSetup(f"There is no option {quote(name)}. Try {listed(names, 'or')}.")
    settings: dict[str, Value] = {}
    for option in options:
        settings[option.name] = _settle_one(option, given.get(option.name), settings)
    return settings


def _settle_one(option: Option, value: object, earlier: Settings) -> Value:
    values, default = option.choices_given(earlier)
    if value is None and default is not None:
        return default
    for allowed in values:
        # To Python, True and 1.0 both equal 1.
        if type(value) is type(allowed) and value == allowed:
            return allowed
    if isinstance(values, range):
        wanted = f"from {values[0]} to {values[-1]}"
    else:
        wanted = listed(map(spelled, values), "or")
    if value is None:
        raise InvalidSetup(f"Say how many {option.name}: {wanted}.")
    context = [f"{name}={earlier[name]}" for name in option.depends_on]
    condition = f" with {listed(context)}" if context else ""
    raise InvalidSetup(f"{option.name} must be {wanted}{condition}, not {quote(value)}.")
