"""The larger parts around the board: a seat, the totals, and a hand that is turned up."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.messages import Text
from ...core.words import together
from ...presentation.chickens import bird, robot_badge
from ...presentation.commands import show
from ...presentation.elements import Element
from ...presentation.names import short_name
from ...presentation.scene import Finale, Place, Scoresheet, ShownHand, Standing, art, coat, seat_id
from ...presentation.screen import (
    button,
    group,
    heading,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    strong,
)
from ..charts import line_chart
from ..words import words


class Seated(NamedTuple):
    name: Text
    chicken: int
    level: Text | None  # None for a person
    is_in_spotlight: bool  # it is their turn, or they have won
    absence: Text = ""  # why a person on another device is not there
    hints: int = 0  # on several devices, everybody sees how many they have asked for


def totals(sheet: Scoresheet, players: Sequence[Seated]) -> Element:
    """The totals run down the page, so that they can be read however many play."""
    *_, last_round, sums = sheet["rows"]
    lines = zip(players, last_round[1:], sums[1:], strict=True)
    return listing(
        *(
            item(
                picture([bird(player.chicken)]),
                short_name(player.name, [each.name for each in players]),
                phrase(words("table.gained", points=gained), kind="small"),
                strong(total),
            )
            for player, gained, total in lines
        ),
        id="totals",
        label=sums[0],
    )


def finale(how: Finale, players: Sequence[Seated], has_record: bool) -> Element:
    winners = (picture([bird(player.chicken)]) for player in players if player.is_in_spotlight)
    lines = {coat(each.chicken): row for each, row in zip(players, how["totals"], strict=True)}
    chart = line_chart(lines, words("finale.chart"), 0, how["turning_round"] or None)
    return group(
        group(*winners, paragraph(how["story"]), kind="story"),
        len(how["totals"][0]) > 2 and chart,
        has_record and button(show({"name": "record"}), icon("log"), words("record")),
        id="finale",
    )


def seat_card(seat: int, players: Sequence[Seated], standing: Standing) -> Element:
    player = players[seat]
    marks: list[Element] = [phrase(icon(mark), str(count)) for mark, count in standing["marks"]]
    spoken = words("table.standing", standing=standing["label"])
    if player.level:
        spoken = words("table.standing.bot", level=player.level, standing=standing["label"])
    if player.hints:
        marks.append(phrase(icon("hint"), str(player.hints)))
    remarks = [player.absence, words("table.hints", count=player.hints) if player.hints else ""]
    return item(
        picture([bird(player.chicken), *([robot_badge(Place())] if player.level else [])]),
        short_name(player.name, [each.name for each in players]),
        phrase(*marks, kind="marks", is_decoration=True),
        *([_rack(standing["rack"])] if "rack" in standing else []),
        phrase(together(spoken, *remarks), kind="unseen"),
        id=seat_id(seat),
        kind=coat(player.chicken) + (" absent" if player.absence else ""),
        tip=player.name,
        is_current=player.is_in_spotlight,
    )


@lru_cache(maxsize=40)
def _rack(pieces: int) -> Element:
    pitch = min(10, 130 / max(pieces, 1))
    layers = [art("racked", Place(round(index * pitch - 65, 1))) for index in range(pieces)]
    return picture(layers, (140, 20), kind="picture rack")


def shown_hand(hand: ShownHand) -> Element:
    tiles = (
        phrase(
            picture(piece["face"], piece.get("size", (100, 100))), role="img", label=piece["label"]
        )
        for piece in hand["pieces"]
    )
    return group(heading(hand["title"]), *tiles, kind="shown")
