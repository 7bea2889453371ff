"""A table's update: what one viewer is shown of a match, in its mode."""

from collections.abc import Sequence
from typing import Literal

from ..core.words import together
from ..games.definition import Pace
from ..presentation.scene import COUNTS, Scene, Stage
from ..presentation.screen import Child
from ..screens.table import endings, notices
from ..screens.table.notices import Notice
from ..screens.table.table_screen import Surroundings, bar_tools, table_screen
from ..screens.words import words
from ..storage.bedtime import is_bedtime
from ..storage.device import Device
from .modes.play import Play
from .protocol import Pause, TableUpdate

_PAUSES: dict[Pace | None, Pause] = {Pace.FORCED: "brief", Pace.SHARED: "long"}


def table_update(
    mode: Play,
    device: Device,
    cause: Literal["opening", "move", "redraw"],
    standing_notices: Sequence[Notice] = (),
    shows_last_move: bool = True,
) -> TableUpdate:
    """Show the last move only when it has just been made. A second time could give a flip away."""
    scene, viewer = mode.scene(), mode.viewer
    viewer.use_language(device.language)
    if not shows_last_move:
        scene |= {"cues": [], "callout": "", "announcement": ""}
    around = _surroundings(mode, scene, device, standing_notices)
    title = words("title.game", game=around.title)
    is_awaited = cause == "redraw" and viewer.unshown and mode.pace is not Pace.SHARED
    return {
        "cause": cause,
        "screen": viewer.changed_screen(table_screen(scene, around)),
        "bar_tools": bar_tools(device, around.is_bedtime, scene.get("is_spoken", False)),
        "stage": _stage(mode, scene, int(device.preference("hand-order")), around.is_bedtime),
        "pieces": viewer.changed_pieces(scene["pieces"]),
        "turn": mode.turn,
        "moves": len(mode.game.moves),
        "position": mode.position,
        # A move that has just come from another device has been waited for long enough.
        "pause": "brief" if is_awaited else _PAUSES.get(mode.pace, "short"),
        "window_title": words("title.turn", title=title) if mode.is_calling else title,
        "may_export": not mode.keeps_secrets,
        "holds_back": device.is_locked and not around.is_bedtime,
        "thinker": mode.match.added_bot_to_move,
    }


def _surroundings(
    mode: Play, scene: Scene, device: Device, standing_notices: Sequence[Notice]
) -> Surroundings:
    match, viewer, definition = mode.match, mode.viewer, mode.match.definition
    said: Sequence[Child] = mode.notice() or [
        part for each in standing_notices for part in notices.shown(each, match.record, device)
    ]
    counts = []
    if definition.counts and "hand" in scene and device.preference(COUNTS):
        counts = definition.counts(mode.game.view(viewer.shown_seat), viewer.players)
    is_unsaved = device.facts["is_unsaved"] and mode.is_stored
    offers_review = mode.pace is Pace.SHARED and mode.can_review and not device.is_locked
    is_night = is_bedtime(device) and not viewer.unshown
    return Surroundings(
        title=definition.title,
        players=mode.seated(),
        undos=match.undos,
        flags=mode.flags,
        unsaved=notices.unsaved(match.record, device, mode.keeps_secrets) if is_unsaved else [],
        notices=[] if is_night else said,
        counts=counts,
        form=mode.form(),
        beside_offers=[endings.review()] if offers_review else [],
        ways_on=[] if mode.pace or is_night else mode.ways_on(device),
        has_home=mode.has_home and not (device.is_locked or is_night),
        is_curtained=viewer.is_curtained,
        can_drop_curtain=viewer.can_drop_curtain,
        can_undo=mode.can_undo,
        can_hint=mode.can_hint,
        is_bedtime=is_night,
    )


def _stage(mode: Play, scene: Scene, hand_order: int, is_night: bool) -> Stage:
    prompt = together(scene["prompt"], scene.get("last_move", "") if mode.game.result else "")
    prompt = together(prompt, words("bedtime") if is_night else "")
    hand = scene.get("hand", [])
    if orders := scene.get("hand_orders"):
        hand = sorted(hand, key=lambda piece: piece["ranks"][hand_order % len(orders)])
    stage: Stage = {
        "bounds": scene["bounds"],
        "offers": [offer for offer in scene["offers"] if "piece" in offer],
        "movable": scene.get("movable", False),
        "hand": hand,
        "strip": scene.get("strip", []),
        "cues": scene.get("cues", []),
        "announcement": scene.get("announcement", ""),
        "request": "" if mode.turn == "busy" else prompt,
        "speech": prompt if scene.get("is_spoken") else "",
    }
    if "focus" in scene:
        stage["focus"] = scene["focus"]
    if "other_bounds" in scene:
        stage["other_bounds"] = scene["other_bounds"]
    return stage
