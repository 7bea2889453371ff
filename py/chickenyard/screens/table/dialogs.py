"""The table's own menu, and the round's moves."""

from ...core.messages import Text
from ...games import game_named
from ...presentation.actions import go
from ...presentation.commands import show
from ...presentation.elements import Dialog
from ...presentation.screen import button, group, icon, item, listing, paragraph
from ...storage.facts import Facts
from ...storage.saves import GameRecord
from ..parts import body, dialog
from ..saved.games import file_name
from ..words import words


def more(facts: Facts, record: GameRecord, has_scores: bool, can_review: bool) -> Dialog:
    game = game_named(record.game.name)
    is_game, is_free = not game.pad, not facts["is_sandboxed"]
    same_deal = button(go({"op": "again", "deal": "same"}), icon("again"), words("more.same-deal"))
    save = button(
        {"do": "download-game", "file_name": file_name(record)}, icon("save"), words("save-file")
    )
    buttons = group(
        has_scores and button(show({"name": "scores"}), icon("score"), words("scores")),
        bool(game.log) and button(show({"name": "log"}), icon("log"), words("log")),
        can_review and button(show({"name": "review"}), icon("hint"), words("review.last")),
        button(show({"name": "rules"}), icon("print"), words("our-rules")),
        is_game and bool(record.game.result) and same_deal,
        facts["is_framed"]
        and button({"do": "open-window"}, icon("fit"), words("more.full-window")),
        button(show({"name": "link"}), icon("link"), words("more.share")),
        is_free and save,
        button(show({"name": "saved"}), icon("open"), words("more.open")),
        is_free and is_game and button(show({"name": "embed"}), icon("embed"), words("embed")),
        button(show({"name": "settings"}), icon("settings"), words("settings")),
        is_game and button(show({"name": "parents"}), icon("lock"), words("parents")),
        kind="body stack",
    )
    return dialog("extras", words("more"), buttons)


def log(moves: list[Text]) -> Dialog:
    latest_first = listing(*map(item, reversed(moves)), id="log-list")
    content = body(paragraph(words("log.order"), kind="small"), latest_first, scrolls=True)
    return dialog("log", words("log"), content)
