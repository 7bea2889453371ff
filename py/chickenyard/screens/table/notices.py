"""What a table says above its board, such as how its game is kept.

A notice is kept as data, so that it outlasts a new worker and a change of language.
"""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ...core.messages import Text
from ...core.options import Value
from ...core.words import all_of, date, recognised
from ...games import game_named
from ...games.cards import card_for
from ...presentation.actions import go
from ...presentation.commands import show
from ...presentation.elements import Element
from ...presentation.screen import Child, button, paragraph
from ...storage.device import Device
from ...storage.drafts import Draft
from ...storage.rule_sets import RuleSets
from ...storage.saves import GameRecord
from ..parts import backup_button
from ..saved.games import file_name
from ..words import words
from . import endings


class PlainNotice(TypedDict):
    kind: Literal["diverged", "daily", "stand-ins", "fleeting", "reminder", "lessons"]


class GoneFurther(TypedDict):
    """A link or a file held an earlier position of a stored game."""

    kind: Literal["further"]
    id: str
    moves: int


class OfferedRules(TypedDict):
    """A link came with named rules. Nothing of the family's changes until somebody asks."""

    kind: Literal["rules"]
    name: str
    rules: dict[str, Value]


Notice = PlainNotice | GoneFurther | OfferedRules


def shown(notice: Notice, record: GameRecord, device: Device) -> list[Child]:
    is_free, is_unsaved = not device.is_locked, device.facts["is_unsaved"]
    match notice["kind"]:
        case "further":
            earlier = go({"op": "go-back", "id": notice["id"], "moves": notice["moves"]})
            offer = button(earlier, words("keeping.earlier", move=notice["moves"]))
            return [paragraph(words("keeping.further")), is_free and offer]
        case "rules":
            return _offered_rules(notice, record, device)
        case "diverged":
            return [not is_unsaved and paragraph(words("keeping.diverged"))]
        case "fleeting":
            return [not is_unsaved and paragraph(words("storage.embed"))]
        case "reminder":
            return [paragraph(words("backup.reminder")), backup_button()] if is_free else []
        case "lessons":
            offer = button(show({"name": "lessons"}), words("lessons.offer"))
            return [paragraph(words("lessons.first-game")), offer]
        case "daily":
            day, par, _ = record.daily or ("", 0, 0)
            return [paragraph(words("daily.notice", day=date(day), count=par))]
        case "stand-ins":
            game = game_named(record.game.name)
            levels = dict.fromkeys(seat.player for seat in record.seats)
            stand_in = game.level_label(game.default_bot)
            return [
                paragraph(words("keeping.stand-in", level=level, stand_in=stand_in))
                for level in levels
                if game.stand_in_for(level) != level
            ]


def rule_sets_for(record: GameRecord, device: Device) -> RuleSets:
    card = card_for(game_named(record.game.name), record.game.options)
    return RuleSets(Draft(device, card))


def _offered_rules(notice: OfferedRules, record: GameRecord, device: Device) -> list[Child]:
    sets = rule_sets_for(record, device)
    name = recognised(notice["name"], (each.name for each in sets.presets)) or words("sets.unnamed")
    is_new = not sets.named(sets.made_of(notice["rules"]).key)
    is_kept = not (is_new or device.facts["is_unsaved"])
    return [
        paragraph(words("sets.kept" if is_kept else "sets.offered", name=name)),
        not device.is_locked and button(show({"name": "rules"}), words("sets.read")),
        is_new
        and not device.is_locked
        and button({"op": "keep-offered-rules"}, words("sets.accept")),
    ]


def unsaved(record: GameRecord, device: Device, is_secret: bool) -> list[Child]:
    """A sandbox drops downloads without a word, so there the game leaves as a link."""
    save = button({"do": "download-game", "file_name": file_name(record)}, words("save-file"))
    if device.facts["is_sandboxed"]:
        save = button(show({"name": "link"}), words("save-file"))
    return [paragraph(words("table.unsaved")), not (device.is_locked or is_secret) and save]


def retry(game_id: str) -> list[Element]:
    return [paragraph(words("retry")), endings.back_to_the_game(game_id)]


def retry_over(names: Sequence[Text], real_points: Sequence[int]) -> list[Element]:
    pairs = zip(names, real_points, strict=True)
    scores = all_of(words("retry.score", name=name, points=points) for name, points in pairs)
    return [paragraph(words("retry.over", scores=scores))]
