"""What stands around the board: seats, facts, the prompt, turned-up hands and the scoresheet."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.messages import Words
from ..presentation.actions import Replay
from ..presentation.elements import Element
from ..presentation.scene import Scene, Scoresheet, ShownHand, Standing, chicken, coat, seat_id
from ..presentation.screen import (
    button,
    group,
    heading,
    icon,
    item,
    paragraph,
    phrase,
    picture,
    player_name,
    slider,
    strong,
    table,
    tool,
)
from .words import words

FEW_PLAYERS = 4  # more are a crowd, for which there is less room

Panels = dict[str, list[Element]]  # by the region of `table.py` that each fills


class Player(NamedTuple):
    name: Words
    level: Words | None  # None for a person
    is_in_spotlight: bool  # it is their turn, or they have won


def panels(scene: Scene, players: Sequence[Player], undos: int, ending: list[Element]) -> Panels:
    hands = scene.get("shown_hands", [])
    sheet = scene.get("scoresheet")
    scores: list[Element] = [scoresheet(sheet, undos)] if sheet else []
    is_running = sheet and len(sheet["rows"]) > 1 and not hands and len(players) <= FEW_PLAYERS
    seats = list(enumerate(players))
    return {
        "seats": [_seat(seat, player, scene["standings"][seat]) for seat, player in seats],
        "facts": [
            item(phrase(fact["label"]), " ", strong(fact["value"]))
            for fact in scene.get("facts", [])
        ],
        "spotlight": [picture([chicken(seat)]) for seat, player in seats if player.is_in_spotlight],
        "words": [
            paragraph(scene["prompt"], id="prompt"),
            paragraph(scene.get("last_move", ""), id="last-move"),
        ],
        "running-scores": scores if is_running else [],
        "sheet": [group(*map(_shown_hand, hands), kind="hands"), *scores] if hands else [],
        "ending": ending,
    }


def scoresheet(sheet: Scoresheet, undos: int) -> Element:
    caption = words("table.undos", count=undos) if undos else ""
    return table(sheet["columns"], sheet["rows"], caption)


def after_the_game() -> list[Element]:
    label = words("table.again")
    return [
        button(
            {"do": "again", "deal": "new"},
            icon("again"),
            label,
            id="again",
            kind="primary",
            takes_focus=True,
        ),
        tool(_replay(0), "eye", words("replay")),
    ]


def in_a_replay(moves: int, most: int) -> list[Element]:
    return [
        tool(_replay(max(moves - 1, 0)), "back", words("replay.back")),
        slider(moves, most, {"do": "replay"}, id="replay-moves", label=words("replay.moves")),
        tool(_replay(min(moves + 1, most)), "next", words("replay.on"), takes_focus=True),
        tool(_replay(None), "close", words("replay.end")),
    ]


def _replay(moves: int | None) -> Replay:
    return {"do": "replay", "moves": moves}


def _seat(seat: int, player: Player, standing: Standing) -> Element:
    marks: list[Element] = [phrase(icon(mark), str(count)) for mark, count in standing["marks"]]
    spoken = words("table.standing", standing=standing["label"])
    if player.level:
        marks.append(icon("bot"))
        spoken = words("table.standing.bot", level=player.level, standing=standing["label"])
    return item(
        picture([chicken(seat)]),
        player_name(player.name, kind="name"),
        phrase(*marks, kind="marks", is_decoration=True),
        phrase(spoken, kind="unseen"),
        id=seat_id(seat),
        kind=coat(seat),
        tip=player.name,
        is_current=player.is_in_spotlight,
    )


def _shown_hand(hand: ShownHand) -> Element:
    tiles = (
        phrase(
            picture(piece["face"], piece.get("size", (100, 100))), role="img", label=piece["label"]
        )
        for piece in hand["pieces"]
    )
    return group(heading(hand["title"]), *tiles, kind="shown")
