"""Opening a table, and finding its place among the stored games."""

from contextlib import suppress
from typing import NamedTuple

from ..core.errors import Refusal
from ..games import game_named
from ..games.cards import card_for, card_named, cards_of
from ..presentation.elements import Element
from ..screens import keeping
from ..storage import daily, parameters, saves
from ..storage.records import Stored, summary_of
from ..storage.saves import GameRecord
from ..storage.shelf import Relation, Shelf
from .address import Address, read_address
from .pad import PadTable
from .protocol import Device, Keeping, Source
from .puzzle import PuzzleTable
from .sources import address_in, daily_game, read_source
from .table import Table
from .trial import TrialTable


class Opening(NamedTuple):
    table: Table
    keeping: Keeping
    notice: list[Element]


def card_of(saved: GameRecord, source: Source) -> str:
    game = game_named(saved.game.name)
    if saved.daily:
        return daily.card_id(game)
    is_named = source.get("card") not in (None, "", daily.card_id(game))
    return source["card"] if is_named else card_for(game, saved.game.options).id


def table_for(saved: GameRecord, source: Source, undoable: object, is_first: bool = False) -> Table:
    if source.get("trial_of") and "again" not in source:
        if source.get("is_puzzle"):
            return PuzzleTable(saved, source["trial_of"])
        return TrialTable(saved, source["trial_of"], undoable)
    pad = game_named(saved.game.name).pad
    return PadTable(saved, pad) if pad else Table(saved, undoable, is_first)


def open_on(device: Device, source: Source) -> Opening:
    is_preview = device["facts"]["place"] == parameters.PREVIEW
    shelf = Shelf([] if is_preview else device["records"], device["id"])
    notice: list[Element] = []
    is_later = False
    source = _spelled_out(source, device)
    address = address_in(source)
    if record := shelf.get(device["id"]) or _begun_at(shelf, device, source):
        saved = saves.read(record["save"])
    elif address and address.day is not None:
        record, saved = _deal_of_day(shelf, device, address)
    elif source.get("trial_of") or "again" in source or not {"text", "file"} & source.keys():
        saved = read_source(source)
        record = _new_record(shelf, device, source, saved, is_dealt=True)
    else:
        saved = read_source(source)
        match shelf.closest(saved, device["facts"]["place"]):
            case Relation.SAME, stored:
                record, saved = stored, saves.read(stored["save"])  # it may count more hints
            case Relation.BEHIND, stored:
                record = stored
                record["undoable"], record["untouched"] = None, False
            case Relation.AHEAD, _ if source.get("is_exact"):
                record = _new_record(shelf, device, source, saved, is_dealt=True)
            case Relation.AHEAD, stored:
                notice = keeping.gone_further(saves.write(saved), len(saved.game.moves))
                record, saved, is_later = stored, saves.read(stored["save"]), True
            case closest:
                notice = keeping.diverged() if closest else []
                record = _new_record(shelf, device, source, saved, is_dealt=False)
    table = table_for(saved, source, record.get("undoable"), _is_first_game(shelf, record, saved))
    if address and address.rules_name is not None:
        rules = {**address.options, "players": saved.game.players}
        notice = keeping.offered_rules(card_named(record["card"]), address.rules_name, rules)
    if saved.daily and not notice and not saved.game.result:
        notice = keeping.deal_of_day(saved.daily.day, saved.daily.par)
    notice = [*keeping.stand_ins(table.definition, table.seats), *notice]
    table.is_kept &= not is_preview
    if not record["save"] and table.is_kept:
        record["save"] = saves.write(table.saved)
        shelf.add(record)
        shelf.mark_diverged()
    kept: Keeping = {
        "record": record,
        "changes": shelf.changes,
        "is_later": is_later,
    }
    return Opening(table, kept, notice)


def _spelled_out(source: Source, device: Device) -> Source:
    """Some sources leave it to the device to say what they mean."""
    if "start" in source:
        return {"card": source["start"], "settings": device["settings"]}
    if "daily" in source:
        return {"address": f"game={source['daily']}&{parameters.DAILY}={device['facts']['today']}"}
    if f"{parameters.PUZZLE}=1" in source.get("query", "").split("&"):
        position = saves.write(read_source(source))
        return {"text": position, "trial_of": position, "is_puzzle": True}
    return source


def _deal_of_day(shelf: Shelf, device: Device, address: Address) -> tuple[Stored, GameRecord]:
    """A day has one try, so a finished one opens too."""
    card = daily.card_id(game_named(address.game))
    for record in shelf.seen_from(device["facts"]["place"]):
        is_ours = device["facts"]["is_embed"] or not record["guest"]
        if is_ours and (record["card"], record.get("day")) == (card, address.day):
            return record, saves.read(record["save"])
    saved = daily_game(address, device["settings"])
    return _new_record(shelf, device, {"settings": {}}, saved, is_dealt=True), saved


def _begun_at(shelf: Shelf, device: Device, source: Source) -> Stored | None:
    """The unfinished game that this address started."""
    if "address" not in source:
        return None
    wanted = read_address(source["address"])
    for record in shelf.seen_from(device["facts"]["place"]):
        if (
            record["address"]
            and not record["over"]
            and record["embedded"] == device["facts"]["is_embed"]
        ):
            with suppress(Refusal):
                if read_address(record["address"]) == wanted:
                    saves.read(record["save"])
                    return record
    return None


def _new_record(
    shelf: Shelf, device: Device, source: Source, saved: GameRecord, is_dealt: bool
) -> Stored:
    """The shim fills in the stamp and the time as it writes it."""
    card, is_from_menu = card_of(saved, source), "settings" in source
    if is_from_menu:
        shelf.drop_idle_deals(card)
    return {
        **summary_of(saved, card),
        "id": device["id"],
        "save": "",
        "stamp": "",
        "time": 0,
        "address": source.get("address", ""),
        "embedded": device["facts"]["is_embed"],
        "place": device["facts"]["place"],
        "guest": device["facts"]["is_embed"] or not is_from_menu,
        "untouched": is_dealt,
        "diverged": False,
        "problem": False,
        "removed": False,
    }


def _is_first_game(shelf: Shelf, own: Stored, saved: GameRecord) -> bool:
    cards = {card.id for card in cards_of(game_named(saved.game.name))}
    others = (record for record in shelf.games if record["id"] != own["id"])
    return not any(record["card"] in cards and not record["untouched"] for record in others)
