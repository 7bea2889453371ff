"""The vocabulary of screens. A screen is a short tree of these, and becomes real HTML controls."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Unpack

from ..core.messages import Text, Translatable
from .actions import Action
from .commands import Command
from .elements import Element, Node, Traits, element
from .scene import Layer, art
from .text import MarkedText

# None and False leave a gap, so `is_over and button(…)` moves no neighbour when it appears.
Child = Element | MarkedText | Text | bool | None


def nodes(children: Sequence[Child]) -> list[Node]:
    return [_node(child) for child in children]


def _node(child: Child) -> Node:
    if child is None or isinstance(child, bool):
        return MarkedText("")
    return MarkedText(child) if isinstance(child, str | Translatable) else child


# Text, and things that hold others


def _block(tag: str, *children: Child, **traits: Unpack[Traits]) -> Element:
    node = element(tag, traits)
    node["children"] = nodes(children)
    return node


screen = partial(_block, "section")
header = partial(_block, "header")
footer = partial(_block, "footer")
group = partial(_block, "div")
listing = partial(_block, "ul")
item = partial(_block, "li")
title = partial(_block, "h1")
heading = partial(_block, "h2")
subheading = partial(_block, "h3")
paragraph = partial(_block, "p")
phrase = partial(_block, "span")
strong = partial(_block, "b")
preformatted = partial(_block, "pre")


def player_name(*children: Child, **traits: Unpack[Traits]) -> Element:
    """Text that holds a name, which may run right to left."""
    return untranslated(_block("bdi", *children, **traits))


def untranslated(node: Element) -> Element:
    """Mark a node so that a browser's own translation leaves it alone."""
    node["attributes"]["translate"] = "no"
    return node


def region(name: str, **traits: Unpack[Traits]) -> Element:
    """An element that the shim fills, as the board fills the hand."""
    return element("div", traits, {"id": name})


def table(columns: Sequence[Text], rows: Sequence[Sequence[Child]], caption: Text = "") -> Element:
    """The first cell of each row is its heading."""

    def head(text: Child, scope: str) -> Element:
        return {"tag": "th", "attributes": {"scope": scope}, "children": nodes([text])}

    lines = (
        _block("tr", head(name, "row"), *(_block("td", cell) for cell in cells))
        for name, *cells in rows
    )
    heads = _block("thead", _block("tr", *(head(column, "col") for column in columns)))
    return _block("table", caption and _block("caption", caption), heads, _block("tbody", *lines))


# Pictures


def picture(
    layers: list[Layer], size: tuple[float, float] = (100, 100), **traits: Unpack[Traits]
) -> Element:
    width, height = size
    box = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    node = element("svg", traits, {"class": "picture", "viewBox": box, "aria-hidden": "true"})
    node["layers"] = layers
    return node


def qr_code(text: str, label: Text) -> Element:
    canvas = element("canvas", {"role": "img", "label": label, "kind": "qr-code"})
    return {**canvas, "qr_code": text}


def icon(name: str) -> Element:
    return picture([art(f"icon-{name}")], (24, 24), kind="icon")


def progress(value: int | MarkedText, most: int, **traits: Unpack[Traits]) -> Element:
    return element("progress", traits, {"value": value, "max": most})


def preview(address: str, name: str, **traits: Unpack[Traits]) -> Element:
    """Another page, in a frame."""
    return element("iframe", traits, {"name": name, "src": address})


# Controls


def button(action: Action, *children: Child, **traits: Unpack[Traits]) -> Element:
    return {**_block("button", *children, **traits), "action": action}


def tool(action: Action, icon_name: str, name: Text, **traits: Unpack[Traits]) -> Element:
    """A button that shows only its icon."""
    usual: Traits = {"kind": "tool", "label": name, "tip": name}
    return button(action, icon(icon_name), **(usual | traits))


def disabled(control: Element) -> Element:
    """Grey a control, and leave it able to keep the keyboard's focus."""
    greyed: Element = {**control, "attributes": {**control["attributes"], "aria-disabled": "true"}}
    del greyed["action"]
    return greyed


def link(address: Text, text: Text, is_download: bool = False) -> Element:
    node = element("a", {}, {"href": address, "download": is_download})
    return {**node, "children": nodes([text])}


def field(label: Text, control: Element, kind: str = "field") -> Element:
    return _block("label", phrase(label), control, kind=kind)


def choice(
    command: Command, labels: Mapping[str, Text], chosen: str, **traits: Unpack[Traits]
) -> Element:
    """A list with a label for each value. The one that is picked becomes the command's value."""
    options: list[Node] = [
        {"tag": "option", "attributes": {"value": value}, "children": nodes([label])}
        for value, label in labels.items()
    ]
    return {**element("select", traits), "children": options, "value": chosen, "action": command}


def text_field(
    command: Command, text: str, placeholder: Text, most: int, **traits: Unpack[Traits]
) -> Element:
    """Each change sends the command, with the whole text as its value."""
    node = element("input", traits, {"placeholder": placeholder, "maxlength": most})
    node["attributes"] |= {"dir": "auto", "autocomplete": "off"}
    return {**node, "value": text, "action": command}


def number_field(
    command: Command, text: str, placeholder: Text, **traits: Unpack[Traits]
) -> Element:
    # There is room for too many digits, so a wrong number is refused and never cut to a right one.
    node = text_field(command, text, placeholder, 9, **traits)
    node["attributes"]["inputmode"] = "numeric"
    return node


def text_box(name: str, rows: int, fixed_text: Child = "") -> Element:
    """A box of several lines. One with a fixed text is to be copied from, and not edited."""
    node = element("textarea", {"id": name}, {"rows": rows, "readonly": bool(fixed_text)})
    return {**node, "children": nodes([fixed_text])}


def file_picker(name: str, action: Action) -> Element:
    return {**element("input", {"id": name}, {"type": "file"}), "action": action}


def slider(command: Command, value: int, most: int, **traits: Unpack[Traits]) -> Element:
    node = element("input", traits, {"type": "range", "min": 0, "max": most})
    return {**node, "value": str(value), "action": command}
