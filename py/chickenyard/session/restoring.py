"""Merging a backup into a device. It overwrites nothing newer, and can safely be done twice."""

import base64
import zlib
from collections import defaultdict

from ..core.errors import InvalidSave
from ..core.words import large
from ..presentation.commands import ReadFile
from ..storage import backups, saves
from ..storage.backups import Backup
from ..storage.device import Device, Setting
from ..storage.game_store import closest
from ..storage.migrations import read_earlier
from ..storage.rule_sets import RULE_SETS
from ..storage.stored_games import Relation, StoredGame, relation
from ..storage.words import words
from .together.restoring import check_match, restore_match
from .together.shared_table import membership_of


def restore(file: ReadFile, device: Device) -> int:
    """Merge a file, and count the games that it brought. One that is refused changes nothing."""
    if file["size"] > backups.MAX_SIZE:
        raise InvalidSave(words("backup.too-large", most=large(backups.MAX_SIZE)))
    fields = backups.parse(base64.b64decode(file["value"]))
    parts = (backups.read(fields), read_earlier(fields.get("earlier"), device.facts["today"]))
    for game in parts[0].games:
        check_match(game)
    return sum(merge(part, device) for part in parts)


def merge(backup: Backup, device: Device) -> int:
    """Add what the device lacks or has only in an older state, and count the games among that."""
    by_deal = defaultdict(list)
    for game in device.games.entries.values():
        by_deal[game["deal"]].append(game)
    before = dict(device.games.entries)
    local = [game for game in backup.games if not game["together"] or game["problem"]]
    ids = {game["id"]: _merge_game(game, by_deal[game["deal"]], device) for game in local}
    shared = (game for game in backup.games if game["together"] and not game["problem"])
    for game in sorted(shared, key=lambda each: membership_of(each)["number"]):
        restore_match(game, device)
    for name, setting in backup.settings.items():
        device.settings.put(name, _merged_setting(name, device.settings.get(name), setting))
    for game_id, result in backup.results.items():
        key = ids.get(game_id, game_id)
        own = device.results.get(key)
        if own is None or (result["is_over"] and not own["is_over"]):
            device.results.put(key, result)
    return sum(game != before.get(key) for key, game in device.games.entries.items())


def _merge_game(game: StoredGame, kin: list[StoredGame], device: Device) -> str:
    """Give the id under which the device now has the game. `kin` are its own of that deal."""
    own = device.games.get(game["id"])
    if own and (own["save"] == game["save"] or _undos(own) > _undos(game)):
        return own["id"]
    if own and (_undos(own) < _undos(game) or relation(own, game) is Relation.BEHIND):
        device.games.keep(game)
        return own["id"]
    neighbours = (each for each in kin if each["frame"] == game["frame"] and not each["problem"])
    match closest(neighbours, game):
        case Relation.SAME | Relation.AHEAD, found:
            return found["id"]
        case Relation.BEHIND, found if not own:
            device.games.keep({**game, "id": found["id"]})
            return found["id"]
    if own:
        # It went another way here. The copy's id comes from its save, so a second Restore finds it.
        game = {**game, "id": f"{game['id']}-{zlib.crc32(ascii(game['save']).encode()):x}"}
    if not device.games.get(game["id"]):
        device.games.keep(game)
    return game["id"]


def _undos(game: StoredGame) -> int:
    """Undo makes a game shorter and yet newer, so this is compared before the moves are."""
    try:
        undos = saves.parse(game["save"]).get("undos")
    except InvalidSave:
        return -1
    return undos if isinstance(undos, int) else 0


def _merged_setting(name: str, own: Setting | None, other: Setting) -> Setting:
    if own is None:
        return other
    older, newer = (own, other) if other["time"] > own["time"] else (other, own)
    old_sets, new_sets = older["value"], newer["value"]
    if name.startswith(RULE_SETS) and isinstance(old_sets, dict) and isinstance(new_sets, dict):
        return {"value": old_sets | new_sets, "time": newer["time"]}
    return newer
