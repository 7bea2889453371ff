"""One choice of a round, as a review shows it: the table, the hand, and the moves by name."""

from collections.abc import Sequence
from functools import reduce

from .....core.messages import Text
from .....core.seats import Player
from .....presentation.elements import Element
from .....presentation.scene import Piece
from .....presentation.screen import group, phrase, picture
from .....presentation.stills import still
from ...ai.review import Judgement
from ...rules.board import Board, Lay
from ...rules.notation import DRAW, PASS, read_lay
from ...rules.tiles import Tile
from ...rules.view import ChickenFootView
from ...words import with_article
from .. import faces
from ..scene import scene
from .words import words


def position(view: ChickenFootView, players: Sequence[Player], verdict: Judgement) -> list[Element]:
    """The move that was played is marked, and so are the better one and a double to be feared."""
    marks = {verdict.best: "better", verdict.played: "played"}
    foreseen = _foreseen(view, verdict)
    board = reduce(Board.after, foreseen, view.board)
    table = scene(view._replace(board=board), players)
    lays = {move: read_lay(move) for move in marks if move not in (DRAW, PASS)}
    ends = {f"end-{end}": marks[move] for move, (_, end) in lays.items()}
    ends |= {faces.table_id(lay.tile): "foreseen" for lay in foreseen}
    tiles = {tile: marks[move] for move, (tile, _) in lays.items()}
    pieces: list[Piece] = [
        {**piece, "kind": f"{piece['kind']} {ends.get(piece['id'], '')}"}
        for piece in table["pieces"]
    ]
    bounds = table["bounds"]
    drawn = picture(still(pieces, bounds), bounds[2:], kind="picture still")
    hand = (_in_hand(tile, tiles.get(tile, "")) for tile in sorted(view.hand, reverse=True))
    return [drawn, group(*hand, kind="held", role="group", label=words("hand"))]


def _foreseen(view: ChickenFootView, verdict: Judgement) -> list[Lay]:
    """List the move that was played and the double that could follow, if the reason names one."""
    if verdict.threat is None:
        return []
    played = next(lay for lay in view.lays if str(lay) == verdict.played)
    double = Tile(verdict.threat, verdict.threat)
    return [played, *view.board.after(played).lays([double])[:1]]


def _in_hand(tile: Tile, mark: str) -> Element:
    piece = faces.standing(tile, "", "")
    return phrase(picture(piece["face"], piece["size"]), kind=mark, role="img", label=tile.spoken)


def move_name(view: ChickenFootView, move: str) -> Text:
    if move in (DRAW, PASS):
        return words("move.draw" if move == DRAW else "move.pass")
    lay = next(lay for lay in view.board.lays(view.hand) if str(lay) == move)
    return words("move.lay", tile=lay.tile.written, a_number=with_article(lay.end.number))
