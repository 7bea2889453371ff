"""A position's picture, as it travels in embed code. See docs/embedding.md.

It is a list of layers, packed as a link is. The shim draws it only if it fits `PATTERN`, so code
from anywhere can place our own drawings and numbers, and nothing else.
"""

import json

from ..presentation.scene import Layer, Place
from . import links

MOST_LAYERS = 1500

_NUMBER = r"-?\d{1,5}(?:\.\d{1,4})?"
_DRAWN = r'"art":"[a-z0-9-]{1,30}"|"text":"\d{1,2}"|"path":"[A-Za-z0-9 .-]{1,400}"'
_LAYER = (
    rf'\{{(?:{_DRAWN}),"at":\[(?:{_NUMBER},){{4}}(?:true|false)\],"kind":"[a-z0-9 -]{{0,80}}"\}}'
)
PATTERN = rf"^\[{_LAYER}(?:,{_LAYER}){{0,{MOST_LAYERS}}}\]$"


def packed(layers: list[Layer]) -> str:
    return links.packed(json.dumps(list(map(_in_order, layers)), separators=(",", ":")))


def _in_order(layer: Layer) -> dict[str, object]:
    drawn = {name: value for name, value in layer.items() if name in ("art", "text", "path")}
    return {**drawn, "at": layer.get("at", Place()), "kind": layer.get("kind", "")}
