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
from ..together.words import words as together_words
from ..words import words


def more(
    facts: Facts,
    record: GameRecord,
    has_scores: bool,
    can_review: bool,
    is_secret: bool,
    is_shared: bool,
) -> Dialog:
    """A game that `is_secret` has no Share. If it `is_shared`, its players stand there."""
    game = game_named(record.game.name)
    same_deal = button(
        go({"op": "again", "deal": "same"}), icon("again"), words("more.same-deal"), is_guarded=True
    )
    review = button(show({"name": "review"}), icon("hint"), words("review.last"))
    full_window = button({"do": "open-window"}, icon("fit"), words("more.full-window"))
    share = button(show({"name": "link"}), icon("share"), words("link.share"))
    players = button(show({"name": "players"}), icon("people"), together_words("players"))
    parents = button(show({"name": "parents"}), icon("lock"), words("parents"))
    # There are at most six. A game that is over has Review on its table.
    is_over = bool(record.game.result) and not game.pad
    has_parents = game.is_for_children or not (game.pad or facts["is_framed"])
    buttons = group(
        has_scores and button(show({"name": "scores"}), icon("score"), words("scores")),
        bool(game.log) and button(show({"name": "log"}), icon("log"), words("log")),
        same_deal if is_over else can_review and review,
        is_shared and players if is_secret else share,
        facts["is_framed"] and not is_secret and full_window,
        button(show({"name": "settings"}), icon("settings"), words("settings")),
        has_parents and parents,
        kind="body stack",
    )
    return dialog("extras", words("more"), buttons)


def log(moves: list[Text]) -> Dialog:
    latest_first = listing(*map(item, reversed(moves)), id="log-list")
    content = body(paragraph(words("log.order"), kind="small"), latest_first, scrolls=True)
    return dialog("log", words("log"), content)
