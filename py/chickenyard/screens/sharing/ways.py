"""Share is one dialog, with a tab for each way: a link, a file, and code for a blog post."""

from typing import Literal

from ...games import game_named
from ...presentation.commands import SharingTopic, show
from ...presentation.elements import Dialog
from ...presentation.screen import Child, button, group, icon
from ...storage.facts import Facts
from ...storage.saves import GameRecord
from ..parts import body, dialog
from ..words import words

Way = Literal["link", "file", "embed"]

_ICONS = {"link": "link", "file": "save", "embed": "embed"}


def share(facts: Facts, record: GameRecord, topic: SharingTopic, *content: Child) -> Dialog:
    tabs = [
        button(
            show({**topic, "name": way}),
            icon(_ICONS[way]),
            words(f"share.{way}"),
            is_pressed=way == topic["name"],
        )
        for way in _ways(facts, record, topic)
    ]
    row = group(*(tabs if len(tabs) > 1 else []), id="ways", kind="row choosing")
    # Closing leads back to the review, if that is what named the position.
    back = show({"name": "review"}) if "moves" in topic else None
    return dialog("share", words("link.share"), row, body(*content), back=back)


def _ways(facts: Facts, record: GameRecord, topic: SharingTopic) -> list[Way]:
    if facts["is_sandboxed"]:
        return ["link"]  # A sandbox drops downloads, and would block the preview.
    if game_named(record.game.name).pad:
        return ["link", "file"]
    # A file holds the whole game, so there is none of one position in it.
    return ["link", "embed"] if "moves" in topic else ["link", "file", "embed"]
