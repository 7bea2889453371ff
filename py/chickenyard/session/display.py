"""A game's scene, with what the table adds to it: seats, the curtain and the winner."""

from copy import copy
from typing import Any

from ..core.game import Game
from ..core.messages import Text
from ..core.words import all_of, together
from ..games.definition import Pace
from ..presentation.elements import Element
from ..presentation.scene import Scene, Stage
from ..screens import endings, panels
from ..screens.words import words as screen_words
from .protocol import Display, Pause
from .table import DROP, LIFT, Table
from .words import words

_PAUSES: dict[Pace | None, Pause] = {Pace.FORCED: "brief", Pace.SHARED: "long"}


def after_a_move(table: Table) -> Display:
    return _display(table, _scene(table))


def at_rest(table: Table, announcement: Text = "") -> Display:
    """No move was just made. Showing the last one again would give an earlier flip away."""
    scene: Scene = {**_scene(table), "cues": [], "callout": "", "announcement": announcement}
    return _display(table, scene)


def behind_the_curtain(table: Table) -> Display:
    """At rest, and with no hand that whoever next picks up the device should not see."""
    covered = copy(table)
    covered.lifted = None
    return at_rest(covered)


def on_opening(table: Table) -> Display:
    """A new game shows how it begins."""
    return at_rest(table) if table.game.moves or table.undos else after_a_move(table)


def in_replay(table: Table, moves: int) -> Display:
    most = len(table.game.moves)
    game = table.game.rewound(min(max(moves, 0), most))
    scene = table.definition.scene(game.face_up_view(), table.players)
    scene["cues"] = []
    scene["is_spoken"] = False
    controls = endings.in_a_replay(len(game.moves), most)
    display = _of_position(table, game, scene, controls)
    display["flags"]["replay"] = True
    return display


def _scene(table: Table) -> Scene:
    scene = table.definition.scene(table.game.view(table.viewer), table.players)
    if table.is_curtained:
        name = table.names[table.game.to_move or 0]
        scene["prompt"] = words("curtain.pass", name=name)
        scene["offers"] = [
            {"action": LIFT, "label": words("curtain.lift", name=name), "icon": "eye"}
        ]
    elif not table.waits_for_person:
        scene["offers"] = []
    elif table.pace is Pace.SHARED:
        scene["offers"] = [table.shared_offer]
    if table.is_judging:
        scene["prompt"], scene["last_move"] = scene.get("last_move", ""), ""
    return scene


def _display(table: Table, scene: Scene) -> Display:
    return _of_position(table, table.game, scene, [] if table.pace else table.ways_on)


def _of_position(table: Table, game: Game[Any], scene: Scene, controls: list[Element]) -> Display:
    """`game` is the table's own or, in a replay, an earlier position of it."""
    definition = table.definition
    is_at_rest = table.pace is Pace.SHARED or bool(table.trial_of and not table.pace)
    spotlight: tuple[int, ...] = () if is_at_rest else (game.to_move or 0,)
    if game.result:
        spotlight = game.result.winners
        scene.pop("emblem", None)
        if "last_move" in scene:
            scene["last_move"] = scene["prompt"]  # how the last round ended
        scene["prompt"] = definition.victory(
            game.view(None), all_of(table.names[seat] for seat in spotlight), len(spotlight)
        )
    players = [
        panels.Seated(
            player.name,
            player.chicken,
            None if player.is_person else definition.level_label(table.levels[index]),
            index in spotlight,
        )
        for index, player in enumerate(table.players)
    ]
    is_busy = table.pace is not None and not table.waits_for_person
    beside = [endings.review()] if table.pace is Pace.SHARED and table.can_review else []
    return {
        "stage": _stage(scene, is_busy, is_over=bool(game.result)),
        "pieces": list(scene["pieces"]),
        "panels": {
            **panels.panels(scene, players, table.undos, controls),
            **panels.offer_buttons(scene["offers"], table.is_curtained, beside),
            "drop-curtain": [panels.drop_curtain(DROP)] if table.can_drop_curtain else [],
            **(definition.pad.form(game.view(None), table.players) if definition.pad else {}),
        },
        "flags": {
            "hand": "hand" in scene,
            "curtain": table.is_curtained,
            "sheet": bool(scene.get("shown_hands")),
            "movable": scene.get("movable", False),
            "replay": False,
            "puzzle": table.is_puzzle,
            "judging": table.is_judging,
            "form": definition.pad is not None,
            "crowd": len(players) > panels.FEW_PLAYERS,
        },
        "title": definition.title,
        "window_title": screen_words("title.game", game=definition.title),
        "state": "over" if table.pace is None else "busy" if is_busy else "your-move",
        "moves": len(game.moves),
        "pause": _PAUSES.get(table.pace, "short"),
        "thinker": table.added_thinker,
        "can_undo": table.undoable is not None,
        "can_hint": table.can_hint,
        "can_review": table.can_review,
        "has_log": definition.log is not None,
        "has_scores": "scoresheet" in scene,
    }


def _stage(scene: Scene, is_busy: bool, is_over: bool) -> Stage:
    prompt = together(scene["prompt"], scene.get("last_move", "") if is_over else "")
    stage: Stage = {
        "bounds": scene["bounds"],
        "offers": [offer for offer in scene["offers"] if "piece" in offer],
        "movable": scene.get("movable", False),
        "hand": scene.get("hand", []),
        "hand_orders": scene.get("hand_orders", []),
        "strip": scene.get("strip", []),
        "cues": scene.get("cues", []),
        "announcement": scene.get("announcement", ""),
        "request": "" if is_busy else prompt,
        "speech": prompt if scene.get("is_spoken") else "",
    }
    if "focus" in scene:
        stage["focus"] = scene["focus"]
    if "other_bounds" in scene:
        stage["other_bounds"] = scene["other_bounds"]
    return stage
