"""Reading a backup. docs/saves.md has the format.

The shim writes the file, since that must work when Python does not.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ..core.errors import InvalidSave
from ..core.words import quote
from . import saves
from .device import Setting, read_setting
from .results import GameResult, read_result
from .stored_games import StoredGame, read_stored_game, summary_of
from .words import words

FORMAT = "chicken-yard-backup"
VERSION = 1
MAX_SIZE = 100_000_000

T = TypeVar("T")


class Backup(NamedTuple):
    games: list[StoredGame]
    settings: dict[str, Setting]
    results: dict[str, GameResult]


def parse(data: bytes) -> dict[str, Any]:
    """The fields of a backup of a version that we know, however an editor saved it."""
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise InvalidSave(words("backup.not-text")) from None
    if FORMAT not in text:
        is_save = f'"{saves.FORMAT}"' in text
        raise InvalidSave(words("backup.is-save" if is_save else "backup.foreign"))
    try:
        # Mail programs indent with no-break spaces. A backup is ASCII, so it holds none itself.
        fields = json.loads(text.replace("\u00a0", " "))
    except json.JSONDecodeError as error:
        if text.count("{") > text.count("}"):
            raise InvalidSave(words("backup.cut-short")) from None
        where = words("backup.damaged.at", line=error.lineno, column=error.colno)
        raise InvalidSave(where) from None
    except (ValueError, RecursionError):
        raise InvalidSave(words("backup.foreign")) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InvalidSave(words("backup.foreign"))
    if type(fields.get("version")) is not int or fields["version"] < 1:
        raise InvalidSave(words("backup.damaged.part", part="version"))
    if fields["version"] > VERSION:
        raise InvalidSave(words("backup.newer", version=quote(fields["version"])))
    return fields


def read(fields: dict[str, Any]) -> Backup:
    """Check every part, and play every game through, before anything is changed."""
    games = _part(fields, "games", _sound_game)
    settings = _part(fields, "settings", read_setting)
    return Backup(list(games.values()), settings, _part(fields, "results", read_result))


def _part(fields: dict[str, Any], name: str, read: Callable[[object], T | None]) -> dict[str, T]:
    if not isinstance(fields.get(name), dict):
        raise InvalidSave(words("backup.damaged.part", part=name))
    entries = {}
    for key, given in fields[name].items():
        entry = read(given)
        if entry is None:
            raise InvalidSave(words("backup.damaged.part", part=f"{name}, {quote(key)}"))
        entries[key] = entry
    return entries


def _sound_game(fields: object) -> StoredGame | None:
    if not (isinstance(fields, dict) and isinstance(fields.get("save"), str)):
        return None
    game = read_stored_game(fields)
    if not game["id"]:
        return None
    if game["problem"]:
        return game
    try:
        return {**game, **summary_of(saves.read(game["save"]).seated())}
    except InvalidSave as error:
        raise InvalidSave(words("backup.damaged.game", reason=error.message)) from None
