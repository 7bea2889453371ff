"""Where a tidy player would lay the next tile, without moving any other.

Each free way to lay it is given a cost, and the lowest wins. The weights trade the table's size
against how often a train must be nudged later. `build.py bench layout` measures both.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from . import balance
from .geometry import Pose, Rect, is_clear
from .joins import Join, tidy_joins
from .tree import Path, Placement, Tip, Tree, place

_HINGE = 8  # Tiles at a slant touch only at their corners, and so look detached.
_CORNER = 0.5
_SECOND_HOOK = 5  # Two square hooks that turn the same way already hint at a cross.
_SLANT = 1.5
_CLOSE_SHAVE = 1.5
_OUTLYING = 0.25
_LONG_SIDE = 0.6
_SHORT_SIDE = 0.2
_NO_FOOT = 3
_NO_LATER_FOOT = 1
_NO_TILE = 7
_CROWDING = 0.4

_ROOMY = 0.45  # A smaller gap than this looks cramped.
_SMALL = 14  # Any table may grow this large.


class _Room(NamedTuple):
    """The ways that are free at an open end."""

    tip: Tip
    awaits_double: bool
    feet: list[Placement]
    tiles: list[Placement]


def best_join(
    tree: Tree, end: Path, is_double: bool, awaiting: Collection[Path], pull: float
) -> Join | None:
    """Choose the tidiest way to lay a tile at an end, or return None if there is no room.

    `awaiting` holds the ends that may yet get a double. `pull` says how much a small table matters.
    """
    ends = tree.open_ends()
    tip = ends.pop(end)
    shapes = _near([*tree.tiles(), *(each.doorstep for each in ends.values())], tip.pose.point, 11)
    senses = balance.all_senses(tree)
    hooks = [each.main_line for each in senses]
    free = {}
    for placement in _free(tip, is_double, shapes):
        senses[end[0]] = balance.senses(Tree({**tree.placements, end: placement}), end[0])
        if not balance.curls(tree, end, placement) and not balance.pinwheel(tree, senses):
            way = senses[end[0]].main_line
            free[placement] = way != hooks[end[0]] and way in hooks
    if len(free) < 2:
        return next((placement.join for placement in free), None)

    neighbours = [
        _room(other, path in awaiting, shapes)
        for path, other in ends.items()
        if abs(other.pose.point - tip.pose.point) < 6.5
    ]
    others = [each for each in shapes if each is not tip.tile]
    corners = _corners([tile.centre for tile in tree.tiles()])

    def cost(placement: Placement) -> float:
        tips = enumerate(placement.tips)
        own = [_room(each, (*end, index) in awaiting, shapes) for index, each in tips]
        total = _untidiness(placement, free[placement], others) + pull * _sprawl(placement, corners)
        total += sum(_crampedness(room, others) for room in own)
        for room in neighbours:
            total += _crampedness(_left_by(placement, room), placement.shapes)
        return round(total, 6)  # Rounding makes a tie fall the same way on every machine.

    return min(free, key=cost).join


def _untidiness(placement: Placement, is_second_hook: bool, others: Sequence[Rect]) -> float:
    bend = abs(placement.join.step.degrees)
    cost = _SLANT * bool(placement.start.degrees % 90)
    if bend == 90:
        cost += _CORNER + _SECOND_HOOK * is_second_hook
    elif bend:
        cost += _HINGE
    return cost + _CLOSE_SHAVE * (not is_clear(placement.tiles, others, _ROOMY))


def _sprawl(placement: Placement, corners: list[complex]) -> float:
    """Measure how far the table spreads with this tile, and with the start of what follows it."""
    points = [tip.pose.ahead(1.5) for tip in placement.tips]
    middle = sum(corners) / 2
    distance = max(max(abs((each - middle).real), abs((each - middle).imag)) for each in points)
    low, high = _corners(corners + points)
    short, long = sorted(((high - low).real, (high - low).imag))
    return _OUTLYING * distance**2 + _LONG_SIDE * max(long, _SMALL) + _SHORT_SIDE * short


def _corners(points: list[complex]) -> list[complex]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return [complex(min(xs), min(ys)), complex(max(xs), max(ys))]


def _crampedness(room: _Room, shapes: Iterable[Rect]) -> float:
    ahead = room.tip.pose.ahead(3.5)
    cost = _CROWDING * sum(max(0, 3.5 - abs(each.centre - ahead)) for each in shapes)
    if not room.feet:
        cost += _NO_FOOT if room.awaits_double else _NO_LATER_FOOT
    return cost + _NO_TILE / (1 + len(room.tiles)) ** 2


def _room(tip: Tip, awaits_double: bool, shapes: Sequence[Rect]) -> _Room:
    return _Room(tip, awaits_double, _free(tip, True, shapes), _free(tip, False, shapes))


def _left_by(placement: Placement, room: _Room) -> _Room:
    return room._replace(
        feet=[each for each in room.feet if is_clear(each.shapes, placement.shapes)],
        tiles=[each for each in room.tiles if is_clear(each.shapes, placement.shapes)],
    )


def _free(tip: Tip, is_double: bool, shapes: Sequence[Rect]) -> list[Placement]:
    near = _near(shapes, tip.pose.ahead(1.5 if is_double else 0.5), 5)
    near = [each for each in near if each is not tip.tile and each is not tip.doorstep]
    return [each for each in _placements(tip.pose, is_double) if is_clear(each.shapes, near)]


@lru_cache(maxsize=100)
def _placements(pose: Pose, is_double: bool) -> list[Placement]:
    return [place(pose, join) for join in tidy_joins(pose.degrees % 45, is_double)]


def _near(shapes: Iterable[Rect], point: complex, distance: float) -> list[Rect]:
    return [each for each in shapes if abs(each.centre - point) < distance]
