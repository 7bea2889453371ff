"""The Saved games dialog: all that is stored here, and opening a file or a link."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ...core.errors import InvalidSave
from ...core.languages import Language
from ...core.messages import Composed, Text, say
from ...core.seats import players_at
from ...core.words import all_of
from ...games import GAMES, game_named
from ...games.cards import all_cards
from ...presentation.actions import PickFile, Submit, go
from ...presentation.commands import SavedTopic, show
from ...presentation.elements import Dialog, Element
from ...presentation.scene import Layer
from ...presentation.screen import (
    button,
    field,
    file_picker,
    group,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    picture,
    player_name,
    strong,
    text_box,
    tool,
)
from ...presentation.text import Timestamp
from ...storage import backups, daily, saves
from ...storage.device import Device
from ...storage.facts import Facts
from ...storage.saves import GameRecord
from ...storage.stored_games import Relation, StoredGame, is_secret, relation, waits_for_me
from ..parts import backup_button, body, dialog, foot
from ..words import words

ROWS = 12  # at a time, since each game is played through to show how it stands
PICTURE_SIZE = (120, 100)


class Standing(NamedTuple):
    players: Text = ""
    status: Text = ""
    picture: list[Layer] = []
    file_name: Text = "chicken-yard.json"


def saved(
    device: Device, topic: SavedTopic, removed: Sequence[StoredGame], problem: Text
) -> Dialog:
    """`removed` are the games whose rows offer Undo."""
    content = body(
        *_opening(),
        paragraph(problem, id="open-error", kind="problem", role="alert"),
        _backing_up(device.facts, topic.get("restored")),
        *_games(device, topic, removed),
    )
    to_record = button(show({"name": "record"}), icon("score"), words("record"))
    return dialog(
        "saved", words("saved"), content, not device.facts["is_embed"] and foot(to_record)
    )


def file_name(record: GameRecord) -> Text:
    names = (player.name for player in players_at(record.roster))
    return Composed(partial(_file_name, [game_named(record.game.name).title, *names]))


def _file_name(parts: list[Text], language: Language) -> str:
    """Only the letters and digits of the players' names go into it."""
    text = " ".join(say(part, language) for part in parts)
    return "-".join(re.findall(r"[^\W_]+", text))[:60].rstrip("-") + ".json"


def _opening() -> list[Element]:
    pick = PickFile(
        do="pick-file",
        command={"op": "open-file", "value": "", "size": 0},
        most_bytes=saves.MAX_SIZE,
    )
    paste = Submit(do="submit", field="pasted", command={"op": "paste", "value": ""})
    pasting = group(
        field(words("saved.paste"), text_box("pasted", rows=1), kind="stack"),
        button(paste, icon("link"), words("saved.open-link")),
        kind="pasting",
    )
    return [field(words("saved.file"), file_picker("file", pick), kind="picking"), pasting]


def _backing_up(facts: Facts, restored: int | None) -> Element:
    restore = PickFile(
        do="pick-file",
        command={"op": "restore", "value": "", "size": 0},
        most_bytes=backups.MAX_SIZE,
    )
    promise = words("storage.lasting" if facts["is_storage_lasting"] else "storage.fleeting")
    report: Text = ""
    if restored is not None and not facts["is_unsaved"]:
        report = words("backup.restored", count=restored) if restored else words("backup.no-games")
    buttons = group(
        not facts["is_sandboxed"] and backup_button(),
        button(restore, icon("undo"), words("backup.restore")),
        kind="row start",
    )
    return group(
        paragraph(words("unsaved"), kind="problem")
        if facts["is_unsaved"]
        else paragraph(promise, kind="small"),
        buttons,
        paragraph(report, id="restored", role="status"),
        id="backup",
        kind="stack",
    )


