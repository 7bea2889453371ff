"""Reading what the releases of formats 1 and 2 stored, as a backup that can be merged.

They kept their games in a database of their own, and their settings in `localStorage`.
"""

import json
from contextlib import suppress
from itertools import permutations

from ..core.errors import InvalidSave
from ..games import game_named
from ..games.cards import card_for
from . import links, saves
from .backups import Backup
from .bedtime import TODAY
from .device import GAMES_A_DAY, VOICE_IS_MUTED, Setting
from .results import GameResult, read_result
from .saves import GameRecord
from .stored_games import Relation, StoredGame, new_id, read_stored_game, relation, summary_of


def read_earlier(earlier: object, today: str) -> Backup:
    """`earlier` has the old database's entries as `games`, and the raw texts as `local_storage`."""
    match earlier:
        case {"games": [*games], "local_storage": dict(texts)}:
            values = _parsed(texts)
            results = _results(values.pop("record", None))
            return Backup(_games(games), _settings(values, today), results)
    return Backup([], {}, {})


def _parsed(texts: dict[str, object]) -> dict[str, object]:
    values = {}
    for name, text in texts.items():
        if not name.startswith("scene:"):  # a scene is only a cache
            with suppress(ValueError, RecursionError):
                values[name] = json.loads(str(text))
    return values


def _settings(values: dict[str, object], today: str) -> dict[str, Setting]:
    if values.get("speed") == "instant":
        values["speed"] = "fast"  # Instant shows no flip, so now only an address may ask for it
    if values.get("muted") is True and not values.get("voiceless"):
        values |= {"voiceless": True, VOICE_IS_MUTED: True}  # Sound used to silence the voice too
    # The limit used to count down for good. At none, the parent's own number is no longer known.
    if isinstance(left := values.pop("games-left", None), int) and left >= 0:
        values |= {GAMES_A_DAY: max(left, 1), TODAY: {"day": today, "left": left}}
    return {name: Setting(value=value, time=0) for name, value in values.items()}


def _results(record: object) -> dict[str, GameResult]:
    """The old record had no times, but it was in order."""
    lines = record.items() if isinstance(record, dict) else ()
    return {
        game_id: result
        for index, (game_id, line) in enumerate(lines)
        if isinstance(line, dict) and (result := read_result({**line, "time": index}))
    }


def _games(entries: list[object]) -> list[StoredGame]:
    second_format: list[StoredGame] = []
    first_format: list[StoredGame] = []
    for fields in entries:
        game = read_stored_game(fields)
        game["id"] = game["id"] or new_id()
        if game["problem"] or not isinstance(fields, dict) or "edition" in fields:
            second_format.append(game)
            continue
        try:
            first_format.append(_from_format_1(game, saves.read(game["save"]).seated()))
        except InvalidSave:
            second_format.append({**game, "problem": True})
    return second_format + _without_copies(first_format)


def _from_format_1(game: StoredGame, record: GameRecord) -> StoredGame:
    """In format 1, `address` could be a link, and `guest` meant that the game came from outside."""
    address, moves = game["address"], len(record.game.moves)
    is_from_link = address.startswith("#")
    came_with = moves if is_from_link else 0
    if is_from_link:
        with suppress(InvalidSave):
            came_with = len(links.read(address).game.moves)
    later_movers = map(record.game.mover, range(came_with, moves))
    was_played = any(record.seats[seat].is_person for seat in later_movers)
    is_embedded = "embed=1" in address.split("&")
    return {
        **game,
        **summary_of(record),
        "card": game["card"] or card_for(game_named(record.game.name), record.game.options).id,
        "address": "" if is_from_link else address,
        "embedded": is_embedded,
        "untouched": not was_played and not game["guest"],
        "guest": is_embedded or (not was_played if is_from_link else game["guest"]),
    }


def _without_copies(games: list[StoredGame]) -> list[StoredGame]:
    """Format 1 stored a game again each time that its link was opened."""
    kept = {game["id"]: game for game in games}
    guests = {game["id"] for game in games if game["guest"]}
    for game, copy in permutations(sorted(games, key=lambda each: -each["moves"]), 2):
        pair = {game["id"], copy["id"]}
        if not (pair <= kept.keys() and _may_be_one(game, copy)):
            continue
        standing = relation(game, copy)
        if standing is Relation.SAME or (standing is Relation.AHEAD and pair & guests):
            _absorb(game, kept.pop(copy["id"]))
    return list(kept.values())


def _may_be_one(one: StoredGame, other: StoredGame) -> bool:
    """Each address must still lead to a game of its own."""
    addresses = {one["address"], other["address"]} - {""}
    is_alike = (one["deal"], one["embedded"]) == (other["deal"], other["embedded"])
    return is_alike and len(addresses) < 2


def _absorb(game: StoredGame, copy: StoredGame) -> None:
    played_here = [each for each in (game, copy) if not each["guest"]]
    game["time"] = max(each["time"] for each in played_here or (game, copy))
    game["card"] = (played_here or [game])[0]["card"]
    game["guest"] = not played_here
    game["untouched"] &= copy["untouched"]
    game["address"] = game["address"] or copy["address"]
