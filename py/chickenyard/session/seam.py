"""The shim's one entry point: a JSON request in, a JSON reply out. See docs/architecture.md."""

import json

from ..core.errors import IllegalMove, Refusal
from ..core.languages import ENGLISH, LANGUAGES
from ..presentation.elements import Dialog, Element
from ..presentation.scene import Piece
from ..presentation.screen import Panels
from ..presentation.text import MarkedText, to_json
from ..storage import saves
from ..storage.records import summary_of
from ..storage.results import line_of
from ..storage.shelf import Changes, Shelf
from . import display
from .dialogs import describe
from .opening import card_of, open_on, table_for
from .protocol import (
    Display,
    Ending,
    HintReply,
    Kept,
    OpenRequest,
    Refused,
    Request,
    Source,
    TableReply,
    TableRequest,
)
from .review import Reviews
from .sources import read_source
from .table import Table
from .words import words


class Session:
    """Holds the table in hand. A request that is refused leaves it as it was."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._card = ""
        self._notice: list[Element] = []
        self._reviews: Reviews = {}
        self._revision = 0
        self._sent_pieces: dict[str, Piece] = {}
        self._sent_panels: Panels = {}

    def handle(self, request: str) -> str:
        asked = json.loads(request)
        language = LANGUAGES.get(asked.get("language"), ENGLISH)
        try:
            return to_json(self._answer(asked), language)
        except Refusal as error:
            return to_json(Refused(error=error.message), language)

    def _answer(self, request: Request) -> TableReply | HintReply | Dialog | Changes:
        if request["op"] == "open":
            return self._open(request)
        if request["op"] == "describe":
            return describe(request, self._table_in_hand, self._reviews)
        if request["op"] == "tidy":
            return Shelf(request["records"]).changes
        if request["revision"] != self._revision:
            raise IllegalMove(words("refused.stale"))
        return self._at_table(request, self._table_in_hand())

    def _table_in_hand(self) -> Table:
        if not self._table:
            raise IllegalMove(words("refused.stale"))
        return self._table

    def _open(self, request: OpenRequest) -> TableReply:
        source = request["source"]
        kept = None
        if "device" in request:
            table, kept, self._notice = open_on(request["device"], source)
            self._card = kept["record"]["card"]
        elif self._table and source == self._source_of(self._table):
            table = self._table  # it is shown again, as in another language, and loses nothing
        else:
            table = table_for(read_source(source), source, source.get("undoable"))
            self._notice = []
            self._card = card_of(table.saved, source)
        self._table, self._reviews = table, {}
        table.lifted = request.get("lifted")
        self._revision = request.get("revision", self._revision + 1)
        self._sent_pieces, self._sent_panels = {}, {}
        reply = self._reply(table, display.on_opening(table))
        return {**reply, "keeping": kept} if kept else reply

    def _source_of(self, table: Table) -> Source:
        kept = self._kept(table)
        return {**kept["reopening"], "text": kept["save"]}

    def _at_table(self, request: TableRequest, table: Table) -> TableReply | HintReply:
        match request["op"]:
            case "act":
                before = len(table.game.moves)
                table.act(request["action"], request.get("notes"))
                is_move = len(table.game.moves) > before
                self._notice = [] if is_move else self._notice
                shown = display.after_a_move(table) if is_move else display.at_rest(table)
            case "step":
                table.step()
                shown = display.after_a_move(table)
            case "undo":
                table.undo()
                shown = display.at_rest(table, words("undone"))
            case "hint":
                hint = table.hint()
                return {**self._kept(table), "move": hint.move, "reason": MarkedText(hint.reason)}
            case "rest":
                return self._reply(table, display.behind_the_curtain(table))
            case "replay":
                return self._reply(table, _replayed(table, request["moves"]))
        self._revision += 1
        return self._reply(table, shown)

    def _reply(self, table: Table, shown: Display) -> TableReply:
        game, moves = table.game, len(table.game.moves)
        shown["panels"]["keeping"] = table.standing_notice or self._notice
        is_real_game = not (table.definition.pad or table.trial_of)
        kept = self._kept(table)
        return {
            "save": kept["save"],
            "summary": kept["summary"],
            "reopening": kept["reopening"],
            "is_kept": kept["is_kept"],
            "line": kept["line"],
            "display": self._abridged(shown),
            "revision": self._revision,
            "lifted": table.lifted,
            "ending": Ending(game=game.name, winners=game.result.winners, moves=moves)
            if game.result and is_real_game
            else None,
        }

    def _kept(self, table: Table) -> Kept:
        return {
            "save": saves.write(table.saved),
            "summary": summary_of(table.saved, self._card, table.undoable),
            "reopening": {
                "card": self._card,
                "undoable": table.undoable,
                "trial_of": table.trial_of,
                "is_puzzle": table.is_puzzle,
            },
            "is_kept": table.is_kept,
            "line": line_of(table.saved) if table.is_kept else None,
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
