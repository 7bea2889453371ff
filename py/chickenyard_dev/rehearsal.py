"""Runs in Pyodide: do a little of all that a player can, mistakes too.

Python loads some modules, such as text encodings, with no import statement. Only playing finds
those for `standard_modules.py`.
"""

import base64
import json
import traceback
from pathlib import Path
from typing import Any

from chickenyard.games import GAMES
from chickenyard.games.cards import cards_of
from chickenyard.session.seam import Seam
from chickenyard.storage import backups, links
from chickenyard.storage.facts import NO_FACTS

MOVES = 6
ENCODINGS = ("utf-8", "utf-16", "utf-32")
FACTS = {**NO_FACTS, "address": "http://[::1]/", "is_framed": True, "today": "2026-12-26"}
NO_NEWS: dict[str, Any] = {"games": {}, "settings": {}, "results": {}}
BAD_TEXTS = ("", "{", '{"format": 1}', "#save=%ff%41&amp;", "#save=eNo", "\u05d0")
DIALOGS = ("about", "settings", "parents", "saved", "record")
CARD_DIALOGS = ("card-more", "card-lessons", "setup", "house-rules", "rules-link")
TABLE_DIALOGS = ("more", "lessons", "rules", "scores", "log", "daily", "review")
SHARING = ("link", "file", "embed")


def play(address: str, card: str) -> None:
    seam = Seam()

    def ask(op: str, **fields: object) -> Any:
        request = {"command": {"op": op, **fields}, "facts": FACTS, "news": NO_NEWS}
        return json.loads(seam.handle(json.dumps(request)))

    ask("address", value=address)
    table = seam.session.table
    assert table
    while table.mode.pace and len(table.match.game.moves) < MOVES:
        if table.mode.turn == "busy":
            ask("step")
        else:
            ask("hint")
            ask("act", action="nonsense \u05d0")
            ask("act", action=table.match.game.legal_moves()[0])
    ask("undo")
    for name in (*DIALOGS, *CARD_DIALOGS, *TABLE_DIALOGS, *SHARING):
        ask("show", topic={"name": name, "card": card})
    header = {"format": backups.FORMAT, "version": backups.VERSION}
    backup = json.dumps({**header, **NO_NEWS, "games": {"a": table.entry}})
    for text in (table.entry["save"], links.write(table.match.record), backup, *BAD_TEXTS):
        for encoding in ENCODINGS:
            data = text.encode(encoding)
            for file in (data, data[2:], data[:-1], b"\0" + data[2:-1]):
                for op in ("open-file", "restore"):
                    ask(op, value=base64.b64encode(file).decode(), size=len(file))
    ask("address", value=f"{address}&%ff=1&sead=1")
    ask("paste", value=f"{address}&amp;%ff=1.")


def main(folder: str) -> None:
    for game in GAMES.values():
        card = cards_of(game)[0].id
        for level in game.bots:
            play(f"?game={game.name}&seats=human,{level}&seed=1", card)
        if game.daily:
            play(f"?game={game.name}&daily={FACTS['today']}", card)
    try:
        Seam().handle("a fault of the shim's")
    except ValueError:
        traceback.format_exc()  # as Pyodide would report it
    Path(folder, "rehearsed").write_text(" ".join(GAMES))
