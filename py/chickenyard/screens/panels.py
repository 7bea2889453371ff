"""What stands around the board: seats, facts, the prompt, turned-up hands and the scoresheet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.messages import Text
from ..presentation.chickens import bird, robot_badge
from ..presentation.elements import Element
from ..presentation.scene import (
    PILE,
    Offer,
    Place,
    Scene,
    Scoresheet,
    ShownHand,
    Standing,
    art,
    coat,
    seat_id,
)
from ..presentation.screen import (
    Panels,
    button,
    group,
    heading,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    player_name,
    strong,
    tool,
)
from ..presentation.slots import equals, fact
from . import scoresheet
from .words import words

FEW_PLAYERS = 4  # more are a crowd, for which there is less room


class Seated(NamedTuple):
    name: Text
    chicken: int
    level: Text | None  # None for a person
    is_in_spotlight: bool  # it is their turn, or they have won


def panels(scene: Scene, players: Sequence[Seated], undos: int, ending: list[Element]) -> Panels:
    hands = scene.get("shown_hands", [])
    sheet = scene.get("scoresheet")
    scores: list[Element] = []
    scores_as_text: list[Element] = []
    if sheet:
        columns, rows = tuple(sheet["columns"]), tuple(map(tuple, sheet["rows"]))
        caption = words("table.undos", count=undos) if undos else sheet.get("caption", "")
        scores = [scoresheet.as_table(columns, rows, caption)]
        scores_as_text = [scoresheet.as_text(columns, rows)]
    is_running = sheet and len(sheet["rows"]) > 1 and not hands and len(players) <= FEW_PLAYERS
    totals = [_totals(sheet, players)] if sheet and scene.get("is_scored") else []
    lit = [[bird(player.chicken)] for player in players if player.is_in_spotlight]
    return {
        "seats": [
            _seat(seat, players[seat], standing) for seat, standing in enumerate(scene["standings"])
        ],
        "facts": [
            item(phrase(each["label"]), " ", strong(each["value"]))
            for each in scene.get("facts", [])
        ],
        "spotlight": [picture(each) for each in ([scene["emblem"]] if "emblem" in scene else lit)],
        PILE: [picture(scene["pile"], (100, 60))] if "pile" in scene else [],
        "counted": [
            item(phrase(picture(each["picture"], (56, 110)), role="img", label=each["label"]))
            for each in scene.get("counts", [])
        ],
        "callout": [paragraph(scene["callout"])] if scene.get("callout") else [],
        "words": [
            paragraph(scene["prompt"], id="prompt"),
            paragraph(scene.get("last_move", ""), id="last-move"),
        ],
        "scoresheet": scores,
        "scoresheet-text": scores_as_text,
        "running-scores": scores if is_running else [],
        "sheet": [*totals, group(*map(_shown_hand, hands), kind="hands"), *scores] if hands else [],
        "ending-buttons": ending,
    }


def offer_buttons(offers: Sequence[Offer], is_curtained: bool, beside: list[Element]) -> Panels:
    """The offers that are no piece. They stand only while a person may act."""
    has_pieces = any("piece" in offer for offer in offers)
    buttons: list[Element] = [
        button(
            {"do": "act", "action": offer["action"]},
            icon(offer.get("icon", "play")),
            offer["label"],
            kind="" if has_pieces else "primary",
            data={"offer": ""},
            when=[equals(fact("state"), "your-move")],
        )
        for offer in offers
        if "piece" not in offer
    ]
    return {
        "curtain-button": buttons if is_curtained else [],
        "offer-buttons": [] if is_curtained else [*beside, *buttons],
    }


def drop_curtain(action: str) -> Element:
    is_waiting = [equals(fact("state"), "your-move")]
    return tool({"do": "act", "action": action}, "hide", words("table.hide"), when=is_waiting)


def _totals(sheet: Scoresheet, players: Sequence[Seated]) -> Element:
    """Down the page, so that they can be read however many play."""
    *_, last_round, totals = sheet["rows"]
    lines = zip(players, last_round[1:], totals[1:], strict=True)
    return listing(
        *(
            item(
                picture([bird(player.chicken)]),
                player_name(player.name),
                phrase(words("table.gained", points=gained), kind="small"),
                strong(total),
            )
            for player, gained, total in lines
        ),
        id="totals",
        label=totals[0],
    )


def _seat(seat: int, player: Seated, standing: Standing) -> Element:
    marks: list[Element] = [phrase(icon(mark), str(count)) for mark, count in standing["marks"]]
    spoken = words("table.standing", standing=standing["label"])
    if player.level:
        spoken = words("table.standing.bot", level=player.level, standing=standing["label"])
    return item(
        picture([bird(player.chicken), *([robot_badge(Place())] if player.level else [])]),
        player_name(player.name, kind="name"),
        phrase(*marks, kind="marks", is_decoration=True),
        *([_rack(standing["rack"])] if "rack" in standing else []),
        phrase(spoken, kind="unseen"),
        id=seat_id(seat),
        kind=coat(player.chicken),
        tip=player.name,
        is_current=player.is_in_spotlight,
    )


@lru_cache(maxsize=40)
def _rack(pieces: int) -> Element:
    pitch = min(10, 130 / max(pieces, 1))
    layers = [art("racked", Place(round(index * pitch - 65, 1))) for index in range(pieces)]
    return picture(layers, (140, 20), kind="picture rack")


def _shown_hand(hand: ShownHand) -> Element:
    tiles = (
        phrase(
            picture(piece["face"], piece.get("size", (100, 100))), role="img", label=piece["label"]
        )
        for piece in hand["pieces"]
    )
    return group(heading(hand["title"]), *tiles, kind="shown")
