"""The little that a screen may do by itself, if it must show before Python has started.

The menu, the poster, progress and failure are made once, by the build. The shim holds some named
values for them. A node may test one for equality, and a sentence may have a slot for one.
"""

from ..core.options import Value
from .elements import Element
from .text import Slot

Values = dict[str, Value]


def slot(name: str) -> Slot:
    return {"slot": name}


def when(name: str, value: Value, node: Element) -> Element:
    """Leave the node out unless the named value equals this one."""
    return {**node, "when": {**node.get("when", {}), name: value}}
