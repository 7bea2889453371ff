"""The ways on from a round or a game that is over."""

from ...core.messages import Text
from ...presentation.actions import Action, go
from ...presentation.commands import Replay, show
from ...presentation.elements import Element
from ...presentation.scene import Layer
from ...presentation.screen import button, icon, phrase, picture, slider, tool
from ..words import words


def play_again() -> Element:
    return _main_way(go({"op": "again", "deal": "new"}), "again", words("table.again"))


def one_more(yard: list[Layer], pictures: int) -> Element:
    return button(
        go({"op": "one-more"}),
        picture(yard, (130, 80)),
        id="one-more",
        label=words("table.one-more", pictures=pictures),
        is_guarded=True,
    )


def daily_result() -> Element:
    return _main_way(show({"name": "daily"}), "share", words("daily.result"))


def _main_way(action: Action, icon_name: str, label: Text) -> Element:
    return button(
        action,
        icon(icon_name),
        label,
        id="again",
        kind="primary",
        takes_focus=True,
        is_guarded=True,
    )


def review() -> Element:
    return button(show({"name": "review"}), icon("hint"), words("review"), needs_turn="tool")


def back_to_the_game(game_id: str, kind: str = "") -> Element:
    return button(go({"op": "resume", "id": game_id}), icon("back"), words("retry.back"), kind=kind)


def replay() -> Element:
    return tool(_seek("0"), "eye", words("replay"), is_guarded=True)


def in_a_replay(moves: int, most: int) -> list[Element]:
    return [
        phrase(words("replay.move", move=moves, moves=most), id="replay-number", kind="small"),
        tool(_seek("-1"), "back", words("replay.back")),
        slider(_seek(""), moves, most, id="replay-moves", label=words("replay.moves")),
        tool(_seek("+1"), "next", words("replay.on"), takes_focus=True),
        tool(_seek(""), "close", words("replay.end")),
    ]


def _seek(value: str) -> Replay:
    return {"op": "replay", "value": value}
