"""The pad's screen: what the round needs, the totals, and four tabs."""

from collections.abc import Callable, Sequence

from .....core.messages import Text
from .....core.seats import Player, colour
from .....presentation.elements import Element
from .....presentation.scene import Fact, Layer, Scene, art
from .....presentation.screen import button, group
from ....definition import FormState, Glance
from ...rules.pad.sheet import START, Sheet
from ...rules.tiles import Tile
from ...words import words as game_words
from .. import faces
from . import scores, scoring
from .form_state import KEYPAD, PEOPLE, SHEET, TAB, TILES, cell_in_hand, edit
from .people import people
from .words import words

PICTURE: list[Layer] = [art("score-pad")]
_PANES: dict[str, Callable[[Sheet, Sequence[Player], FormState], list[Element]]] = {
    KEYPAD: scoring.keypad,
    TILES: scoring.counting,
    SHEET: lambda sheet, players, _state: scores.to_correct(sheet, players),
    PEOPLE: people,
}


def scene(sheet: Sheet, players: Sequence[Player]) -> Scene:
    round_number = _shown_round(sheet)
    rules = sheet.rules(round_number)
    facts: list[Fact] = [
        {
            "label": words("fact.round"),
            "value": words("fact.round.value", round=round_number, rounds=sheet.rounds),
        },
        {"label": words("fact.hand"), "value": str(rules.hand_size)},
        {"label": words("fact.trains"), "value": str(rules.trains)},
    ]
    entered, double = _last_entry(sheet, players), _double(sheet)
    return {
        "bounds": (0, 0, 1, 1),
        "pieces": [],
        "offers": [],
        "standings": [],
        "facts": facts,
        "prompt": _prompt(sheet, players),
        "emblem": faces.lying(*double) if double else [art("domino-back")],
        "announcement": entered,
        "scoresheet": scores.to_print(sheet, players),
    }


def form(sheet: Sheet, players: Sequence[Player], state: FormState) -> list[Element]:
    # With no cell left to fill, only a correction needs the keypad.
    tabs = (KEYPAD, TILES, SHEET, PEOPLE) if cell_in_hand(sheet, state) else (SHEET, PEOPLE)
    has_no_names = all(player.name == colour(player.chicken) for player in players)
    wanted = state.get(TAB, PEOPLE if has_no_names and not sheet.last_scored_round else KEYPAD)
    up = wanted if wanted in tabs else SHEET
    buttons = (
        tab in tabs and button(edit(TAB, tab), words(f"tab.{tab}"), is_pressed=tab == up)
        for tab in (KEYPAD, TILES, SHEET, PEOPLE)
    )
    # The two tabs for scoring ask this themselves. No other may hide it.
    is_doubted = sheet.doubted and up in (SHEET, PEOPLE)
    question = [group(*scoring.doubt(sheet), id="question")] if is_doubted else []
    panes = group(
        group(*buttons, id="tabs", role="group", label=words("tabs")),
        group(*question, *_PANES[up](sheet, players, state), kind="pane"),
        # A wide screen shows the sheet beside the others.
        up != SHEET and group(*scores.to_correct(sheet, players), kind="pane beside"),
        id="panes",
    )
    return [scores.totals(sheet, players), panes]


def glance(sheet: Sheet, _players: Sequence[Player]) -> Glance:
    totals = " : ".join(str(person.total) for person in sheet.people)
    status = game_words("glance", round=_shown_round(sheet), rounds=sheet.rounds, scores=totals)
    return Glance(status, PICTURE)


def _shown_round(sheet: Sheet) -> int:
    return sheet.last_scored_round if sheet.is_over else min(sheet.round, sheet.rounds)


def _double(sheet: Sheet) -> Tile | None:
    """The double that opens the round, if it is known."""
    wanted = sheet.doubles_wanted(_shown_round(sheet))
    return sheet.centres.get(_shown_round(sheet)) or (wanted[0] if len(wanted) == 1 else None)


def _prompt(sheet: Sheet, players: Sequence[Player]) -> Text:
    cell, double, rules = sheet.next_cell, _double(sheet), sheet.rules(_shown_round(sheet))
    if cell and cell.row == START:
        return words("prompt.start", name=players[cell.person].name)
    if not double:
        return words("prompt.highest", count=rules.hand_size)
    if rules.opening == "search":
        return words("prompt.search", double=double.spoken, count=rules.hand_size)
    return words(
        "prompt.draw" if rules.opening == "draw" else "prompt.opened",
        double=double.spoken,
        count=rules.hand_size,
    )


def _last_entry(sheet: Sheet, players: Sequence[Player]) -> Text:
    if not sheet.latest:
        return ""
    row, person = sheet.latest
    name, points = players[person].name, sheet.people[person].scores[row]
    if row == START:
        return words("entered.start", name=name, points=points)
    return words("entered", name=name, points=points, round=row)
