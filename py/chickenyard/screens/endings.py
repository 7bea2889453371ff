"""The ways on from a round or a game that is over."""

from ..core.messages import Text
from ..presentation.actions import Action, Open, again, describe
from ..presentation.elements import Element
from ..presentation.screen import button, icon, phrase, slider, tool
from ..presentation.slots import Condition
from .parents import IS_AWAKE
from .parts import IS_UNLOCKED
from .words import words


def play_again() -> Element:
    return _main_way(again("new"), "again", words("table.again"), IS_AWAKE)


def daily_result() -> Element:
    return _main_way(describe({"name": "daily"}), "share", words("daily.result"), IS_UNLOCKED)


def _main_way(action: Action, icon_name: str, label: Text, when: Condition) -> Element:
    return button(
        action, icon(icon_name), label, id="again", kind="primary", takes_focus=True, when=[when]
    )


def review() -> Element:
    return button(describe({"name": "review"}), icon("hint"), words("review"), when=[IS_UNLOCKED])


def back_to_the_game(real_save: str, kind: str = "") -> Element:
    back: Open = {"do": "open", "source": {"text": real_save, "trial_of": ""}}
    return button(back, icon("back"), words("trial.back"), kind=kind)


def replay() -> Element:
    return tool({"do": "replay", "to": 0}, "eye", words("replay"), when=[IS_UNLOCKED])


def in_a_replay(moves: int, most: int) -> list[Element]:
    return [
        phrase(words("replay.move", move=moves, moves=most), id="replay-number", kind="small"),
        tool({"do": "replay", "by": -1}, "back", words("replay.back")),
        slider(
            moves,
            most,
            {"do": "replay", "to": "value"},
            id="replay-moves",
            label=words("replay.moves"),
        ),
        tool({"do": "replay", "by": 1}, "next", words("replay.on"), takes_focus=True),
        tool({"do": "replay", "to": None}, "close", words("replay.end")),
    ]
