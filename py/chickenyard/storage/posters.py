"""A position's picture, as it travels in embed code. See docs/embedding.md.

It is a list of layers, packed as a link is. `site/app/poster.js` checks it before it is drawn.
"""

import json

from ..presentation.scene import Layer, Place
from . import links


def packed(layers: list[Layer]) -> str:
    placed = [{"at": Place(), "kind": "", **layer} for layer in layers]
    return links.packed(json.dumps(placed, separators=(",", ":")))
