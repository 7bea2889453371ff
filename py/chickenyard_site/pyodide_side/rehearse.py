"""Runs in Pyodide: do all that a player can, mistakes too, and list the modules that it took."""

import base64
import json
import sys
import traceback
from pathlib import Path
from typing import Any

from chickenyard.session.catalog import catalog
from chickenyard.session.seam import Session

MOVES = 60
ENCODINGS = ("utf-8", "utf-16", "utf-32")
BAD_TEXTS = ("", "{", '{"format": 1}', "#save=%ff%41", "#save=eNo", "\u05d0")


def play(session: Session, address: str) -> None:
    def ask(op: str, **fields: object) -> Any:
        return json.loads(session.handle(json.dumps({"op": op, **fields})))

    table = ask("open", source={"address": address})
    while table["state"] != "over" and table["moves"] < MOVES:
        revision = table["revision"]
        if table["state"] == "busy":
            table = ask("step", revision=revision)
        else:
            ask("hint", revision=revision)
            ask("act", revision=revision, action="nonsense \u05d0")
            table = ask("act", revision=revision, action=table["scene"]["offers"][0]["action"])
    ask("undo", revision=table["revision"])
    ask("lessons")
    for text in (table["save"], ask("link")["fragment"], *BAD_TEXTS):
        for encoding in ENCODINGS:
            data = text.encode(encoding)
            for file in (data, data[2:], data[:-1], b"\0" + data[2:-1]):
                ask("open", source={"file": base64.b64encode(file).decode()})
    ask("open", source={"address": f"{address}&%ff=1"})


def main(folder: str) -> None:
    games = catalog()
    for game in games["games"]:
        for level in game["bots"]:
            play(Session(), f"game={game['name']}&seats=human,{level}&seed=1")
    try:
        Session().handle("a fault of the shim's")
    except ValueError:
        traceback.format_exc()  # as Pyodide would report it

    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [str(spec.origin) for spec in specs if spec]
    imported = sorted({origin.partition(".zip/")[2] for origin in origins} - {""})
    Path(folder, "imported.json").write_text(json.dumps(imported))
    Path(folder, "catalog.json").write_text(json.dumps(games))
