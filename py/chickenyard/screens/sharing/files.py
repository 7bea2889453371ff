"""Passing a game on as a file."""

from ...presentation.commands import SharingTopic
from ...presentation.elements import Dialog
from ...presentation.screen import button, group, icon, paragraph
from ...storage.facts import Facts
from ...storage.saves import GameRecord
from ..saved.games import file_name
from ..words import words
from .ways import share


def of_a_table(facts: Facts, record: GameRecord, topic: SharingTopic) -> Dialog:
    save = button(
        {"do": "download-game", "file_name": file_name(record)},
        icon("save"),
        words("save-file"),
        kind="primary",
    )
    return share(
        facts,
        record,
        topic,
        paragraph(words("share.file.about")),
        paragraph(words("link.names"), kind="small"),
        group(save, kind="row start"),
    )
