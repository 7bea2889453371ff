"""How a screen refers to what only the shim knows, such as settings and stored games.

With these a screen can be made once, by the build, and still be right before Python has started.
"""

from typing import Literal, NotRequired, TypedDict

from ..core.messages import Text
from ..core.options import Value

Path = tuple[Text | int, ...]
State = Literal["loading", "menu", "your-move", "busy", "over", "error"]


class Facts(TypedDict):
    """What the shim knows of the page that it runs in."""

    state: State
    moves: int
    language: str  # the code of the one in use
    today: str  # 2026-12-26, by the device's clock and time zone
    address: str  # without parameters
    query: str  # those that are ours, or slips for ours, as repaired. Each starts with &
    place: str | None  # of an embed: it tells this frame from any other
    base_url: str  # the public address that the build was given, if any
    is_embed: bool
    is_framed: bool
    is_sandboxed: bool
    is_single_file: bool
    is_online: bool
    is_offline_ready: bool
    is_unsaved: bool  # the last move could not be stored
    is_python_ready: bool
    download: Literal["waiting", "running", "done"]
    received_mb: float
    total_mb: float
    failure: str
    can_retry: bool
    can_export: bool
    can_share: bool  # the device has a share sheet


FIRST_FACTS: Facts = {
    "state": "loading",
    "moves": 0,
    "language": "",
    "today": "",
    "address": "",
    "query": "",
    "place": None,
    "base_url": "",
    "is_embed": False,
    "is_framed": False,
    "is_sandboxed": False,
    "is_single_file": False,
    "is_online": True,
    "is_offline_ready": False,
    "is_unsaved": False,
    "is_python_ready": False,
    "download": "waiting",
    "received_mb": 0,
    "total_mb": 0,
    "failure": "",
    "can_retry": False,
    "can_export": False,
    "can_share": False,
}


class Slot(TypedDict):
    """A value to be filled into a sentence."""

    path: Path
    labels: NotRequired[dict[str, Text]]  # what to say for each value, in place of the value
    fallback: NotRequired[Text]  # for no value, or one with no label
    plus: NotRequired[list[Path]]  # numbers to add to the value; none counts as 0
    pattern: NotRequired[str]  # in place of the value, what this finds in its first group
    is_date: NotRequired[bool]
    is_decimal: NotRequired[bool]


class Condition(TypedDict):
    path: Path
    values: list[Value | None]  # it holds if the value is one of these; None is for no value
    same_as: NotRequired[Path]  # in place of the values
    pattern: NotRequired[str]  # likewise; it must be found in the value


def fact(name: str) -> Path:
    assert name in FIRST_FACTS, name
    return ("facts", name)


def setting(name: str, *within: str | int) -> Path:
    """Something that the player chose, and the shim remembers."""
    return ("settings", name, *within)


def parameter(name: str) -> Path:
    """One of the address's."""
    return ("address", name)


def unpacked(name: str, *within: str) -> Path:
    """What an embed's fragment holds under that name. It is False if it is damaged."""
    return ("unpacked", name, *within)


def record(field: str, *within: Text) -> Path:
    """Of the stored game that a `records` node is showing."""
    return ("record", field, *within)


def shown(field: str, *within: str) -> Path:
    """Of the `Display` of the game in hand."""
    return ("display", field, *within)


def note(name: str) -> Path:
    """An outcome or a passing choice. It is kept until a dialog closes or a move is made."""
    return ("notes", name)


def equals(path: Path, *values: Value | None) -> Condition:
    return {"path": path, "values": list(values)}


def same(path: Path, other: Path) -> Condition:
    return {"path": path, "values": [], "same_as": other}


def matches(path: Path, pattern: str) -> Condition:
    return {"path": path, "values": [], "pattern": pattern}
