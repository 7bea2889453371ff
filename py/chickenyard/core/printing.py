"""How a game or a view finds its text and its picture, which the rules may not import."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Printer(NamedTuple):
    text: Callable[[Any], str]
    svg: Callable[[Any], str]


PRINTERS: dict[type, Printer] = {}  # by the view's class. Registering a game fills it


def as_text(view: object) -> str:
    printer = PRINTERS.get(type(view))
    return printer.text(view) if printer else repr(view)


def as_svg(view: object) -> str | None:
    """To a notebook, None means that there is no picture."""
    printer = PRINTERS.get(type(view))
    return printer.svg(view) if printer else None
