"""The Saved games dialog: all that is stored here, and opening a file or a link."""

from ..core.words import LANGUAGE_CODE
from ..games import GAMES
from ..games.cards import all_cards
from ..presentation.actions import Action, describe
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    button,
    field,
    file_picker,
    first,
    group,
    icon,
    item,
    listing,
    paragraph,
    phrase,
    player_name,
    records,
    stored_picture,
    strong,
    text_box,
    tool,
)
from ..presentation.slots import Slot, equals, fact, matches, note, record
from ..storage import daily
from ..storage.records import FINISHED_GAMES_KEPT, PICTURE_SIZE
from .parts import body, dialog
from .words import words


def saved() -> Dialog:
    picker = file_picker("file", {"do": "import", "field": "file", "outcome": note("problem")})
    paste: Action = {"do": "import", "field": "pasted", "outcome": note("problem")}
    problem: Slot = {"path": note("problem")}
    is_sound = equals(record("problem"), False)
    groups = [
        [is_sound, equals(record("over"), False)],
        [equals(record("problem"), True)],
        [is_sound, equals(record("over"), True)],
    ]
    pasting = group(
        field(words("saved.paste"), text_box("pasted", rows=1), kind="stack"),
        button(paste, icon("link"), words("saved.open-link")),
        kind="pasting",
    )
    content = body(
        field(words("saved.file"), picker, kind="picking"),
        pasting,
        paragraph(problem, id="open-error", kind="problem", role="alert"),
        listing(*(records(where, _row()) for where in groups), id="saved-list"),
        paragraph(words("saved.limit", most=FINISHED_GAMES_KEPT), kind="small"),
    )
    is_own_page = [equals(fact("is_embed"), False), equals(fact("state"), "menu")]
    to_record = button(describe({"name": "record"}), icon("score"), words("record"))
    foot = group(to_record, kind="row foot", when=is_own_page)
    return dialog("saved", words("saved"), content, foot)


def _said(name: str) -> Element:
    """Either may hold players' names."""
    translated: Slot = {"path": record("translated", LANGUAGE_CODE, name)}
    english: Slot = {"path": record(name)}
    is_translated = [matches(translated["path"], ".")]
    return first(player_name(translated, when=is_translated), player_name(english))


def _row() -> Element:
    titles = {card.id: card.card.title for card in all_cards()}
    titles |= {daily.card_id(game): words("daily.card") for game in GAMES.values() if game.daily}
    name: Slot = {"path": record("card"), "labels": titles, "fallback": words("saved.unknown")}
    time: Slot = {"path": record("time"), "is_date": True}
    moves: Slot = {"path": record("moves")}
    details = first(
        phrase(words("saved.set-aside"), kind="small", when=[equals(record("problem"), True)]),
        phrase(
            words("saved.finished", time=time), kind="small", when=[equals(record("over"), True)]
        ),
        phrase(words("saved.unfinished", moves=moves, time=time), kind="small"),
    )
    diverged = phrase(
        words("saved.diverged"), kind="small", when=[equals(record("diverged"), True)]
    )
    is_guest = [equals(record("guest"), True), equals(record("embedded"), False)]
    guest = phrase(words("saved.guest"), kind="small", when=is_guest)
    kept = item(
        stored_picture(record("picture"), PICTURE_SIZE),
        paragraph(strong(name), _said("players"), _said("status"), details, guest, diverged),
        group(
            button({"do": "resume"}, icon("play"), words("saved.open")),
            tool({"do": "download"}, "save", words("save-file")),
            tool({"do": "remove"}, "remove", words("saved.remove")),
            kind="row",
        ),
    )
    removed = item(
        paragraph(words("saved.removed", game=name), role="status"),
        button({"do": "restore"}, icon("undo"), words("table.undo"), takes_focus=True),
        kind="removed",
        when=[equals(record("removed"), True)],
    )
    return first(removed, kept)
