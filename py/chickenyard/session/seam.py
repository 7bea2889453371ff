"""The shim's one entry point: a JSON request in, a JSON reply out. See docs/architecture.md."""

import base64
import json
from collections.abc import Callable
from typing import Any

from ..core.errors import IllegalMove, InvalidSave, InvalidSetup
from ..presentation.scene import Piece
from ..storage import links, saves
from .address import read_address
from .catalog import card_id
from .staging import Staged, stage, stage_replay
from .table import LIFT, Table

Message = dict[str, Any]

_ANY_TIME = ("link", "lessons")  # these may be asked while bots are moving


class Session:
    """Holds the table in hand. A request that is refused leaves it as it was."""

    _table: Table

    def __init__(self) -> None:
        self._revision = 0
        self._sent: dict[str, Piece] = {}

    def handle(self, request: str) -> str:
        try:
            reply = self._answer(json.loads(request))
        except (IllegalMove, InvalidSave, InvalidSetup) as error:
            reply = {"error": str(error)}
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def _answer(self, request: Message) -> Message:
        if request["op"] == "open":
            self._table = _table_from(request["source"])
            self._sent = {}
            # A worker that takes over from a dead one goes on from the same revision.
            self._table.lifted = request.get("lifted")
            self._revision = request.get("revision", self._revision + 1)
            return self._shown(_still(stage(self._table)))
        is_late = request["op"] not in _ANY_TIME and request["revision"] != self._revision
        if is_late or not self._revision:
            return {"stale": True}
        answer: Callable[[Message], Message] = getattr(self, f"_on_{request['op']}")
        return answer(request)

    def _on_act(self, request: Message) -> Message:
        self._table.act(request["action"])
        staged = stage(self._table)
        return self._changed(_still(staged) if request["action"] == LIFT else staged)

    def _on_step(self, _request: Message) -> Message:
        self._table.step()
        return self._changed(stage(self._table))

    def _on_undo(self, _request: Message) -> Message:
        self._table.undo()
        return self._changed(_still(stage(self._table), "The tile was taken back."))

    def _on_replay(self, request: Message) -> Message:
        if not self._table.game.result:
            raise IllegalMove("Only a finished game can be replayed.")
        staged = stage_replay(self._table, max(request["moves"], 0))
        return {**self._shown(staged), "can_undo": False}

    def _on_hint(self, _request: Message) -> Message:
        return self._table.hint()._asdict()

    def _on_link(self, _request: Message) -> Message:
        return {"fragment": links.write(self._table.saved)}

    def _on_lessons(self, _request: Message) -> Message:
        return {"lessons": self._table.kind.lessons(self._table.game.options)}

    def _changed(self, staged: Staged) -> Message:
        self._revision += 1
        return self._shown(staged)

    def _abridged(self, pieces: list[Piece]) -> list[Piece | str]:
        """A piece that is as it was in the last reply is sent as its id alone."""
        before, self._sent = self._sent, {piece["id"]: piece for piece in pieces}
        return [piece["id"] if before.get(piece["id"]) == piece else piece for piece in pieces]

    def _shown(self, staged: Staged) -> Message:
        table, game = self._table, self._table.game
        return {
            **staged,
            "scene": {**staged["scene"], "pieces": self._abridged(staged["scene"]["pieces"])},
            "revision": self._revision,
            "save": saves.write(table.saved),
            "lifted": table.lifted,
            "card": card_id(table.kind, game.options),
            "setup": {
                "game": game.name,
                "options": dict(game.options),
                "seats": [seat._asdict() for seat in table.seats],
            },
            "can_undo": table.can_undo,
            "can_hint": table.can_hint,
        }


def _still(staged: Staged, announcement: str = "") -> Staged:
    """No move was just made. Showing the last one again would give an earlier flip away."""
    staged["scene"]["cues"] = []
    staged["scene"]["announcement"] = announcement
    return staged


def _table_from(source: Message) -> Table:
    if "setup" in source:
        return Table.set_for(source["setup"])
    if "address" in source:
        return Table.set_for(read_address(source["address"]))
    text = saves.decoded(base64.b64decode(source["file"]) if "file" in source else source["text"])
    saved = saves.read(text) if text[:1] in ("{", "") else links.read(text)
    if source.get("from_the_start"):
        saved = saves.Saved(saved.game.rewound(), saved.seats)
    return Table(saved)
