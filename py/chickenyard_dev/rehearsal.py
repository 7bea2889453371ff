"""Runs in Pyodide: do a little of all that a player can, mistakes too.

Python loads some modules, such as text encodings, with no import statement. Only playing finds
those for `standard_modules.py`.
"""

import base64
import json
import traceback
from pathlib import Path
from typing import Any, get_args

import chickenyard
from chickenyard.games import GAMES
from chickenyard.presentation.actions import Topic
from chickenyard.presentation.slots import FIRST_FACTS
from chickenyard.session.seam import Session
from chickenyard.storage import links, saves

MOVES = 6
ENCODINGS = ("utf-8", "utf-16", "utf-32")
FACTS = {**FIRST_FACTS, "address": "http://[::1]/", "is_framed": True, "today": "2026-12-26"}
BAD_TEXTS = ("", "{", '{"format": 1}', "#save=%ff%41", "#save=eNo", "\u05d0")


def play(session: Session, address: str) -> None:
    def ask(op: str, **fields: object) -> Any:
        return json.loads(session.handle(json.dumps({"op": op, **fields})))

    device = {"records": [], "id": "new", "facts": FACTS, "settings": {}}
    table = ask("open", source={"address": address}, device=device)
    record = table["keeping"]["record"]
    while table["display"]["state"] != "over" and table["display"]["moves"] < MOVES:
        revision = table["revision"]
        if table["display"]["state"] == "busy":
            table = ask("step", revision=revision)
        else:
            moves = chickenyard.loads(table["save"]).legal_moves()
            ask("hint", revision=revision)
            ask("act", revision=revision, action="nonsense \u05d0")
            table = ask("act", revision=revision, action=moves[0])
    ask("tidy", records=[record, {**record, "id": "old", "save": table["save"], "edition": 0}])
    ask("undo", revision=table["revision"])
    for name in get_args(Topic.__annotations__["name"]):
        ask(
            "describe",
            topic={"name": name, "card": table["summary"]["card"]},
            facts={**FACTS, "moves": MOVES},
            settings={"record": {"new": {**(table["line"] or {}), "date": ""}}},
        )
    for text in (table["save"], links.write(saves.read(table["save"])), *BAD_TEXTS):
        for encoding in ENCODINGS:
            data = text.encode(encoding)
            for file in (data, data[2:], data[:-1], b"\0" + data[2:-1]):
                ask("open", source={"file": base64.b64encode(file).decode()})
    ask("open", source={"address": f"{address}&%ff=1&sead=1"})
    ask("open", source={"text": f"?{address}&amp;%ff=1."})


def main(folder: str) -> None:
    for game in GAMES.values():
        for level in game.bots:
            play(Session(), f"game={game.name}&seats=human,{level}&seed=1")
    for game in GAMES.values():
        if game.daily:
            play(Session(), f"game={game.name}&daily={FACTS['today']}")
    try:
        Session().handle("a fault of the shim's")
    except ValueError:
        traceback.format_exc()  # as Pyodide would report it
    Path(folder, "rehearsed").write_text(" ".join(GAMES))