def _games(device: Device, topic: SavedTopic, removed: Sequence[StoredGame]) -> list[Element]:
    games = list(({game["id"]: game for game in removed} | device.games.entries).values())
    titles, card, rows = _titles(), topic.get("card", ""), topic.get("rows", ROWS)
    chosen = [game for game in games if card in ("", game["card"])]
    # Unfinished games come first, then those that are set aside, and then the finished ones.
    chosen.sort(
        key=lambda game: (game["over"] and not game["problem"], game["problem"], -game["time"])
    )
    diverged = _diverged(chosen[:rows], device)
    items = [
        _row(game, titles.get(game["card"], words("saved.unknown")), game["id"] in diverged)
        if device.games.get(game["id"])
        else _removed_row(game, titles.get(game["card"], words("saved.unknown")), device.facts)
        for game in chosen[:rows]
    ]
    cards = {game["card"] for game in games} if len(games) > ROWS else set()
    kinds = {"": words("saved.all"), **{name: titles[name] for name in titles if name in cards}}
    filters = [
        button(show({"name": "saved", "card": name}), title, is_pressed=name == card)
        for name, title in kinds.items()
    ]
    more = button(
        show({"name": "saved", "card": card, "rows": rows + ROWS}),
        words("saved.more", count=len(chosen) - rows),
    )
    return [
        group(*(filters if len(cards) > 1 else []), kind="row start choosing"),
        listing(*items, id="saved-list"),
        *([more] if len(chosen) > rows else []),
    ]


def _titles() -> dict[str, Text]:
    titles = {card.id: card.card.title for card in all_cards()}
    return titles | {
        daily.card_id(game): words("daily.card") for game in GAMES.values() if game.daily
    }


def _diverged(games: Sequence[StoredGame], device: Device) -> set[str]:
    """The ids of those games whose deal is also kept with other moves."""
    deals = {game["deal"] for game in games if not game["problem"]}
    kin: dict[str, dict[str, StoredGame]] = defaultdict(dict)
    for game in device.games.entries.values():
        if game["deal"] in deals and not game["problem"]:
            kin[game["deal"]][game["save"]] = game
    return {
        game["id"]
        for game in games
        if any(relation(game, other) is Relation.DIVERGED for other in kin[game["deal"]].values())
    }


@lru_cache(maxsize=500)
def _standing(save: str) -> Standing | None:
    try:
        record = saves.read(save).seated()
    except InvalidSave:
        return None
    game, definition = record.game, game_named(record.game.name)
    players, view = players_at(record.roster), game.view(None)
    status, layers = definition.glance(view, players)
    if game.result:
        winners = [players[seat].name for seat in game.result.winners]
        status = definition.victory(view, all_of(winners), len(winners))
    return Standing(all_of(player.name for player in players), status, layers, file_name(record))


def _row(game: StoredGame, title: Text, has_diverged: bool) -> Element:
    sound = _standing(game["save"])
    standing, time = sound or Standing(), Timestamp(milliseconds=game["time"])
    remarks = [words("saved.unfinished", moves=game["moves"], time=time)]
    if not sound:
        remarks = [words("saved.set-aside")]
    elif game["over"]:
        remarks = [words("saved.finished", time=time)]
    if game["guest"] and not game["embedded"]:
        remarks.append(words("saved.guest"))
    if is_secret(game):
        remarks.append(words("saved.my-turn" if waits_for_me(game) else "saved.their-turn"))
    elif has_diverged:
        remarks.append(words("saved.diverged"))
    return item(
        picture(standing.picture, PICTURE_SIZE),
        paragraph(
            strong(title),
            player_name(standing.players),
            player_name(standing.status),
            *(phrase(remark, kind="small") for remark in remarks),
        ),
        group(
            button(go({"op": "resume", "id": game["id"]}), icon("play"), words("saved.open")),
            not is_secret(game)
            and tool(
                {"do": "download-game", "id": game["id"], "file_name": standing.file_name},
                "save",
                words("save-file"),
            ),
            tool(
                {"op": "remove", "id": game["id"]}, "remove", words("saved.remove"), is_guarded=True
            ),
            kind="row",
        ),
    )


def _removed_row(game: StoredGame, title: Text, facts: Facts) -> Element:
    said = words("saved.not-removed" if facts["is_unsaved"] else "saved.removed", game=title)
    undo = button(
        {"op": "put-back", "id": game["id"]}, icon("undo"), words("table.undo"), takes_focus=True
    )
    # Undo stands at the other end from Remove, so a double tap does not press both.
    return item(undo, paragraph(said, role="status"), kind="removed")
