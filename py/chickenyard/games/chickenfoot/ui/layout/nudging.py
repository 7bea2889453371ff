"""Making room for a tile that fits nowhere, by moving as few others as will do.

The tile is laid anyway, on top of whatever is in its way. A best-first search then swings trains at
their joints, spreads toes and swaps them, always to ease the worst clash, until none is left.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from . import balance, joins
from .geometry import overlap
from .joins import Join
from .tree import CENTRE, Path, Tree

# These costs make a position less promising to the search.
_OVERLAP = 6  # This is charged for each tile's width of overlap.
_CLASH = 3
_GOING_ROUND = 2  # This is charged for each earlier attempt at the same clash.
_GROWTH = 2  # This is charged for each tile's width that the table's longer side measures.

_EASED = 0.4  # A try is dropped unless it leaves at most this share of the worst clash.
_GLANCE = 0.2  # A dropped try takes this share of the time of a whole one.
# Each fresh start has a spread for the toes, and a number of tries.
_FRESH_STARTS = ((30, 300), (15, 600), (45, 600), (15, 2000))

Pair = tuple[Path, Path]


class _Trial(NamedTuple):
    tree: Tree
    clashes: dict[Pair, float]
    worst: Pair | None


def nudged(tree: Tree, end: Path, is_double: bool, is_hurried: bool) -> Tree | None:
    """Lay a tile by moving others, in ever bolder searches. Return None if they all fail."""
    as_it_lies = _Trial(tree, {}, None)
    tidy = joins.tidy_joins(tree.tip(end).pose.degrees % 45, is_double)
    if is_hurried:
        return _search(as_it_lies, end, tidy, tries=16, reluctance=1)

    found = _search(as_it_lies, end, tidy, tries=150, reluctance=1)
    found = found or _search(as_it_lies, end, tidy, tries=150, reluctance=0.2)
    # No small move undoes a tangle or fits a ring of feet. Straight trains and narrow feet do.
    laid = tree.with_join(end, tidy[0])
    for root, spread, tries in ((end[:1], 45, 150), *((CENTRE, *each) for each in _FRESH_STARTS)):
        if found:
            break
        straight = _straightened(laid, root, spread)
        first = straight.tree.placements[end].join
        found = _search(straight, end, [first], tries, reluctance=0.1)
    return found


def _straightened(tree: Tree, root: Path, spread: int) -> _Trial:
    """Lay the trains straight, with their feet at this spread.

    A foot that carries other feet is spread wide, unless `spread` is 45.
    """
    doubles = [path for path, each in tree.placements.items() if each.join.toes]
    carriers = {path[:-1] for path in doubles}
    for path in tree.beyond(root):
        if path != CENTRE:
            join = joins.straight(
                path in doubles, 60 if path in carriers and spread != 45 else spread
            )
            tree = tree.with_join(path, join)
    return _judged(tree, _Trial(Tree({}), {}, None))


def _search(
    start: _Trial, end: Path, firsts: Sequence[Join], tries: float, reluctance: float
) -> Tree | None:
    """Search best first for a table with no clash. `reluctance` is the cost of moving a tile."""
    order = count()
    queue = [(0.0, next(order), start, end, join) for join in firsts]
    seen: set[tuple[Join, ...]] = set()
    visits: Counter[Pair | None] = Counter()
    while queue and tries > 0:
        _, _, before, path, join = heappop(queue)
        after = before.tree.with_join(path, join)
        tries -= _GLANCE
        worst = None if before is start else before.worst
        if worst and _clash(after, *worst) > _EASED * before.clashes[worst]:
            continue
        if (key := tuple(each.join for each in after.placements.values())) in seen:
            continue
        seen.add(key)
        tries -= 1 - _GLANCE

        trial = _judged(after, before)
        pinwheel = [] if trial.worst else balance.pinwheel(after, balance.all_senses(after))
        if not trial.worst and not pinwheel:
            return after
        cost = _OVERLAP * sum(trial.clashes.values()) + _CLASH * (len(trial.clashes) or 1)
        cost += _GOING_ROUND * visits[trial.worst] + reluctance * _GROWTH * _longer_side(after)
        visits[trial.worst] += 1
        in_place = _in_place(after, start.tree)
        for path, join, ends in _changes(trial, pinwheel):
            moving = sum(in_place[each] + (each != path) for each in ends) - in_place[CENTRE]
            heappush(queue, (round(cost + reluctance * moving, 6), next(order), trial, path, join))
    return None


def _judged(tree: Tree, before: _Trial) -> _Trial:
    """Find the clashes. Those between tiles that have not moved are known already."""
    earlier = before.tree.placements
    moved = {path for path, each in tree.placements.items() if each is not earlier.get(path)}
    clashes = {pair: depth for pair, depth in before.clashes.items() if moved.isdisjoint(pair)}
    circles = [(path, *_circle(tree, path)) for path in tree.placements]
    for path, centre, radius in circles:
        if path in moved:
            for other, other_centre, other_radius in circles:
                is_near = abs(centre - other_centre) < radius + other_radius
                if is_near and (other <= path or other not in moved):
                    pair = max(path, other), min(path, other)
                    if depth := _clash(tree, *pair):
                        clashes[pair] = depth
    return _Trial(tree, clashes, max(clashes, key=clashes.__getitem__, default=None))


def _circle(tree: Tree, path: Path) -> tuple[complex, float]:
    """Return a circle that holds the whole of a placement."""
    placement = tree.placements[path]
    if path == CENTRE:
        return 0, 4.1
    if placement.join.toes:
        return placement.start.ahead(1.6), 3.3
    return placement.start.ahead(1.4), 1.6


def _clash(tree: Tree, later: Path, earlier: Path) -> float:
    """Measure how badly two placements overlap. A placement that curls clashes with itself."""
    if later == earlier:
        return float(later != CENTRE and balance.curls(tree, later, tree.placements[later]))
    behind = tree.tip(later).tile
    theirs = [shape for shape in tree.shapes(earlier) if shape is not behind]
    return overlap(tree.shapes(later), theirs)


def _changes(trial: _Trial, pinwheel: Collection[int]) -> Iterator[tuple[Path, Join, list[Path]]]:
    """Yield each helpful way to lay one tile anew, with the ends from which tiles would move."""
    for path in _culprits(trial, pinwheel):
        join = trial.tree.placements[path].join
        refanned = list(joins.other_orders(join))
        if path != CENTRE:
            refanned += joins.other_spreads(join)
            for other in joins.other_steps(join):
                yield path, other, [path]
        for other in refanned:
            toes = [index for index, toe in enumerate(other.toes) if toe != join.toes[index]]
            ends = [(*path, index) for index in toes]
            if not trial.worst or any(_is_moved_by(each, path, ends) for each in trial.worst):
                yield path, other, ends


def _is_moved_by(path: Path, double: Path, toes: list[Path]) -> bool:
    return path == double or path[: len(double) + 1] in toes


def _culprits(trial: _Trial, pinwheel: Collection[int]) -> list[Path]:
    """Find the tiles between the two that clash worst, or else the trains of a pinwheel."""
    if not trial.worst:
        return [path for path in trial.tree.placements if path == CENTRE or path[0] in pinwheel]
    one, other = ({path[:length] for length in range(len(path) + 1)} for path in trial.worst)
    return sorted(one if one == other else (one ^ other) | {max(one & other)})


def _in_place(tree: Tree, original: Tree) -> Counter[Path]:
    """Count, for each end, how many tiles from there on still lie where they did."""
    counts: Counter[Path] = Counter()
    for path, before in reversed(list(original.placements.items())):
        tiles = zip(before.tiles, tree.placements[path].tiles, strict=True)
        counts[path] += sum(one == other for one, other in tiles)
        if path != CENTRE:
            counts[path[:-1]] += counts[path]
    return counts


def _longer_side(tree: Tree) -> float:
    points = [tip.pose.point for each in tree.placements.values() for tip in each.tips]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return max(max(xs) - min(xs), max(ys) - min(ys))
