"""The review of a round: how it went, and the choices that mattered most."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.messages import Text
from ...core.seats import Player
from ...core.words import together
from ...games.definition import Coach, Verdict
from ...presentation.actions import go
from ...presentation.commands import ReviewTopic, show
from ...presentation.elements import Dialog, Element
from ...presentation.scene import Layer, Place
from ...presentation.screen import (
    button,
    disabled,
    group,
    icon,
    paragraph,
    phrase,
    picture,
    player_name,
    progress,
    strong,
    subheading,
    tool,
)
from ..parts import body, dialog
from ..words import words

MOST_MOMENTS = 3
MOST_SLIPS = 2  # so that a good choice gets a place too
GRAPH_SIZE = (320, 130)
_LEAST_RANGE = 20  # points that the graph spans, so that a level round looks level


class Moment(NamedTuple):
    move_index: int
    view: Any  # the seat's, just before the move
    verdict: Verdict


class Reviewed(NamedTuple):
    coach: Coach[Any]
    players: Sequence[Player]
    own_seats: Sequence[int]  # those whose choices may be reviewed on this device
    seat: int
    moments: Sequence[Moment]
    points: Sequence[int]  # what each seat scored
    number: int  # of the round, from 0
    rounds: int  # that have been scored

    @property
    def topic(self) -> ReviewTopic:
        return {"name": "review", "seat": self.seat, "round": self.number}


def under_way(done: int, choices: int) -> Dialog:
    label = words("review.working")
    content = body(paragraph(label), progress(done, choices, label=label))
    return {**_dialog(content), "is_partial": True}


def finished(round_: Reviewed, game_id: str | None) -> Dialog:
    moments = round_.moments
    picked = most_telling(moments)
    cards = [_moment(round_, moment, number, game_id) for number, moment in enumerate(picked, 1)]
    legend = paragraph(words("review.graph"), kind="small")
    every_choice = button(show({**round_.topic, "choice": 0}), icon("next"), words("review.steps"))
    content = body(
        _people(round_),
        round_.rounds > 1 and _rounds(round_),
        paragraph(_summary(round_)),
        bool(moments) and group(every_choice, kind="row start"),
        *([_graph(round_, picked), legend] if moments else []),
        *cards,
        paragraph(words("review.fair"), kind="small"),
        scrolls=True,
    )
    return _dialog(content)


def most_telling(moments: Sequence[Moment]) -> list[Moment]:
    """The worst slips and the best find, in the order of play."""
    slips = sorted((m for m in moments if _points(m.verdict.loss)), key=lambda m: -m.verdict.loss)
    finds = [m for m in moments if _points(m.verdict.gain) and not m.verdict.loss]
    finds.sort(key=lambda moment: -moment.verdict.gain)
    picked = [*slips[:MOST_SLIPS], *finds, *slips[MOST_SLIPS:]][:MOST_MOMENTS]
    return sorted(picked, key=lambda moment: moment.move_index)


def _dialog(content: Element) -> Dialog:
    return dialog("review", words("review"), content)


def _points(exact: float) -> int:
    return round(exact)


def _people(round_: Reviewed) -> Element:
    """Buttons that choose whose review it is, on a device that people share."""
    buttons = [
        button(
            show({**round_.topic, "seat": seat}),
            player_name(player.name),
            is_pressed=seat == round_.seat,
        )
        for seat, player in enumerate(round_.players)
        if seat in round_.own_seats
    ]
    return group(*(buttons if len(buttons) > 1 else []), kind="row start choosing")


def arrow(topic: ReviewTopic, icon_name: str, name: Text, leads_on: bool) -> Element:
    """One that leads nowhere is greyed, so that it keeps its place and the focus."""
    control = tool(show(topic), icon_name, name)
    return control if leads_on else disabled(control)


def _rounds(round_: Reviewed) -> Element:
    topic, number = round_.topic, round_.number
    has_later = number + 1 < round_.rounds
    return group(
        arrow({**topic, "round": number - 1}, "back", words("review.round.before"), number > 0),
        strong(words("review.round", round=number + 1)),
        arrow({**topic, "round": number + 1}, "next", words("review.round.after"), has_later),
        kind="stepper",
    )


def _summary(round_: Reviewed) -> Text:
    name, points = round_.players[round_.seat].name, round_.points[round_.seat]
    cost = _points(sum(moment.verdict.loss for moment in round_.moments))
    verdict = words("review.cost", count=cost) if cost else words("review.no-cost")
    return together(
        words("review.scored", name=name, count=points),
        words("review.choices", count=len(round_.moments)) if round_.moments else "",
        verdict if round_.moments else words("review.no-choice"),
    )


def _graph(round_: Reviewed, picked: Sequence[Moment]) -> Element:
    """The lead to expect before each choice, and then the real one."""
    own, rivals = round_.points[round_.seat], len(round_.points) - 1
    leads = [moment.verdict.margin for moment in round_.moments]
    leads.append((sum(round_.points) - own) / rivals - own)
    width, height = GRAPH_SIZE
    top, bottom = max(*leads, _LEAST_RANGE / 2), min(*leads, -_LEAST_RANGE / 2)
    left, right = 42 - width / 2, width / 2 - 14

    def level(lead: float) -> float:
        return round((top - lead) / (top - bottom) * (height - 28) - height / 2 + 14, 1)

    def place(step: int) -> Place:
        return Place(round(left + step / (len(leads) - 1) * (right - left), 1), level(leads[step]))

    line = "L".join(f"{x} {y}" for x, y, *_ in map(place, range(len(leads))))
    layers: list[Layer] = [
        {"path": f"M{left} {level(0)}H{right}", "kind": "axis"},
        {"path": f"M{line}", "kind": "course"},
    ]
    marks = [0, *(lead for lead in (top, bottom) if abs(level(lead) - level(0)) > 12)]
    for lead in marks:
        text = f"{lead:+.0f}" if lead else "0"
        layers.append({"text": text, "at": Place(left - 26, level(lead), scale=0.36)})
    for number, moment in enumerate(picked, 1):
        at = place(round_.moments.index(moment))
        layers.append({"path": "M0 0h0", "at": at, "kind": f"dot {kind_of(moment)}"})
        layers.append({"text": str(number), "at": at._replace(scale=0.4), "kind": "on-dot"})
    label = words("review.graph.spoken", first=f"{round(leads[0]):+}", last=f"{round(leads[-1]):+}")
    return group(picture(layers, GRAPH_SIZE), id="graph", role="img", label=label)


def kind_of(moment: Moment) -> str:
    return "slip" if moment.verdict.loss else "find"


def ways_on(game_id: str, moves: int) -> Element:
    retry = go({"op": "retry", "id": game_id, "moves": moves})
    return group(
        button(retry, icon("again"), words("review.retry")),
        button(show({"name": "link", "moves": moves}), icon("share"), words("link.share")),
        kind="row start",
    )


def _moment(round_: Reviewed, moment: Moment, number: int, game_id: str | None) -> Element:
    coach, verdict = round_.coach, moment.verdict
    played, best = (coach.move_name(moment.view, move) for move in (verdict.played, verdict.best))
    caption = words("review.find", count=_points(verdict.gain))
    moves = [paragraph(words("review.played", move=played), kind="played")]
    if verdict.loss:
        caption = words("review.slip", count=_points(verdict.loss))
        moves.append(paragraph(words("review.better", move=best), kind="better"))
    return group(
        subheading(phrase(str(number), kind="dot"), " ", caption),
        *coach.position(moment.view, round_.players, verdict),
        *moves,
        paragraph(strong(verdict.reason)),
        ways_on(game_id, moment.move_index) if game_id else None,
        kind=f"moment {kind_of(moment)}",
    )
