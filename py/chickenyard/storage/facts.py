"""What the shim knows of the page that it runs in. Every request brings these along."""

from typing import Literal, TypedDict

from ..core.options import Value

RelayState = Literal[
    "connecting",
    "sending",
    "delivered",
    "unreachable",  # no relay answers
    "clock",  # those that answer refuse the message's time
    "busy",  # they limit how often they take one
    "refused",  # for any other reason
]


class RelayReport(TypedDict):
    """How the relay code is getting on with a shared table's message."""

    state: RelayState
    message: str
    sealed: str  # the same message, ready for a link


class Facts(TypedDict):
    language: str  # the code of the one in use
    imposed: dict[str, Value]  # preferences that the address sets, until a person chooses
    today: str  # 2026-12-26, by the device's clock and time zone
    now: int  # in milliseconds since 1970
    address: str  # of the page, without parameters
    base_url: str  # the public address that the build was given, if any
    build: str  # it differs for each build of the site
    frame: str  # an embed's name, or else its position
    frame_position: str  # the page around it, as far as that is known, and which frame it is there
    cut_short: str  # a position whose move this tab began to show, and did not finish
    is_embed: bool
    is_framed: bool
    is_sandboxed: bool
    is_single_file: bool
    is_online: bool
    is_unsaved: bool  # the last write to storage failed
    is_storage_lasting: bool  # the browser has promised not to clear it by itself
    can_share: bool  # the device has a share sheet
    has_relays: bool  # the site was built with some
    reports: dict[str, RelayReport]  # by the table's id


NO_FACTS: Facts = {
    "language": "en",
    "imposed": {},
    "today": "",
    "now": 0,
    "address": "",
    "base_url": "",
    "build": "",
    "frame": "",
    "frame_position": "",
    "cut_short": "",
    "is_embed": False,
    "is_framed": False,
    "is_sandboxed": False,
    "is_single_file": False,
    "is_online": True,
    "is_unsaved": False,
    "is_storage_lasting": False,
    "can_share": False,
    "has_relays": False,
    "reports": {},
}
