"""What a control can do. The shim carries it out, in `site/app/actions.js`."""

from typing import Literal, NotRequired, TypedDict

from .slots import Path


class Topic(TypedDict):
    """A dialog that Python describes when it is asked."""

    name: Literal["setup", "setup-embed", "more", "lessons", "scores", "link", "embed"]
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
        "play-again",
        "same-deal",
        "undo",
        "hint",
        "fit",
        "sort",
        "seek",  # a slider's move of a replay
    ]


class Show(TypedDict):
    """One of the dialogs that the build made."""

    do: Literal["show"]
    dialog: str


class Describe(TypedDict):
    do: Literal["describe"]
    topic: Topic


class Start(TypedDict):
    do: Literal["start"]
    card: str
    draft: str
    replaces: bool  # the stored game beside the button


class Replay(TypedDict):
    do: Literal["replay"]
    moves: int | None  # None ends the replay


class Toggle(TypedDict):
    do: Literal["toggle"]
    path: Path


class Change(TypedDict):
    """What a field does."""

    do: Literal["change"]
    changes: list[tuple[Path, object]]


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


Action = Plain | Show | Describe | Start | Replay | Toggle | Change | Copy | Import | OpenWindow


def show(dialog: str) -> Show:
    return {"do": "show", "dialog": dialog}


def describe(topic: Topic) -> Describe:
    return {"do": "describe", "topic": topic}
