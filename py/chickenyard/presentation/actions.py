"""What a control can do. The shim carries it out, in `site/app/actions.js`."""

from typing import Literal, NotRequired, TypedDict

from ..core.messages import Text
from ..core.options import Value
from .slots import Path

Change = tuple[Path, Value | None]
Deal = Literal["new", "same"]
Subject = Literal["position", "puzzle", "deal", "new"]  # of a link or an embed


class Topic(TypedDict):
    """A dialog that Python describes when it is asked."""

    name: Literal[
        "setup",
        "setup-embed",
        "setup-rules",
        "rules-link",
        "more",
        "lessons",
        "rules",
        "log",
        "link",
        "embed",
        "review",
        "daily",
        "record",
    ]
    card: NotRequired[str]
    seat: NotRequired[int]
    subject: NotRequired[Subject]
    moves: NotRequired[int]  # of a position other than the one on the screen


class Plain(TypedDict):
    do: Literal[
        "begin",  # leave the poster, and start Python
        "menu",
        "retry",
        "close",
        "print",  # the open dialog
        "resume",  # the stored game beside the button
        "remove",  # that game
        "restore",
        "undo",
        "hint",
        "sort",
    ]


class TextFile(TypedDict):
    save: Text  # its text
    file_name: str


class SaveFile(TypedDict):
    do: Literal["download"]
    file: NotRequired[TextFile]  # or else the stored game beside the button, or the one in hand


class Fit(TypedDict):
    """Point the camera at the whole table, or else at the play."""

    do: Literal["fit"]
    shows_all: bool


class Show(TypedDict):
    """One of the dialogs that the build made."""

    do: Literal["show"]
    dialog: str


class Describe(TypedDict):
    do: Literal["describe"]
    topic: Topic


class SavePicture(TypedDict):
    do: Literal["save-picture"]
    id: str
    type: str  # image/png or image/svg+xml
    file_name: str


class Act(TypedDict):
    """Take one of the table's offers. The notes go to Python with it."""

    do: Literal["act"]
    action: str
    notes: NotRequired[dict[str, Value]]  # those that stand afterwards


class Variation(TypedDict, total=False):
    again: Deal  # its players start afresh
    text: str  # another position of it, as a save
    is_exact: bool  # even if the device has gone beyond that
    trial_of: str  # the real game's save, if this position is only tried and never stored
    start: str  # in place of all that: a card, for a new game by its form
    daily: str  # or a game, for its deal of the day


class Open(TypedDict):
    """A new table, or another made from the one in hand."""

    do: Literal["open"]
    source: Variation
    discards: NotRequired[bool]  # the stored game beside the button


class Replay(TypedDict):
    do: Literal["replay"]
    to: NotRequired[int | Literal["value"] | None]  # a move, a slider's value, or None to end it
    by: NotRequired[int]


class Choose(TypedDict):
    """Change settings or notes, as the chosen alternative says. A button has just one."""

    do: Literal["choose"]
    outcomes: list[list[Change]]


class Type(TypedDict):
    """Put what has been typed into a setting or a note."""

    do: Literal["type"]
    path: Path
    also: list[Change]


class Copy(TypedDict):
    """The outcome, `copied` or `selected`, becomes a note."""

    do: Literal["copy"]
    field: str
    part: NotRequired[Literal["url", "text"]]  # the share sheet gets it as this, and goes first
    outcome: Path


class Import(TypedDict):
    """Open the save or link in a field. A refusal becomes a note."""

    do: Literal["import"]
    field: str
    outcome: Path


class OpenWindow(TypedDict):
    do: Literal["open-window"]
    address: str
    otherwise: Topic  # where new windows are forbidden


Action = (
    Plain
    | SaveFile
    | Fit
    | Show
    | Describe
    | SavePicture
    | Replay
    | Act
    | Open
    | Choose
    | Type
    | Copy
    | Import
    | OpenWindow
)


def show(dialog: str) -> Show:
    return {"do": "show", "dialog": dialog}


def again(deal: Deal) -> Open:
    return {"do": "open", "source": {"again": deal}}


def change(*changes: Change) -> Choose:
    return {"do": "choose", "outcomes": [list(changes)]}


def describe(topic: Topic) -> Describe:
    return {"do": "describe", "topic": topic}
