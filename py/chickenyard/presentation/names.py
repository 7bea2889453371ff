"""Players' names where there is little room."""

from collections.abc import Sequence

from ..core.messages import Text, Verbatim
from .elements import Element
from .screen import phrase, player_name

_ALIKE = 3  # Names that share so many first letters could be cut to the same thing.


def short_name(name: Text, all_names: Sequence[Text]) -> Element:
    """A name that the page may shorten. Beside Alexandra, Alexander becomes “Al…er”."""
    own = _letters(name)
    others = (_letters(other) for other in all_names if other != name)
    shared = max((_shared_letters(own, other) for other in others), default=0)
    if shared < _ALIKE:
        return player_name(name, kind="name")
    parts = phrase(own[:shared]), phrase(own[shared:])
    return player_name(*parts, kind="name alike", role="img", label=name)


def _shared_letters(one: str, other: str) -> int:
    """Count the letters with which both names begin."""
    differing = (index for index, letter in enumerate(one) if other[index : index + 1] != letter)
    return next(differing, len(one))


def _letters(name: Text) -> str:
    """A name that somebody typed, without the marks that isolate it. A colour gives nothing."""
    return name.strip("\u2068\u2069") if isinstance(name, Verbatim) else ""
