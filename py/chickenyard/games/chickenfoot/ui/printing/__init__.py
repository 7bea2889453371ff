"""A view of Chicken Foot as text, and as a picture that needs none of the page's art."""

from .....core.messages import Text
from .....presentation.plain import INK, PAPER, columns, element, label, lines, svg
from .....presentation.scene import Place
from ...rules.tiles import Tile
from ...rules.view import ChickenFootView
from .. import faces
from ..layout import lay_out
from .words import words

_FELT, _GLOW = "#62ad62", "#ffe04a"
_LEAST_WIDTH = 700
_HALF = faces.HALF


def text(view: ChickenFootView) -> str:
    board = view.board
    seats = [
        [words("seat"), words("tiles"), words("total")],
        *zip(range(view.rules.players), view.hand_sizes, view.totals, strict=True),
    ]
    ends = sorted(board.ends, key=lambda end: -end.number)
    named = ", ".join(str(words("end", number=end.number, tile=end.tile)) for end in ends)
    return lines(
        _heading(view),
        columns(seats),
        words("yard", tiles=view.yard_size),
        words("ends", ends=named) if ends else "",
        words("owed", double=board.double, count=board.owed) if board.owed else "",
        *(
            words("hand", seat=seat, tiles=" ".join(map(str, hand)))
            for seat, hand in _hands(view).items()
        ),
    )


def picture(view: ChickenFootView) -> str:
    board = view.board
    layout = lay_out(view.rules.domino_set, view.rules.trains, board.laid)
    points = [tile.centre for tile in layout.tree.tiles()]
    points += [layout.doorstep(end.tile) for end in board.ends]
    left, top, width, height = faces.bounds_around(points)
    spare = max(_LEAST_WIDTH - width, 0) / 2 + _HALF
    left, width = left - spare, width + 2 * spare
    shapes = [_domino(board.centre, faces.place_of(layout.centre))]
    for lay in board.laid:
        halves = (lay.end.number, lay.exposed)
        shapes.append(_domino(halves, faces.place_of(layout.tile(lay.tile))))
    for end in board.ends:
        spot = layout.doorstep(end.tile) * _HALF
        disc = element("circle", cx=round(spot.real), cy=round(spot.imag), r=17, fill=_GLOW)
        shapes += [disc, label(end.number, spot.real, spot.imag, 22)]

    in_a_row = int(width // (_HALF + 6))
    for hand in _hands(view).values():
        for index, tile in enumerate(hand):
            row, column = divmod(index, in_a_row)
            x, y = left + (column + 0.6) * (_HALF + 6), top + height + (row + 0.55) * 110
            shapes.append(_domino(tile, Place(x, y, 90)))
        height += 110 * -(-len(hand) // in_a_row) + 14
    standing = words(
        "standing",
        tiles=", ".join(map(str, view.hand_sizes)),
        totals=", ".join(map(str, view.totals)),
        yard=view.yard_size,
    )
    owed = [words("owed", double=board.double, count=board.owed)] if board.owed else []
    return svg((left, top, width, height), _FELT, shapes, [_heading(view), standing, *owed])


def _heading(view: ChickenFootView) -> Text:
    number, rounds, centre = view.round + 1, view.rules.rounds, view.board.centre
    if view.to_move is None:
        return words("over")
    if view.round_is_over:
        return words("round-over", round=number, rounds=rounds, centre=centre)
    return words("turn", round=number, rounds=rounds, centre=centre, seat=view.to_move)


def _hands(view: ChickenFootView) -> dict[int, list[Tile]]:
    """List the hands that this view can see."""
    hands = dict(enumerate(view.shown_hands)) or {view.seat or 0: view.hand}
    return {seat: sorted(hand, reverse=True) for seat, hand in hands.items() if hand}


def _domino(halves: tuple[int, int], at: Place) -> str:
    body = element("rect", x=-49, y=-24, width=98, height=48, rx=7, fill=PAPER, stroke=INK)
    bar = element("path", d="M0-18v36", stroke=INK)
    numerals = (
        element("g", label(number, 0, 0, 30), transform=f"translate({x} 0) rotate({-at.turn})")
        for number, x in zip(halves, (-_HALF / 2, _HALF / 2), strict=True)
    )
    where = f"translate({at.x:.0f} {at.y:.0f}) rotate({at.turn})"
    return element("g", body + bar + "".join(numerals), transform=where)
