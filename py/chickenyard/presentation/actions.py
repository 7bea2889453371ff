"""What a control can do. The shim carries it out, in `site/app/actions.js`."""

from typing import Literal, NotRequired, TypedDict

from ..core.options import Value
from .slots import Condition, Path

Change = tuple[Path, Value | None]
Deal = Literal["new", "same"]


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


class File(TypedDict):
    save: str  # its text
    file_name: str


class SaveFile(TypedDict):
    do: Literal["download"]
    file: NotRequired[File]  # or else the stored game beside the button, or the one in hand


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


class Start(TypedDict):
    """A new game of a card."""

    do: Literal["start"]
    card: str
    rival: list[Condition]  # the latest stored game of which these hold is in the way
    asks_if: list[Condition]  # of that game
    question: str  # the dialog that asks
    is_confirmed: NotRequired[bool]  # the stored game beside the button is thrown away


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
    daily: str  # in place of all that: a game, for its deal of the day


class Open(TypedDict):
    """Another table, made from the one in hand."""

    do: Literal["open"]
    source: Variation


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
    | Start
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
