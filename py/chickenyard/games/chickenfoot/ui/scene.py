"""The Chicken Foot table, as one seat sees it."""

from collections import Counter
from collections.abc import Sequence

from ....core.messages import Text
from ....core.seats import Player
from ....core.words import together
from ....presentation.scene import Box, Offer, Piece, Scene, ShownHand, Standing, art, coat
from ..rules.board import End
from ..rules.notation import DRAW, PASS
from ..rules.view import ChickenFootView
from ..words import number_name, words
from . import faces, narration
from .cues import cues
from .finale import finale
from .layout import Layout, lay_out

_BUTTONS: dict[str, Offer] = {
    DRAW: {"action": DRAW, "label": words("offer.draw"), "icon": "draw", "is_by_the_pile": True},
    PASS: {"action": PASS, "label": words("offer.pass"), "icon": "next"},
}
_HAND_ORDERS: list[Text] = [words(f"sorted.{by}") for by in ("high", "low", "points", "drawn")]


def scene(view: ChickenFootView, players: Sequence[Player]) -> Scene:
    names = [player.name for player in players]
    layout = lay_out(view.rules.domino_set, view.rules.trains, view.board.laid)
    points = [
        *(tile.centre for tile in layout.tree.tiles()),
        *(layout.doorstep(end.tile) for end in view.board.ends),
        *(slot.ahead(0.5) for slot in layout.slots()),
    ]
    last_move = narration.last_move(view, names)
    callout = narration.callout(view, names)
    result: Scene = {
        "bounds": faces.bounds_around(points),
        "movable": True,
        "pieces": _tiles(view, layout, players) + _ends(view, layout),
        "standings": _standings(view),
        "facts": narration.facts(view),
        "prompt": narration.prompt(view, names),
        "last_move": last_move,
        "callout": callout,
        "announcement": together(last_move, callout),
        "pile": faces.yard(view.yard_size),
        "offers": _offers(view),
        "scoresheet": narration.scoresheet(view, names),
        "shown_hands": _shown_hands(view, names),
        "is_scored": view.round_is_over,
        "cues": cues(view),
        "is_hurried": view.is_bound_to_block and not view.history[-1].lay,
    }
    if view.to_move is None:
        result["finale"] = finale(view, names)
    if view.round_is_over:
        result["announcement"] = together(last_move, narration.round_points(view, names))
        return result
    result["focus"] = _focus(view, layout)
    if not view.shown_hands:
        result["hand"] = _hand(view)
        result["hand_orders"] = _HAND_ORDERS
        result["strip"] = _strip(view)
    return result


def _end_id(end: End) -> str:
    return f"end-{end.tile}"


def _slot_id(index: int) -> str:
    return f"slot-{index}"


def _strip_id(number: int) -> str:
    return f"open-{number}"


def _focus(view: ChickenFootView, layout: Layout) -> Box:
    """Find what the camera should keep in view: the unfinished foot, or else the latest lay."""
    board = view.board
    latest = layout.tile(board.laid[-1].tile) if board.laid else layout.centre
    return faces.box_around([latest.point, *(slot.point for slot in layout.slots())], margin=2)


def _tiles(view: ChickenFootView, layout: Layout, players: Sequence[Player]) -> list[Piece]:
    board = view.board
    pieces = [faces.on_table(board.centre, None, layout.centre)]
    lines = []
    for lay in board.laid:
        pieces.append(faces.on_table(lay.tile, lay, layout.tile(lay.tile)))
        if gap := layout.gap_before(lay):
            lines.append(faces.connector(lay.tile, gap))
    latest = {event.seat: event.lay for event in view.history if event.lay}
    for seat, lay in latest.items():
        is_last = lay == board.laid[-1]
        if is_last or seat != view.seat:
            at = board.laid.index(lay) + 1
            name, chicken = players[seat].name, players[seat].chicken
            label = words("piece.latest", tile=lay.tile.spoken, end=lay.end.tile.spoken, name=name)
            kind = f"domino {coat(chicken)} {'latest' if is_last else 'recent'}"
            pieces[at] = {**pieces[at], "kind": kind, "label": label}
    return pieces + lines


def _ends(view: ChickenFootView, layout: Layout) -> list[Piece]:
    board, slots = view.board, layout.slots()
    pieces = [
        faces.empty_slot(_slot_id(index), board.double.high, slot)
        for index, slot in enumerate(slots)
    ]
    if view.round_is_over:
        return pieces
    for end in board.places:
        point = slots[0].point if board.owed else layout.doorstep(end.tile)
        pieces.append(faces.open_end(_end_id(end), end.tile, end.number, point))
    return pieces


def _strip(view: ChickenFootView) -> list[Piece]:
    ends = Counter(end.number for end in view.board.places)
    return [
        {
            "id": _strip_id(number),
            "kind": f"end number-{number}",
            "label": words("piece.ends", number=number_name(number), count=ends[number]),
            "face": [art("end", kind="disc"), {"text": str(number)}],
            "size": (faces.HALF, faces.HALF),
        }
        for number in sorted(ends, reverse=True)
    ]


def _hand(view: ChickenFootView) -> list[Piece]:
    numbers = view.board.numbers
    just_drew = view.has_drawn and view.history[-1].seat == view.seat
    pieces = []
    for index, tile in enumerate(view.hand):
        fresh = just_drew and tile == view.hand[-1]
        piece = faces.standing(tile, faces.hand_id(tile), "domino latest" if fresh else "domino")
        piece["ranks"] = [
            -16 * tile.high - tile.low,
            -16 * tile.low - tile.high,
            -view.rules.points(tile),
            index,
        ]
        if numbers.isdisjoint(tile):
            piece["refusal"] = narration.why_not(view.board, tile)
        elif just_drew and view.rules.must_wait:
            piece["refusal"] = words("move.must-wait")
        pieces.append(piece)
    return pieces


def _offers(view: ChickenFootView) -> list[Offer]:
    if not view.legal_moves or view.round_is_over:
        return []
    # A double that is owed tiles takes one anywhere: on itself, or on any of its slots.
    places = [_slot_id(index) for index in range(view.board.owed)]
    if places:
        places.append(faces.table_id(view.board.double))
    lays: list[Offer] = [
        {
            "action": str(lay),
            "piece": faces.hand_id(lay.tile),
            "targets": [_end_id(lay.end), _strip_id(lay.end.number), *places],
        }
        for lay in view.lays
    ]
    return lays + [button for move, button in _BUTTONS.items() if move in view.legal_moves]


def _standings(view: ChickenFootView) -> list[Standing]:
    return [
        {
            "marks": [("tile", tiles), ("score", total)],
            "rack": tiles,
            "label": words(
                "standing", tiles=words("tiles", count=tiles), points=words("points", count=total)
            ),
        }
        for tiles, total in zip(view.hand_sizes, view.totals, strict=True)
    ]


def _shown_hands(view: ChickenFootView, names: Sequence[Text]) -> list[ShownHand]:
    held = [sum(map(view.rules.points, hand)) for hand in view.shown_hands]
    points = view.scores[-1] if view.round_is_over else held  # An empty hand may score too.
    groups = [
        (words("shown.hand", name=name, count=count), sorted(hand)[::-1])
        for name, count, hand in zip(names, points, view.shown_hands, strict=False)
    ]
    if view.shown_yard:
        groups.append((words("shown.yard"), list(view.shown_yard)))
    return [
        {
            "title": title,
            "pieces": [faces.standing(tile, f"shown-{tile}", "domino") for tile in tiles],
        }
        for title, tiles in groups
    ]
