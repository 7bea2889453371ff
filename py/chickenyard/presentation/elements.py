"""The form in which a screen crosses the seam, and how a node's traits become attributes.

Only this file and `screen.py` know HTML's names. `site/app/nodes.js` makes the real elements.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

from ..core.messages import Text
from .actions import Action, Topic
from .scene import Layer
from .slots import Condition, Path, Slot
from .text import MarkedText

Attributes = dict[str, Text | MarkedText | int | bool]  # a `MarkedText` may hold slots


class Traits(TypedDict, total=False):
    """What any node may have."""

    id: str
    kind: str  # class names for the style sheet
    label: Text | MarkedText  # spoken
    tip: Text  # shown on hovering
    role: Literal["group", "img", "status", "alert"]
    when: list[Condition]  # it is left out unless all of them hold
    key: str  # of the keyboard, which presses it
    data: dict[str, str]  # for the page's contract, and for tests
    is_current: bool
    is_pressed: bool
    is_decoration: bool  # a screen reader skips it
    scrolls: bool  # so the keyboard must be able to reach it
    takes_focus: bool


class Conditional(TypedDict):
    when: NotRequired[list[Condition]]


class Tagged(Conditional):
    tag: str
    attributes: Attributes
    children: NotRequired[list["Node"]]  # a region has none, and keeps what the board puts in it
    layers: NotRequired[list[Layer]]
    layers_at: NotRequired[Path]
    qr_code: NotRequired[str]  # for a canvas
    action: NotRequired[Action]
    value: NotRequired[str | Slot]  # of a control


class First(Conditional):
    """Only the first of these that is not left out."""

    first: list["Element"]


class Records(Conditional):
    """`each` for every stored game that fits, the latest first."""

    where: list[Condition]
    span: tuple[int, int] | None  # which of those, as for a slice
    each: "Element"
    otherwise: list["Element"]


class Insert(Conditional):
    """Nodes that the shim holds, such as one of the panels of the game in hand."""

    nodes_at: Path


Element: TypeAlias = Tagged | First | Records | Insert
Node: TypeAlias = Element | MarkedText


class Dialog(TypedDict):
    id: str
    title: Text
    children: list[Node]
    settled_by: NotRequired[Topic]  # Python describes it anew once it is up, and after each choice
    back: NotRequired[Action]  # closing it leads to the dialog that it was opened from
    is_partial: NotRequired[bool]  # Python is at work on it, so it is settled again at once


_NAMES = {
    "id": "id",
    "kind": "class",
    "label": "aria-label",
    "tip": "title",
    "role": "role",
    "key": "aria-keyshortcuts",
}
_FLAGS: dict[str, Attributes] = {
    "is_current": {"aria-current": "true"},
    "is_decoration": {"aria-hidden": "true"},
    "scrolls": {"tabindex": 0},
    "takes_focus": {"data-focus": True},
}


def tagged(tag: str, traits: Traits, attributes: Attributes | None = None) -> Tagged:
    node: Tagged = {"tag": tag, "attributes": dict(attributes or {})}
    for trait, value in traits.items():
        if trait in _NAMES:
            node["attributes"][_NAMES[trait]] = cast(Text, value)
        elif trait in _FLAGS and value:
            node["attributes"] |= _FLAGS[trait]
    for name, text in traits.get("data", {}).items():
        node["attributes"][f"data-{name}"] = text
    if "is_pressed" in traits:
        node["attributes"]["aria-pressed"] = "true" if traits["is_pressed"] else "false"
    if "when" in traits:
        node["when"] = traits["when"]
    return node
