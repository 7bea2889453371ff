"""What a control can do: send Python a command, or one of the few things that only the shim can.

`site/app/actions.js` carries them out. Most of the shim's own must happen during the gesture.
"""

from typing import Literal, NotRequired, TypedDict

from ..core.messages import Text
from .commands import Command, Opening, OpenText, ReadFile


class PlainAction(TypedDict):
    do: Literal[
        "begin",  # leave the poster, and start Python
        "menu",
        "retry",  # whatever the failure screen is about
        "close",
        "feed",  # the flock that the control stands in
        "print",  # the open dialog
        "open-window",  # in which the game goes on
    ]


class Go(TypedDict):
    """Leave the screen at once, and show progress until Python has opened the table."""

    do: Literal["go"]
    command: Opening


class Submit(TypedDict):
    """Send a command with the text of a field as its value."""

    do: Literal["submit"]
    field: str
    command: OpenText


class PickFile(TypedDict):
    do: Literal["pick-file"]
    command: ReadFile
    most_bytes: int


class Fit(TypedDict):
    """Point the camera at the whole table, or else at the play."""

    do: Literal["fit"]
    shows_all: bool


class Say(TypedDict):
    do: Literal["say"]
    text: Text


class DownloadText(TypedDict):
    do: Literal["download-text"]
    text: Text
    file_name: Text


class DownloadGame(TypedDict):
    """The shim takes the save from storage, so no screen has to hold a seed."""

    do: Literal["download-game"]
    id: NotRequired[str]  # without one, the game in hand
    file_name: Text


class DownloadPicture(TypedDict):
    do: Literal["download-picture"]
    id: str
    type: str  # image/png or image/svg+xml
    file_name: str


class BackUp(TypedDict):
    """Write all that is stored into a file, after these fields. This works with no Python."""

    do: Literal["back-up"]
    header: dict[str, str | int]


class Copy(TypedDict):
    do: Literal["copy"]
    field: str
    share_as: NotRequired[Literal["url", "text"]]  # the share sheet is tried first
    # One of these goes into the region named after the field, with `-status` added.
    copied: Text
    selected: Text


Gesture = (
    PlainAction
    | Go
    | Submit
    | PickFile
    | Fit
    | Say
    | DownloadText
    | DownloadGame
    | DownloadPicture
    | BackUp
    | Copy
)
Action = Command | Gesture


def go(command: Opening) -> Go:
    return {"do": "go", "command": command}
