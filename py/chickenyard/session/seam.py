"""The shim's one entry point: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from ..core.errors import IllegalMove, Refusal
from ..games.cards import card_for
from ..presentation.elements import Dialog
from ..presentation.scene import Piece
from ..presentation.text import Text, to_json
from ..screens.panels import Panels
from ..storage import saves
from . import display
from .dialogs import describe
from .protocol import (
    Display,
    Ending,
    HintReply,
    OpenRequest,
    Refused,
    Request,
    TableReply,
    TableRequest,
)
from .sources import read_source
from .table import DROP, LIFT, Table
from .words import words


class Session:
    """Holds the table in hand. A request that is refused leaves it as it was."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._card = ""
        self._revision = 0
        self._sent_pieces: dict[str, Piece] = {}
        self._sent_panels: Panels = {}

    def handle(self, request: str) -> str:
        try:
            return to_json(self._answer(json.loads(request)))
        except Refusal as error:
            return to_json(Refused(error=error.message))

    def _answer(self, request: Request) -> TableReply | HintReply | Dialog:
        if request["op"] == "open":
            return self._open(request)
        if request["op"] == "describe":
            return describe(request, self._table_in_hand)
        if request["revision"] != self._revision:
            raise IllegalMove(words("refused.stale"))
        return self._at_table(request, self._table_in_hand())

    def _table_in_hand(self) -> Table:
        if not self._table:
            raise IllegalMove(words("refused.stale"))
        return self._table

    def _open(self, request: OpenRequest) -> TableReply:
        source = request["source"]
        table = self._table = Table(read_source(source), source.get("undoable"))
        table.lifted = request.get("lifted")
        self._card = source.get("card") or card_for(table.definition, table.game.options).id
        self._revision = request.get("revision", self._revision + 1)
        self._sent_pieces, self._sent_panels = {}, {}
        return self._reply(table, display.on_opening(table))

    def _at_table(self, request: TableRequest, table: Table) -> TableReply | HintReply:
        match request["op"]:
            case "act":
                table.act(request["action"])
                is_move = request["action"] not in (LIFT, DROP)
                shown = display.after_a_move(table) if is_move else display.at_rest(table)
            case "step":
                table.step()
                shown = display.after_a_move(table)
            case "undo":
                table.undo()
                shown = display.at_rest(table, words("undone"))
            case "hint":
                hint = table.hint()
                return {"move": hint.move, "reason": Text(hint.reason)}
            case "replay":
                return self._reply(table, _replayed(table, request["moves"]))
        self._revision += 1
        return self._reply(table, shown)

    def _reply(self, table: Table, shown: Display) -> TableReply:
        game, moves = table.game, len(table.game.moves)
        return {
            "display": self._abridged(shown),
            "revision": self._revision,
            "save": saves.write(table.saved),
            "summary": {
                "card": self._card,
                "moves": moves,
                "over": bool(game.result),
                "undoable": table.undoable,
            },
            "lifted": table.lifted,
            "ending": Ending(game=game.name, winners=game.result.winners, moves=moves)
            if game.result
            else None,
        }

    def _abridged(self, shown: Display) -> Display:
        """Leave out what the last reply held already."""
        pieces = {piece["id"]: piece for piece in shown["pieces"] if not isinstance(piece, str)}
        sent_pieces, self._sent_pieces = self._sent_pieces, pieces
        sent_panels, self._sent_panels = self._sent_panels, shown["panels"]
        return {
            **shown,
            "pieces": [
                name if sent_pieces.get(name) == piece else piece for name, piece in pieces.items()
            ],
            "panels": {
                name: panel
                for name, panel in shown["panels"].items()
                if sent_panels.get(name) != panel
            },
        }


def _replayed(table: Table, moves: int | None) -> Display:
    if not table.game.result:
        raise IllegalMove(words("refused.replay"))
    return display.at_rest(table) if moves is None else display.in_replay(table, moves)
