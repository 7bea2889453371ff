"""A screen is a short tree of these nodes. `site/app/nodes.js` makes real HTML controls of them."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NotRequired, TypeAlias, TypedDict, TypeGuard, Unpack, cast

from ..core.messages import Words
from ..core.options import Value
from .actions import Action, Topic
from .scene import Layer
from .slots import Condition, Path, Slot
from .text import Text

BlockType = Literal[
    "screen",
    "header",
    "footer",
    "group",
    "list",
    "item",
    "field",  # a label around its control
    "title",
    "heading",
    "subheading",
    "paragraph",
    "phrase",
    "strong",
    "name",  # a player's, which may run right to left
    "preformatted",
]


class Traits(TypedDict, total=False):
    """What any node may have."""

    id: str
    kind: str  # class names for the style sheet
    label: Words  # spoken
    tip: Words  # shown on hovering
    role: Literal["group", "img", "status", "alert"]
    when: list[Condition]  # it is left out unless all of them hold
    data: dict[str, str]  # for the page's contract, and for tests
    is_current: bool
    is_decoration: bool  # a screen reader skips it
    is_region: bool  # its children are put there by the board, or come as a panel
    scrolls: bool  # so the keyboard must be able to reach it
    takes_focus: bool


class Block(Traits):
    type: BlockType
    children: list["Node"]


class Picture(Traits):
    type: Literal["picture"]
    layers: list[Layer]
    size: tuple[float, float]


class Icon(Traits):
    type: Literal["icon"]
    name: str


class Button(Traits):
    type: Literal["button"]
    children: list["Node"]
    action: Action
    enabled_when: NotRequired[list[Condition]]
    pressed_when: NotRequired[list[Condition]]


class Link(Traits):
    type: Literal["link"]
    children: list["Node"]
    address: str
    is_download: bool


class Alternative(TypedDict):
    value: Value
    label: Text
    also: NotRequired[list[tuple[Path, Value | None]]]  # other settings that choosing it changes


class Choice(Traits):
    """It shows the setting, if that is one of its alternatives, and otherwise `usual`."""

    type: Literal["choice"]
    path: Path
    alternatives: list[Alternative]
    usual: Value
    is_settled: NotRequired[bool]  # show `usual`, whatever the setting is


class TextField(Traits):
    type: Literal["text-field"]
    path: Path
    placeholder: Words
    max_length: int


class TextBox(Traits):
    type: Literal["text-box"]
    rows: int
    fixed_text: NotRequired[str]  # to be copied, not edited


class FilePicker(Traits):
    type: Literal["file-picker"]
    action: Action


class Slider(Traits):
    type: Literal["slider"]
    value: int
    most: int
    action: Action


class Progress(Traits):
    type: Literal["progress"]
    path: Path


class Grid(Traits):
    """The first row and the first column are headings."""

    type: Literal["table"]
    columns: list[Words]
    rows: list[list[Words]]
    caption: Words


class Preview(Traits):
    type: Literal["preview"]
    address: str


class Records(Traits):
    """Its children for each stored game that fits, newest first."""

    type: Literal["records"]
    where: list[Condition]
    most: int | None
    children: list["Node"]
    otherwise: list["Node"]


class First(Traits):
    """Only the first of its children that is not left out."""

    type: Literal["first"]
    children: list["Element"]


Element: TypeAlias = (
    Block
    | Picture
    | Icon
    | Button
    | Link
    | Choice
    | TextField
    | TextBox
    | FilePicker
    | Slider
    | Progress
    | Grid
    | Preview
    | Records
    | First
)
Node: TypeAlias = Element | Text
Child = Element | Words | Slot


class Dialog(TypedDict):
    id: str
    title: Words
    children: list[Node]
    settled_by: NotRequired[Topic]  # Python describes it anew once it is up, and after each choice


def nodes(children: Sequence[Child]) -> list[Node]:
    return [Text(each) if _is_text(each) else cast(Element, each) for each in children]


def _is_text(child: Child) -> TypeGuard[Words | Slot]:
    return not isinstance(child, dict) or "type" not in child


def block(block_type: BlockType, *children: Child, **traits: Unpack[Traits]) -> Block:
    return {"type": block_type, "children": nodes(children), **traits}


group = partial(block, "group")
paragraph = partial(block, "paragraph")
phrase = partial(block, "phrase")


def region(name: str, of: BlockType = "group", **traits: Unpack[Traits]) -> Block:
    return {"type": of, "children": [], "id": name, "is_region": True, **traits}


def field(label: Words, control: Element, kind: str = "field") -> Block:
    return block("field", phrase(label), control, kind=kind)


def picture(
    layers: list[Layer], size: tuple[float, float] = (100, 100), **traits: Unpack[Traits]
) -> Picture:
    return {"type": "picture", "layers": layers, "size": size, **traits}


def icon(name: str, **traits: Unpack[Traits]) -> Icon:
    return {"type": "icon", "name": name, **traits}


def button(action: Action, *children: Child, **traits: Unpack[Traits]) -> Button:
    return cast(Button, {"type": "button", "action": action, "children": nodes(children), **traits})


def tool(action: Action, icon_name: str, name: Words, **traits: Unpack[Traits]) -> Button:
    """A button that shows only its icon."""
    usual = button(action, icon(icon_name), kind="tool", label=name, tip=name)
    return {**usual, **traits}


def choice(
    path: Path, labels: Sequence[tuple[Value, Words | Slot]], usual: Value, **traits: Unpack[Traits]
) -> Choice:
    listed: list[Alternative] = [{"value": value, "label": Text(label)} for value, label in labels]
    node = {"type": "choice", "path": path, "alternatives": listed, "usual": usual, **traits}
    return cast(Choice, node)


def first(*children: Element, **traits: Unpack[Traits]) -> First:
    return {"type": "first", "children": list(children), **traits}


def records(
    where: list[Condition], each: Element, *otherwise: Element, most: int | None = None
) -> Records:
    children: list[Node] = [each]
    return {
        "type": "records",
        "where": where,
        "most": most,
        "children": children,
        "otherwise": list(otherwise),
    }
