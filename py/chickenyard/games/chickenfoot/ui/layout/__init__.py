"""Where each tile lies on the table. It depends on the tiles laid so far, and on nothing else.

A tile goes where `choosing` likes best. If it fits nowhere, `nudging` moves a few others. Only if
that fails too does the train break, and go on in the nearest free space.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...rules.board import TOES, Lay
from ...rules.tiles import Tile, full_set
from . import balance, joins
from .choosing import best_join
from .geometry import Pose, is_clear
from .joins import Join
from .nudging import nudged
from .tree import CENTRE, Path, Tree, place

# A nudge may take long where it is rare, but on the largest set it would be needed too often.
_LARGE_TABLE = len(full_set(9))
_PULL_ON_A_LARGE_SET = 0.03  # A large set's trains need room more than its table needs to be small.


class Layout(NamedTuple):
    """Where a table's tiles lie. A pose is a tile's middle, facing away from its matched half."""

    tree: Tree
    # A double has its own path, and any other tile has the path of its far end.
    paths: Mapping[Tile, Path]
    owed: tuple[Path, ...]  # These trains or toes are still to be laid.

    @property
    def centre(self) -> Pose:
        return self._double(CENTRE)

    def tile(self, tile: Tile) -> Pose:
        path = self.paths[tile]
        return self._double(path) if tile.is_double else self._behind(path)

    def slots(self) -> list[Pose]:
        return [self._behind(path) for path in self.owed]

    def doorstep(self, tile: Tile) -> complex:
        """Return the free spot in front of an open end."""
        return self.tree.tip(self.paths[tile]).doorstep.centre

    def gap_before(self, lay: Lay) -> tuple[complex, complex] | None:
        """Return the two ends of the break, if the train is broken where this tile was laid."""
        if lay.end.tile.is_double:
            return None
        end = self.paths[lay.end.tile]
        placement = self.tree.placements[end]
        ends = self.tree.tip(end).pose.point, placement.start.point
        return ends if placement.join.is_broken else None

    def _double(self, path: Path) -> Pose:
        start = self.tree.placements[path].start
        return Pose(start.ahead(0.5), start.degrees - 90)

    def _behind(self, end: Path) -> Pose:
        tip = self.tree.tip(end)
        return Pose(tip.tile.centre, tip.pose.degrees)


@lru_cache(maxsize=160)
def lay_out(domino_set: int, trains: int, laid: tuple[Lay, ...]) -> Layout:
    if not laid:
        tree = Tree.around(joins.centre(trains))
        return Layout(tree, {}, tuple(tree.open_ends()))
    before, (tile, against) = lay_out(domino_set, trains, laid[:-1]), laid[-1]
    if before.owed:
        return Layout(before.tree, {**before.paths, tile: before.owed[0]}, before.owed[1:])

    end = before.paths[against.tile]
    paths = {**before.paths, tile: end if tile.is_double else (*end, 0)}
    toes = tuple((*end, toe) for toe in range(TOES)) if tile.is_double else ()
    gone = {lay.end.number for lay in laid if lay.end.tile.is_double}
    awaiting = {paths[lay.tile] for lay in laid if lay.exposed not in gone}
    pull = 1 if domino_set <= 9 else _PULL_ON_A_LARGE_SET
    join = best_join(before.tree, end, tile.is_double, {*awaiting, *toes}, pull)
    if join:
        return Layout(before.tree.with_join(end, join), paths, toes)
    return Layout(_forced(before.tree, end, tile.is_double, domino_set), paths, toes)


def _forced(tree: Tree, end: Path, is_double: bool, domino_set: int) -> Tree:
    is_hurried = domino_set > 12 and len(tree.tiles()) > _LARGE_TABLE
    return nudged(tree, end, is_double, is_hurried) or _broken(tree, end, is_double)


def _broken(tree: Tree, end: Path, is_double: bool) -> Tree:
    """Lay a tile across a break in its train, as a last resort.

    This always succeeds, because it looks beyond the table's edge.
    """
    shapes = [shape for path in tree.placements for shape in tree.shapes(path)]
    pose = tree.tip(end).pose

    def has_room(join: Join) -> bool:
        start = pose.then(join.step).ahead(1)
        if any(abs(shape.centre - start) < 1 for shape in shapes):
            return False  # This check is far quicker than the whole test.
        return is_clear(place(pose, join).shapes, shapes)

    trees = (tree.with_join(end, join) for join in joins.broken_joins(is_double) if has_room(join))
    return next(each for each in trees if not balance.pinwheel(each, balance.all_senses(each)))
