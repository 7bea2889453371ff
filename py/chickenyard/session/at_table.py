"""Carrying out a command at the table."""

from contextlib import suppress
from typing import Literal

from ..core.errors import IllegalMove
from ..presentation.commands import Opening, TableCommand
from ..presentation.text import MarkedText
from ..screens.table.notices import rule_sets_for
from ..storage import links
from ..storage.device import Device
from .display import table_update
from .modes import mode_for, replay
from .protocol import StoredScene, Update
from .table import Table
from .viewer import Viewer
from .words import words


def shown(
    table: Table,
    device: Device,
    cause: Literal["opening", "move", "redraw"] = "redraw",
    shows_last_move: bool = False,
) -> Update:
    """Make the update that shows the table as it stands."""
    update = table_update(table.mode, device, cause, table.notices, shows_last_move, table.rack)
    return {"table": {**update, "position": table.position}, "bookmark": table.bookmark}


def carry_out(command: TableCommand, table: Table, device: Device) -> Update:
    moves_shown = table.viewer.game.move_count
    table.viewer.switches = device.switches
    match command["op"]:
        case "act":
            table.mode.act(command["action"])
            return _after_change(table, device, True, moves_shown)
        case "step":
            if table.mode.turn != "busy":
                raise IllegalMove(words("refused.step"))
            table.viewer.step()
            return _after_change(table, device, False, moves_shown)
        case "think":
            with suppress(Exception):  # `step` thinks again, and reports whatever went wrong
                table.match.think()
            return {}
        case "undo":
            table.undo()
            update = table.store(device, by_person=True) | shown(table, device, "move")
            update["table"]["stage"]["announcement"] = words("undone")
            return update
        case "edit":
            table.mode.edit(command["control"], command["value"])
            return table.store(device, by_person=True) | shown(table, device)
        case "hint":
            hint = table.hint()
            table.store(device, by_person=False)
            update = shown(table, device) if table.mode.keeps_secrets else {}  # All see the hint.
            return update | {"hint": hint.move, "toast": MarkedText(hint.reason)}
        case "replay":
            table.mode = replay.seek(table.mode, command["value"]) or table.usual_mode()
            return shown(table, device, shows_last_move=True)
        case "sort":
            return _sort_hand(table, device)
        case "arrange":
            table.arrange(command["pieces"], device)
            return shown(table, device)
        case "keep-offered-rules":
            _keep_offered_rules(table, device)
            return shown(table, device)
        case "full-window":
            if table.mode.keeps_secrets:
                raise IllegalMove(words("together.secret"))
            return {"address": device.facts["address"] + links.write(table.match.record)}
        case "rest":
            return {}  # `Session` has noted the scene, since it holds what is to be stored.


def _after_change(table: Table, device: Device, by_person: bool, moves_shown: int) -> Update:
    game = table.viewer.game
    has_moved = game.move_count > moves_shown
    update = table.store(device, by_person) | shown(table, device, "move", has_moved)
    if game.result and table.mode.is_contest:
        winners = game.result.winners
        update["ending"] = {"game": game.name, "winners": winners, "moves": game.move_count}
    return update


def _sort_hand(table: Table, device: Device) -> Update:
    orders = table.mode.scene().get("hand_orders")
    if not orders:
        return {}
    order = (int(device.preference("hand-order")) + 1) % len(orders)
    device.set("hand-order", order)
    table.arrange([], device)
    return shown(table, device) | {"toast": MarkedText(orders[order])}


def _keep_offered_rules(table: Table, device: Device) -> None:
    sets = rule_sets_for(table.match.record, device)
    for notice in table.notices:
        if notice["kind"] == "rules":
            offered = sets.made_of(notice["rules"], notice["name"])
            sets.keep(offered)
            sets.choose(offered)


def scene_at_rest(table: Table, device: Device) -> StoredScene:
    """The table as it would open now: behind its curtain, and with no last move."""
    entry, facts = table.entry, device.facts
    viewer = Viewer(table.match, table.viewer.seats, is_new=table.viewer.is_new)
    mode = mode_for(viewer, table.mode.state)
    update = table_update(mode, device, "opening", shows_last_move=False, rack=table.rack)
    opens_by: list[Opening] = [{"op": "resume", "id": entry["id"]}]
    if entry == device.games.continued(entry["card"], facts):
        opens_by.append({"op": "play", "card": entry["card"]})
    if entry["address"]:
        opens_by.append({"op": "address", "value": entry["address"]})
    return {
        "opens_by": opens_by,
        "build": facts["build"],
        "language": device.language.code,
        "frame": facts["frame"],
        "table": {**update, "position": table.position},
    }
