"""What a puzzle says, above its table."""

from collections.abc import Sequence

from ...core.messages import Text
from ...core.words import together
from ...games.definition import Ranked
from ...presentation.commands import act
from ...presentation.elements import Element
from ...presentation.scene import Offer
from ...presentation.screen import button, paragraph
from ..words import words

ANSWER, PLAY_ON, START_AGAIN = "show the answer", "play on", "back to the position"
PLAYING_ON: Offer = {"action": PLAY_ON, "label": words("puzzle.play-on"), "icon": "play"}


def notice(ranking: Sequence[Ranked], chosen: Ranked | None, shows_answer: bool) -> list[Element]:
    """The question, or the verdict on the chosen move. The ranking has the best move first."""
    best = ranking[0]
    reason = chosen.reason if chosen and chosen.loss else best.reason
    answer = words("puzzle.answer", move=best.name, reason=reason) if shows_answer else ""
    said = together(_standing(ranking, chosen, shows_answer) if chosen else "", answer)
    is_solved = shows_answer or (chosen and not chosen.loss)
    return [
        paragraph(said or words("puzzle")),
        *([] if is_solved else [_button(ANSWER, words("puzzle.show"))]),
        *([way_back()] if chosen else []),
    ]


def way_back() -> Element:
    return _button(START_AGAIN, words("puzzle.back"))


def played_on() -> list[Element]:
    return [paragraph(words("puzzle.played-on")), way_back()]


def _standing(ranking: Sequence[Ranked], chosen: Ranked, is_brief: bool) -> Text:
    if not chosen.loss:
        return words("puzzle.best", reason="" if is_brief else chosen.reason)
    rank = 1 + sum(each.loss < chosen.loss for each in ranking)
    behind = words(
        "puzzle.ranked", rank=rank, choices=len(ranking), count=max(round(chosen.loss), 1)
    )
    return together(behind, "" if is_brief else words("puzzle.why", reason=chosen.reason))


def _button(action: str, label: Text) -> Element:
    return button(act(action), label, needs_turn="tool")
