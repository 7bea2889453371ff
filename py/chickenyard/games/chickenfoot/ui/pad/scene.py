"""The pad's screen: what the round needs, the totals, and four tabs."""

from collections.abc import Sequence

from .....core.messages import Text
from .....core.options import Value
from .....core.seats import Player, colour
from .....presentation.actions import change
from .....presentation.elements import Element
from .....presentation.scene import Fact, Layer, Scene, art
from .....presentation.screen import FORM, Panels, button, first, group, panel
from .....presentation.slots import Condition, equals, note
from ....definition import Glance
from ...rules.pad.sheet import START, Sheet
from ...rules.tiles import Tile
from ...words import words as game_words
from .. import faces
from . import scores, scoring
from .notes import KEYPAD, PEOPLE, ROW, SHEET, TAB, TILES
from .people import people
from .words import words

PICTURE: list[Layer] = [art("score-pad")]
_SHEET_PANEL = "pad-scores"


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


def form(sheet: Sheet, players: Sequence[Player]) -> Panels:
    """The large parts are panels of their own, so that they are sent only when they change."""
    return {
        FORM: [scores.totals(sheet, players), *_tabs(sheet, players)],
        _SHEET_PANEL: scores.to_correct(sheet, players),
        scoring.TILES_PANEL: scoring.tile_buttons(sheet.rules(1)),
    }


def glance(sheet: Sheet, _players: Sequence[Player]) -> Glance:
    totals = " : ".join(str(person.total) for person in sheet.people)
    status = game_words("glance", round=_shown_round(sheet), rounds=sheet.rounds, scores=totals)
    return Glance(status, PICTURE)


def _shown_round(sheet: Sheet) -> int:
    return sheet.last_scored_round if sheet.is_over else min(sheet.round, sheet.rounds)


def _double(sheet: Sheet) -> Tile | None:
    """That of the round, if it is known."""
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


def _tabs(sheet: Sheet, players: Sequence[Player]) -> list[Element]:
    has_no_names = all(player.name == colour(player.chicken) for player in players)
    is_new = has_no_names and not sheet.last_scored_round
    usual = PEOPLE if is_new else KEYPAD
    # With no cell left to fill, only a correction needs the keypad.
    may_score: list[Condition] = []
    if not sheet.next_cell:
        may_score = [equals(note(ROW), *range(sheet.rounds + 1))]

    def is_up(tab: str) -> list[Condition]:
        values: list[Value | None] = [tab, None] if tab == usual else [tab]
        return [equals(note(TAB), *values), *(may_score if tab in (KEYPAD, TILES) else [])]

    def tab_bar(up: str) -> Element:
        buttons = (
            button(
                change((note(TAB), tab)),
                words(f"tab.{tab}"),
                is_pressed=tab == up,
                when=may_score if tab in (KEYPAD, TILES) else [],
            )
            for tab in (KEYPAD, TILES, SHEET, PEOPLE)
        )
        return group(*buttons, id="tabs", role="group", label=words("tabs"), data={"quick": ""})

    def pane(tab: str, content: list[Element], when: list[Condition]) -> Element:
        # A wide screen shows the sheet beside the others.
        beside = [] if tab == SHEET else [group(panel(_SHEET_PANEL), kind="pane beside")]
        return group(tab_bar(tab), group(*content, kind="pane"), *beside, id="panes", when=when)

    return [
        first(
            pane(KEYPAD, scoring.keypad(sheet, players), is_up(KEYPAD)),
            pane(TILES, scoring.counting(sheet, players), is_up(TILES)),
            pane(PEOPLE, people(sheet, players), is_up(PEOPLE)),
            pane(SHEET, [panel(_SHEET_PANEL)], []),
        )
    ]
