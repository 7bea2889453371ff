"""How a day's deal went, as a line of text and a link that spoil nothing."""

from typing import Any

from ...core.messages import Composed, Text, say
from ...core.words import date, together
from ...games.definition import GameDefinition
from ...presentation.commands import show
from ...presentation.elements import Dialog
from ...presentation.screen import button, group, icon, paragraph
from ...storage import parameters, results
from ...storage.device import Device
from ...storage.results import DailyResult
from ..parts import body, copy_box, dialog
from ..words import words
from .links import public_address


def result(device: Device, game: GameDefinition[Any], this_try: DailyResult) -> Dialog:
    facts = device.facts
    day, par = this_try["day"], this_try["par"]
    first = results.first_tries(device.results.entries.values()).get(day, this_try)
    query = f"?game={game.name}&{parameters.DAILY}={day}&{parameters.DAILY_PAR}={par}"
    line = together(words("daily.line", game=game.title, day=date(day)), score(first), helps(first))
    text = Composed(lambda language: f"{say(line, language)}\n{public_address(facts)}{query}")
    content = body(
        paragraph(score(this_try), id="daily-score"),
        paragraph(words("daily.par")),
        paragraph(words("daily.first-try" if first == this_try else "daily.later-try")),
        copy_box("daily-text", words("daily.field"), text, "text" if facts["can_share"] else None),
        group(button(show({"name": "record"}), icon("score"), words("record")), kind="row start"),
    )
    return dialog("daily", words("daily.title", day=date(day)), content)


def score(result: DailyResult) -> Text:
    if result["points"] is None:
        return words("daily.unfinished", par=result["par"])
    return words("daily.score", count=result["points"], par=result["par"])


def helps(result: DailyResult) -> Text:
    hints, undos = result["hints"], result["undos"]
    return together(
        words("daily.hints", count=hints) if hints else "",
        words("daily.undos", count=undos) if undos else "",
    ) or words("daily.unaided")
