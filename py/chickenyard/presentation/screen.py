"""The vocabulary of screens. A screen is a short tree of these, and becomes real HTML controls."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeGuard, Unpack, cast

from ..core.messages import Text
from ..core.options import Value, spelled
from .actions import Action, Change
from .elements import Element, First, Insert, Node, Records, Tagged, Traits, tagged
from .scene import Layer, art
from .slots import Condition, Path, Slot, shown
from .text import MarkedText

Child = Element | Text | Slot
Panels = dict[str, list[Element]]  # by the name of the `region` or `panel` that shows each
FORM = "form-content"  # the panel that stands in place of a board


def nodes(children: Sequence[Child]) -> list[Node]:
    return [MarkedText(each) if _is_text(each) else cast(Element, each) for each in children]


def _is_text(child: Child) -> TypeGuard[Text | Slot]:
    return not isinstance(child, dict) or "path" in child


# Text, and things that hold others


def _block(tag: str, *children: Child, **traits: Unpack[Traits]) -> Tagged:
    node = tagged(tag, traits)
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


def player_name(*children: Child, **traits: Unpack[Traits]) -> Tagged:
    """It may run right to left."""
    return untranslated(_block("bdi", *children, **traits))


def untranslated(node: Tagged) -> Tagged:
    """A browser's own translation leaves it alone."""
    node["attributes"]["translate"] = "no"
    return node


def region(name: str, is_list: bool = False, **traits: Unpack[Traits]) -> Tagged:
    """A place that the board fills, or a panel."""
    return tagged("ul" if is_list else "div", traits, {"id": name})


def table(columns: Sequence[Text], rows: Sequence[Sequence[Child]], caption: Text = "") -> Tagged:
    """The first cell of each row is its heading."""

    def head(text: Child, scope: str) -> Tagged:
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
) -> Tagged:
    width, height = size
    box = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    node = tagged("svg", traits, {"class": "picture", "viewBox": box, "aria-hidden": "true"})
    node["layers"] = layers
    return node


def stored_picture(path: Path, size: tuple[float, float]) -> Tagged:
    """The shim holds its layers."""
    return {**picture([], size), "layers_at": path}


def drawing(address: Text | Slot, kind: Text | Slot) -> Tagged:
    """A picture of one drawing, which the shim may have to choose. See `art_address`."""
    use = tagged("use", {}, {"href": MarkedText(address), "class": MarkedText(kind)})
    node = picture([])
    del node["layers"]
    return {**node, "children": [use]}


def art_address(name: str) -> str:
    return f"#art-{name}"


def qr_code(text: str, label: Text) -> Tagged:
    return {**tagged("canvas", {"role": "img", "label": label, "kind": "qr-code"}), "qr_code": text}


def icon(name: str) -> Tagged:
    return picture([art(f"icon-{name}")], (24, 24), kind="icon")


def progress(value: Path | int, most: Path | int, **traits: Unpack[Traits]) -> Tagged:
    def shown_as(number: Path | int) -> Slot | str:
        return {"path": number} if isinstance(number, tuple) else str(number)

    return {
        **tagged("progress", traits, {"max": MarkedText(shown_as(most))}),
        "value": shown_as(value),
    }


def preview(address: str, name: str, **traits: Unpack[Traits]) -> Tagged:
    """Another page, in a frame."""
    return tagged("iframe", traits, {"name": name, "src": address})


# Controls


def button(action: Action, *children: Child, **traits: Unpack[Traits]) -> Tagged:
    return {**_block("button", *children, **traits), "action": action}


def tool(action: Action, icon_name: str, name: Text, **traits: Unpack[Traits]) -> Tagged:
    """A button that shows only its icon."""
    usual: Traits = {"kind": "tool", "label": name, "tip": name}
    return button(action, icon(icon_name), **(usual | traits))


def disabled(control: Tagged) -> Tagged:
    """It is only greyed, so that it keeps the keyboard's focus."""
    greyed: Tagged = {**control, "attributes": {**control["attributes"], "aria-disabled": "true"}}
    del greyed["action"]
    return greyed


def link(address: Text, text: Text, is_download: bool = False) -> Tagged:
    node = tagged("a", {}, {"href": address, "download": is_download})
    return {**node, "children": [MarkedText(text)]}


def field(label: Text, control: Element, kind: str = "field") -> Tagged:
    return _block("label", phrase(label), control, kind=kind)


class Alternative(NamedTuple):
    value: Value
    label: Text | Slot
    also: Sequence[Change] = ()  # other settings that choosing it changes


def choice(
    path: Path,
    alternatives: Sequence[Alternative],
    usual: Value,
    is_settled: bool = False,
    **traits: Unpack[Traits],
) -> Tagged:
    """It shows `usual` if it is settled, or if the setting is none of the alternatives."""
    options: list[Node] = [
        {"tag": "option", "attributes": {"value": spelled(value)}, "children": [MarkedText(label)]}
        for value, label, _ in alternatives
    ]
    values: dict[str, Text] = {spelled(each.value): spelled(each.value) for each in alternatives}
    stored: Slot = {"path": path, "labels": values, "fallback": spelled(usual)}
    outcomes = [[(path, value), *also] for value, _, also in alternatives]
    return {
        **tagged("select", traits),
        "children": options,
        "value": spelled(usual) if is_settled else stored,
        "action": {"do": "choose", "outcomes": outcomes},
    }


def text_field(
    path: Path,
    placeholder: Text | Slot,
    most: int,
    also: Sequence[Change] = (),
    **traits: Unpack[Traits],
) -> Tagged:
    node = tagged("input", traits, {"placeholder": MarkedText(placeholder), "maxlength": most})
    node["attributes"] |= {"dir": "auto", "autocomplete": "off"}
    action: Action = {"do": "type", "path": path, "also": list(also)}
    return {**node, "value": {"path": path}, "action": action}


def number_field(
    path: Path, usual: int, most: int, also: Sequence[Change] = (), **traits: Unpack[Traits]
) -> Tagged:
    """The setting holds what was typed, as text."""
    node = text_field(path, str(usual), len(str(most)), also, **traits)
    node["attributes"]["inputmode"] = "numeric"
    return {**node, "value": {"path": path, "fallback": str(usual)}}


def text_box(name: str, rows: int, fixed_text: Text = "") -> Tagged:
    """With a fixed text it is to be copied from, and not edited."""
    node = tagged("textarea", {"id": name}, {"rows": rows, "readonly": bool(fixed_text)})
    return {**node, "children": [MarkedText(fixed_text)]}


def file_picker(name: str, action: Action) -> Tagged:
    return {**tagged("input", {"id": name}, {"type": "file"}), "action": action}


def slider(value: int, most: int, action: Action, **traits: Unpack[Traits]) -> Tagged:
    node = tagged("input", traits, {"type": "range", "min": 0, "max": most})
    return {**node, "value": str(value), "action": action}


# Choosing what to show, by what only the shim knows


def panel(name: str) -> Insert:
    """Unlike a region's, its nodes are drawn anew whenever the page's state changes."""
    return {"nodes_at": shown("panels", name)}


def first(*alternatives: Element, when: Sequence[Condition] = ()) -> First:
    return {"first": list(alternatives), "when": list(when)}


def records(
    where: list[Condition], each: Element, *otherwise: Element, span: tuple[int, int] | None = None
) -> Records:
    return {"where": where, "span": span, "each": each, "otherwise": list(otherwise)}
