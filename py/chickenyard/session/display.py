"""A table's update: what one viewer is shown of a match, in its mode."""

from collections.abc import Sequence
from typing import Literal

from ..core.words import together
from ..games.definition import Pace
from ..presentation.scene import COUNTS, Piece, Scene, Stage
from ..presentation.screen import Child
from ..screens.table import endings, notices
from ..screens.table.notices import Notice
from ..screens.table.table_screen import Surroundings, bar_tools, table_screen
from ..screens.words import words
from ..storage.bedtime import is_bedtime
from ..storage.chicks import chick_of
from ..storage.device import Device
from .modes.play import Play
from .protocol import Pause, TableUpdate


def table_update(
    mode: Play,
    device: Device,
    cause: Literal["opening", "move", "redraw"],
    standing_notices: Sequence[Notice] = (),
    shows_last_move: bool = True,
    rack: Sequence[str] = (),
) -> TableUpdate:
    """Show the last move only when it has just been made. A second time could give a flip away."""
    viewer = mode.viewer
    viewer.switches = device.switches
    scene = mode.scene()
    viewer.use_language(device.language)
    if not shows_last_move:
        scene |= {"cues": [], "callout": "", "announcement": ""}
    around = _surroundings(mode, scene, device, standing_notices)
    title = words("title.game", game=around.title)
    hand = _sorted_hand(scene, int(device.preference("hand-order")), rack)
    return {
        "cause": cause,
        "screen": viewer.changed_screen(table_screen(scene, around)),
        "bar_tools": bar_tools(device, around.is_bedtime, scene.get("is_spoken", False)),
        "stage": _stage(mode, scene, hand, around.is_bedtime),
        "pieces": viewer.changed_pieces(scene["pieces"]),
        "turn": mode.turn,
        "moves": mode.game.move_count,
        "position": mode.position,
        "pause": _pause(mode, scene, is_redraw=cause == "redraw"),
        "window_title": words("title.turn", title=title) if mode.is_calling else title,
        "may_export": not mode.keeps_secrets,
        "holds_back": device.is_locked and not around.is_bedtime,
        "thinker": mode.match.added_bot_to_move,
    }


def _pause(mode: Play, scene: Scene, is_redraw: bool) -> Pause:
    viewer = mode.viewer
    if mode.pace is Pace.SHARED:
        return "long"
    if viewer.is_forced:
        return "look"
    # A move that has just come from another device has been waited for long enough.
    if scene.get("is_hurried") or (is_redraw and viewer.unshown):
        return "brief"
    return "look" if viewer.automatic_move else "short"


def _sorted_hand(scene: Scene, order: int, rack: Sequence[str]) -> list[Piece]:
    """A hand that its owner has arranged keeps that order, and takes new pieces at its end."""
    hand, orders = scene.get("hand", []), scene.get("hand_orders")
    if any(piece["id"] in rack for piece in hand):
        places = [*rack, *(piece["id"] for piece in hand)]
        return sorted(hand, key=lambda piece: places.index(piece["id"]))
    return sorted(hand, key=lambda piece: piece["ranks"][order % len(orders)]) if orders else hand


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
        has_record=mode.is_stored and not device.facts["is_embed"],
        beside_offers=[endings.review()] if offers_review else [],
        ways_on=[] if mode.pace or is_night else mode.ways_on(device),
        new_chick=None if mode.pace else chick_of(device, mode.game),
        has_home=mode.has_home and not (device.is_locked or is_night),
        is_curtained=viewer.is_curtained,
        can_drop_curtain=viewer.can_drop_curtain,
        can_undo=mode.can_undo,
        can_hint=mode.can_hint,
        is_bedtime=is_night,
    )


def _stage(mode: Play, scene: Scene, hand: list[Piece], is_night: bool) -> Stage:
    prompt = together(scene["prompt"], scene.get("last_move", "") if mode.game.result else "")
    prompt = together(prompt, words("bedtime") if is_night else "")
    stage: Stage = {
        "bounds": scene["bounds"],
        "offers": [offer for offer in scene["offers"] if "piece" in offer],
        "movable": scene.get("movable", False),
        "hand": hand,
        "strip": scene.get("strip", []),
        "cues": scene.get("cues", []),
        "announcement": scene.get("announcement", ""),
        "request": "" if mode.turn == "busy" else prompt,
        "speech": prompt if scene.get("is_spoken") and mode.turn != "busy" else "",
        "needs_late_art": scene.get("needs_late_art", False),
        "fanfare": scene.get("fanfare", "win"),
    }
    if "focus" in scene:
        stage["focus"] = scene["focus"]
    if "other_bounds" in scene:
        stage["other_bounds"] = scene["other_bounds"]
    return stage
