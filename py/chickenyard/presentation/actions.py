"""What a control can do. The shim carries it out, in `site/app/actions.js`."""

from typing import Literal, NotRequired, TypedDict

from ..core.options import Value
from .slots import Condition, Path

Change = tuple[Path, Value | None]
Deal = Literal["new", "same"]


class Topic(TypedDict):
    """A dialog that Python describes when it is asked."""

    name: Literal["setup", "setup-embed", "more", "lessons", "log", "link", "embed"]
    card: NotRequired[str]
    draft: NotRequired[str]  # the setting that holds the card's form


class Plain(TypedDict):
    do: Literal[
        "begin",  # leave the poster, and start Python
        "menu",
        "retry",
        "close",
        "resume",  # the stored game beside the button
        "download",  # that game, or else the one in hand
        "undo",
        "hint",
        "show-all",
        "follow",
        "sort",
    ]


class Show(TypedDict):
    """One of the dialogs that the build made."""

    do: Literal["show"]
    dialog: str


class Describe(TypedDict):
    do: Literal["describe"]
    topic: Topic


class Start(TypedDict):
    """A button that stands beside a stored game replaces that game."""

    do: Literal["start"]
    card: str
    draft: str
    unless: list[Condition]  # a stored game is in the way, if these hold of it
    otherwise: str  # the dialog that then asks first


class Act(TypedDict):
    """Take one of the table's offers."""

    do: Literal["act"]
    action: str


class Again(TypedDict):
    do: Literal["again"]
    deal: Deal


class Replay(TypedDict):
    do: Literal["replay"]
    to: NotRequired[int | Literal["value"] | None]  # a move, a slider's value, or None to end it
    by: NotRequired[int]


class Choose(TypedDict):
    """Change settings, as the chosen alternative says. A button has just one."""

    do: Literal["choose"]
    outcomes: list[list[Change]]


class Type(TypedDict):
    """Put what has been typed into a setting."""

    do: Literal["type"]
    path: Path


class Copy(TypedDict):
    """The outcome, `copied` or `selected`, becomes a note of the field's name."""

    do: Literal["copy"]
    field: str


class Import(TypedDict):
    """Open the save or link in a field. A refusal becomes the note `problem`."""

    do: Literal["import"]
    field: str


class OpenWindow(TypedDict):
    do: Literal["open-window"]
    address: str
    otherwise: Topic  # where new windows are forbidden


Action = (
    Plain
    | Show
    | Describe
    | Start
    | Replay
    | Act
    | Again
    | Choose
    | Type
    | Copy
    | Import
    | OpenWindow
)


def show(dialog: str) -> Show:
    return {"do": "show", "dialog": dialog}


def describe(topic: Topic) -> Describe:
    return {"do": "describe", "topic": topic}
