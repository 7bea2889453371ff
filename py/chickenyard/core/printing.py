"""How a game or a view finds its text and its picture, which the rules may not import."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Printer(NamedTuple):
    text: Callable[[Any], str]
    svg: Callable[[Any], str]


# Registering a game adds its printer here, under its view's class.
PRINTERS: dict[type, Printer] = {}


def as_text(view: object) -> str:
    printer = PRINTERS.get(type(view))
    return printer.text(view) if printer else repr(view)


def as_svg(view: object) -> str | None:
    """Return a view's picture for a notebook, or None if its game has none."""
    printer = PRINTERS.get(type(view))
    return printer.svg(view) if printer else None
