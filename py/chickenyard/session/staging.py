"""A game's scene, with what the table adds to it: seats, the curtain and the winner."""

from typing import Any, Literal, TypedDict

from ..core.game import Game
from ..core.words import counted, listed
from ..games.definition import Pace
from ..presentation.scene import Layer, Scene, chicken, coat, seat_id
from .table import LIFT, Table


class SeatCard(TypedDict):
    id: str
    kind: str
    name: str
    player: str
    face: list[Layer]


class Staged(TypedDict):
    scene: Scene
    state: Literal["your-move", "busy", "over"]
    moves: int
    seats: list[SeatCard]
    spotlight: list[int]  # whose turn it is, or the winners
    curtain: bool
    pause: Literal["brief", "short", "long"]  # before the next move, if it plays itself
    note: str  # for the scoresheet


def stage(table: Table) -> Staged:
    game = table.game
    scene = table.kind.scene(game.view(table.viewer), table.names)
    if table.is_curtained:
        name = table.names[game.to_move or 0]
        scene["prompt"] = f"Pass to {name}."
        scene["offers"] = [{"action": LIFT, "label": f"I am {name}: show my hand", "icon": "eye"}]
    elif not table.waits_for_person:
        scene["offers"] = []
    elif table.pace is Pace.SHARED:
        scene["offers"] = [table.kind.shared_offer]

    staged = _staged(table, game, scene)
    staged["curtain"] = table.is_curtained
    if not game.result:
        staged["state"] = "your-move" if table.waits_for_person else "busy"
    if table.pace is Pace.FORCED:
        staged["pause"] = "brief"
    elif table.pace is Pace.SHARED:
        staged["pause"] = "long"
        staged["spotlight"] = []
    return staged


def stage_replay(table: Table, moves: int) -> Staged:
    game = table.game.rewound(moves)
    return _staged(table, game, table.kind.scene(game.face_up_view(), table.names))


def _staged(table: Table, game: Game[Any], scene: Scene) -> Staged:
    if game.result:
        winners = [table.names[seat] for seat in game.result.winners]
        wins = "wins with" if len(winners) == 1 else "share the win, with"
        if "last_move" in scene:
            scene["last_move"] = scene["prompt"]  # how the last round ended
        scene["prompt"] = f"{listed(winners)} {wins} {game.result.reason}!"
    return {
        "scene": scene,
        "state": "over",
        "moves": len(game.moves),
        "seats": [
            {
                "id": seat_id(index),
                "kind": coat(index),
                "name": table.names[index],
                "player": seat.player,
                "face": [chicken(index)],
            }
            for index, seat in enumerate(table.seats)
        ],
        "spotlight": list(game.result.winners) if game.result else [game.to_move or 0],
        "curtain": False,
        "pause": "short",
        "note": f"Undo was used {counted(table.undos, 'time')}." if table.undos else "",
    }
