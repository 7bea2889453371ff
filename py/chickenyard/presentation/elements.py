"""The form in which a screen crosses the seam, and how a node's traits become attributes.

Only this file and `screen.py` know HTML's names. `site/app/nodes.js` makes the real elements.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

from ..core.messages import Text
from ..core.options import Value
from .actions import Action
from .commands import Topic
from .scene import Layer
from .text import MarkedText

Attributes = dict[str, Text | MarkedText | int | bool]


class Traits(TypedDict, total=False):
    """What any node may have."""

    id: str
    kind: str  # class names for the style sheet
    label: Text  # spoken
    tip: Text  # shown on hovering
    role: Literal["group", "img", "status", "alert"]
    key: str  # of the keyboard, which presses it
    data: Mapping[str, str | MarkedText]  # for the page's contract, and for tests
    # While a move is being shown, an offer is hidden and a tool is greyed.
    needs_turn: Literal["offer", "tool"]
    is_current: bool
    is_pressed: bool
    is_guarded: bool  # it ignores a finger that was there just before it appeared, as offers do
    is_decoration: bool  # a screen reader skips it
    scrolls: bool  # so the keyboard must be able to reach it
    takes_focus: bool


class Element(TypedDict):
    """An element with neither `children` nor `layers` keeps what it holds on the page."""

    tag: str
    attributes: Attributes
    children: NotRequired[list["Node"]]
    layers: NotRequired[list[Layer]]
    qr_code: NotRequired[str]  # for a canvas
    action: NotRequired[Action]
    on_enter: NotRequired[Action]  # for a text field
    value: NotRequired[str]  # of a control
    when: NotRequired[dict[str, Value]]  # see `templates.py`


Node: TypeAlias = Element | MarkedText


class Dialog(TypedDict):
    id: str
    title: Text
    children: list[Node]
    back: NotRequired[Action]  # closing it leads to the dialog that it was opened from
    topic: NotRequired[Topic]  # the shim sends this back, to have the dialog made anew
    is_partial: NotRequired[bool]  # Python is at work on it, so the shim asks again at once


_NAMES = {
    "id": "id",
    "kind": "class",
    "label": "aria-label",
    "tip": "title",
    "role": "role",
    "key": "aria-keyshortcuts",
    "needs_turn": "data-needs-turn",
}
_FLAGS: dict[str, Attributes] = {
    "is_current": {"aria-current": "true"},
    "is_guarded": {"data-guarded": True},
    "is_decoration": {"aria-hidden": "true"},
    "scrolls": {"tabindex": 0},
    "takes_focus": {"data-focus": True},
}


def element(tag: str, traits: Traits, attributes: Attributes | None = None) -> Element:
    node: Element = {"tag": tag, "attributes": dict(attributes or {})}
    for trait, value in traits.items():
        if trait in _NAMES:
            node["attributes"][_NAMES[trait]] = cast(Text, value)
        elif trait in _FLAGS and value:
            node["attributes"] |= _FLAGS[trait]
    for name, text in traits.get("data", {}).items():
        node["attributes"][f"data-{name}"] = text
    if "is_pressed" in traits:
        node["attributes"]["aria-pressed"] = "true" if traits["is_pressed"] else "false"
    return node
