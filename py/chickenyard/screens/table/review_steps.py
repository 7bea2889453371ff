"""Stepping through every choice of a round, each with all of its alternatives."""

from ...core.messages import Text
from ...core.words import together
from ...presentation.commands import show
from ...presentation.elements import Dialog, Element
from ...presentation.screen import group, item, listing, paragraph, phrase, strong
from ..parts import body, dialog, foot
from ..words import words
from .review import Moment, Reviewed, arrow, kind_of, ways_on


def one_choice(round_: Reviewed, index: int, game_id: str | None) -> Dialog:
    topic, moment, count = round_.topic, round_.moments[index], len(round_.moments)
    content = group(
        *round_.coach.position(moment.view, round_.players, moment.verdict),
        paragraph(strong(_reason(round_, moment))),
        _ranking(round_, moment),
        ways_on(game_id, moment.move_index) if game_id else None,
        kind=f"moment step {kind_of(moment)}",
    )
    has_later = index + 1 < count
    stepper = group(
        arrow({**topic, "choice": index - 1}, "back", words("review.step.before"), index > 0),
        strong(words("review.step", choice=index + 1, choices=count)),
        arrow({**topic, "choice": index + 1}, "next", words("review.step.after"), has_later),
        kind="stepper",
    )
    title = words("review.round", round=round_.number + 1)
    return dialog("review", title, body(content, scrolls=True), foot(stepper), back=show(topic))


def _reason(round_: Reviewed, moment: Moment) -> Text:
    """A reason calls the better move "it", so that move is named first."""
    verdict = moment.verdict
    move = round_.coach.move_name(moment.view, verdict.best)
    named = words("review.better" if verdict.loss else "review.played", move=move)
    return together(named, verdict.reason)


def _ranking(round_: Reviewed, moment: Moment) -> Element:
    verdict = moment.verdict
    marks = {verdict.best: "better", verdict.played: "played"}
    rows = (
        item(
            phrase(round_.coach.move_name(moment.view, move)),
            move == verdict.played and strong(words("review.was-played")),
            phrase(_cost(loss)),
            kind=marks.get(move, ""),
        )
        for move, loss in verdict.ranking
    )
    return listing(*rows, id="alternatives")


def _cost(loss: float) -> Text:
    return words("review.loss", count=max(round(loss), 1)) if loss else words("review.no-loss")
