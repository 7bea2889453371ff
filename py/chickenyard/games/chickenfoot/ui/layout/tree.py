"""The tiles on a table, and which lies against which."""

from collections.abc import Mapping
from typing import NamedTuple

from .geometry import Pose, Rect, direction
from .joins import CENTRE_START, Join

# A path names an end by the way from the centre: its train, then each toe, or 0 for a plain tile.
Path = tuple[int, ...]
CENTRE: Path = ()


class Tip(NamedTuple):
    """The far end of a tile."""

    pose: Pose
    tile: Rect
    doorstep: Rect  # This room is kept free for the end's marker while the end is open.


class Placement(NamedTuple):
    """One tile with its tip, or a double with a tip for each of its toes or trains."""

    join: Join
    start: Pose
    tiles: tuple[Rect, ...]  # If there is a double, it comes first.
    tips: tuple[Tip, ...]
    shapes: tuple[Rect, ...]  # These are the tiles and all their doorsteps.


def place(end: Pose, join: Join) -> Placement:
    start = end.then(join.step)
    if not join.toes:
        tip = _tip(start)
        return Placement(join, start, (tip.tile,), (tip,), (tip.tile, tip.doorstep))
    double = Rect(start.ahead(0.5), direction(start.degrees - 90))
    far_edge = Pose(start.ahead(1), start.degrees)
    tips = tuple([_tip(far_edge.then(toe)) for toe in join.toes])
    tiles = (double, *[tip.tile for tip in tips])
    return Placement(join, start, tiles, tips, (*tiles, *[tip.doorstep for tip in tips]))


def _tip(start: Pose) -> Tip:
    point, along = start.point, direction(start.degrees)
    return Tip(
        Pose(point + 2 * along, start.degrees),
        Rect(point + along, along),
        Rect(point + 2.45 * along, along, 0.35, 0.35),
    )


class Tree(NamedTuple):
    # Placements are filed by the end that each lies against, in the order laid.
    placements: Mapping[Path, Placement]

    @classmethod
    def around(cls, centre: Join) -> "Tree":
        return cls({CENTRE: place(CENTRE_START, centre)})

    def tip(self, path: Path) -> Tip:
        return self.placements[path[:-1]].tips[path[-1]]

    def open_ends(self) -> dict[Path, Tip]:
        return {
            end: tip
            for path, placement in self.placements.items()
            for index, tip in enumerate(placement.tips)
            if (end := (*path, index)) not in self.placements
        }

    def shapes(self, path: Path) -> list[Rect]:
        """Return the room that a placement takes: its tiles, and the doorsteps of its open ends."""
        placement = self.placements[path]
        tips = enumerate(placement.tips)
        doorsteps = [tip.doorstep for index, tip in tips if (*path, index) not in self.placements]
        return [*placement.tiles, *doorsteps]

    def tiles(self) -> list[Rect]:
        return [tile for placement in self.placements.values() for tile in placement.tiles]

    def beyond(self, end: Path) -> list[Path]:
        """Find the placement at an end, and all those that follow it."""
        return [path for path in self.placements if path[: len(end)] == end]

    def with_join(self, path: Path, join: Join) -> "Tree":
        """Lay a tile, or lay one anew. Every tile that follows it moves along with it."""
        placements = dict(self.placements)
        tree = Tree(placements)
        placements[path] = place(tree.tip(path).pose if path else CENTRE_START, join)
        for later in self.beyond(path)[1:]:
            if (pose := tree.tip(later).pose) != self.tip(later).pose:
                placements[later] = place(pose, placements[later].join)
        return tree
