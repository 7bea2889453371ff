"""Laying the table for a game that has been found or dealt."""

from collections.abc import Sequence

from ..games import game_named
from ..games.cards import card_for, cards_of
from ..presentation.commands import Opening
from ..screens.table.notices import Notice
from ..storage import daily
from ..storage.device import Device
from ..storage.saves import GameRecord
from ..storage.stored_games import BLANK, StoredGame, new_id, summary_of
from .modes.states import ModeState
from .protocol import TableState
from .table import Table, resuming, usual_mode
from .together.table import SharedMatch, moves_to_show


def table_for(state: TableState, record: GameRecord, device: Device) -> Table:
    """`record` is the game that the state's save holds."""
    return SharedMatch(state, record, device) if state["game"]["together"] else Table(state, record)


def new_entry(record: GameRecord, device: Device) -> StoredGame:
    """A game is a guest, which takes over no card, until a person here moves in it."""
    definition, facts = game_named(record.game.name), device.facts
    card = (
        daily.card_id(definition) if record.daily else card_for(definition, record.game.options).id
    )
    return {
        **BLANK,
        **summary_of(record),
        "id": new_id(),
        "card": card,
        "time": facts["now"],
        "embedded": facts["is_embed"],
        "frame": facts["frame"],
        "guest": True,
        "untouched": True,
    }


def stored_table(
    game: StoredGame, record: GameRecord, device: Device, notices: Sequence[Notice] = ()
) -> Table:
    is_new = _is_first_of_its_kind(game, record, device)
    said: list[Notice] = [{"kind": "stand-ins"}, *notices]
    if record.daily and not notices and not record.game.result:
        said.append({"kind": "daily"})
    elif device.facts["is_embed"] and not (notices or device.facts["is_storage_lasting"]):
        said.append({"kind": "fleeting"})
    elif is_new and game["untouched"] and game_named(record.game.name).needs_reading:
        said += [] if notices else [{"kind": "lessons"}]
    if game["together"]:
        said = []  # A shared table has a notice of its own.
    device.games.discard_idle_deals()
    device.games.keep(game)
    return table_for(
        {
            "name": game["id"],
            "game": game,
            "mode": usual_mode(game, record),
            "lifted": None,
            "unshown": moves_to_show(game) if game["together"] else 0,
            "is_new": is_new,
            "notices": said,
            "bookmark": resuming(game["id"], is_past_link=bool(game["together"])),
        },
        record,
        device,
    )


def passing_table(record: GameRecord, mode: ModeState, command: Opening, device: Device) -> Table:
    """Nothing is stored of such a table, so a reload opens it afresh."""
    game = new_entry(record, device)
    return Table(
        {
            "name": game["id"],
            "game": game,
            "mode": mode,
            "lifted": None,
            "unshown": 0,
            "is_new": False,
            "notices": [],
            "bookmark": {"command": command, "is_past_link": False},
        },
        record,
    )


def _is_first_of_its_kind(own: StoredGame, record: GameRecord, device: Device) -> bool:
    cards = {card.id for card in cards_of(game_named(record.game.name))}
    others = (game for game in device.games.entries.values() if game["id"] != own["id"])
    return not any(game["card"] in cards and not game["untouched"] for game in others)
