"""What a table says about how its game is kept. It stands until a person's next move."""

from ..presentation.actions import Open
from ..presentation.elements import Element
from ..presentation.screen import button, paragraph
from .parts import IS_UNLOCKED
from .words import words


def gone_further(save: str, moves: int) -> list[Element]:
    """`save` is the earlier position, which a link or a file held."""
    exact: Open = {"do": "open", "source": {"text": save, "is_exact": True}}
    offer = button(exact, words("keeping.earlier", move=moves), when=[IS_UNLOCKED])
    return [paragraph(words("keeping.further")), offer]


def diverged() -> list[Element]:
    return [paragraph(words("keeping.diverged"))]
