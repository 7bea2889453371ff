"""The rules that keep a hooked cross, a pinwheel or a spiral off the table.

No table is shown that breaks one. Trains at right angles to each other make a cross, and at most
two of a cross, and about half of all trains, may turn the same way in any of three senses.
"""

from collections import Counter
from typing import NamedTuple

from .geometry import direction
from .tree import CENTRE, Path, Placement, Tree

FURTHEST_TURN = 180  # A train may turn this many degrees from the way that it left the centre.
_UPRIGHT = 2.45  # A train may reach this much further to one side, and still not lean.


class Senses(NamedTuple):
    """How one train turns: 1 is clockwise, -1 the other way, and 0 neither."""

    first_bend: int  # This is the first bend that was laid, on any branch.
    main_line: int  # This is the first bend of the line that runs through the middle toes.
    lean: int  # This is the side to which the train reaches clearly further.


def curls(tree: Tree, path: Path, placement: Placement) -> bool:
    """Tell whether a placement turns past a U-turn, as the start of a spiral would."""
    heading = tree.tip(path[:1]).pose.degrees
    return any(abs(tip.pose.degrees - heading) > FURTHEST_TURN for tip in placement.tips)


def senses(tree: Tree, train: int) -> Senses:
    start = tree.tip((train,)).pose
    along = direction(start.degrees)
    first = main = 0
    left = right = 0.0
    main_line: Path = (train,)
    for path, (join, _, _, tips, _) in tree.placements.items():
        if path and path[0] == train:
            first = first or join.step.degrees
            if path == main_line:
                main = main or join.step.degrees
                main_line += (join.middle_toe,)
            for tip in tips:
                aside = ((tip.pose.point - start.point) / along).imag
                left, right = max(left, -aside), max(right, aside)
    lean = _sign(right - left) if abs(right - left) > _UPRIGHT else 0
    return Senses(_sign(first), _sign(main), lean)


def all_senses(tree: Tree) -> list[Senses]:
    return [senses(tree, train) for train in range(len(tree.placements[CENTRE].tips))]


def pinwheel(tree: Tree, turning: list[Senses]) -> list[int]:
    """Find the trains that make a pinwheel, because too many of them turn the same way."""
    crosses = [tip.pose.degrees % 90 for tip in tree.placements[CENTRE].tips]
    most = (len(crosses) + 1) // 2
    for ways in zip(*turning, strict=True):
        for way in (1, -1):
            if ways.count(way) <= min(most, 2):
                continue
            trains = [train for train, each in enumerate(ways) if each == way]
            if len(trains) > most or max(Counter(crosses[each] for each in trains).values()) > 2:
                return trains
    return []


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
