"""Checked on the corners that the shim is sent, with geometry of the test's own."""

from cmath import rect
from itertools import combinations, pairwise
from math import radians

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chickenyard
from chickenyard.chickenfoot.scene import scene

from ..playing import play_randomly

ROUNDING = 0.3  # places are sent to a tenth of a unit, and a tile is 100 by 50


def corners(piece):
    x, y, turn, *_ = piece["at"]
    offsets = (50 + 25j, -50 + 25j, -50 - 25j, 50 - 25j)
    return [complex(x, y) + offset * rect(1, radians(turn)) for offset in offsets]


def gap(one, other):
    """How far apart two rectangles are along their best axis. Below zero, they overlap."""
    gaps = []
    for shape, rest in ((one, other), (other, one)):
        for start, stop in pairwise([*shape, shape[0]]):
            direction = (stop - start) / abs(stop - start)
            gaps.append(min(-((point - start) / direction).imag for point in rest))
    return max(gaps)


def pieces(game):
    return {piece["id"]: piece for piece in scene(game.view(None), ["A"] * game.players)["pieces"]}


def test_the_gap_sees_an_overlap():
    assert gap(corners({"at": (0, 0, 0)}), corners({"at": (90, 0, 0)})) == pytest.approx(-10)


@pytest.mark.parametrize("domino_set", [6, 9, 12, 15])
@given(seed=st.integers(0, 10**6), trains=st.sampled_from([8, 8, 2, 3, 4, 5, 6, 7]))
def test_tiles_touch_their_match_never_overlap_and_never_move(domino_set, seed, trains):
    trains = min(trains, 5) if domino_set == 6 else trains
    options = {"domino_set": domino_set, "trains": trains, "rounds": 1, "keep_last": False}
    hand_size = ((domino_set + 1) * (domino_set + 2) // 2 - 3) // 2
    game = chickenyard.new("chickenfoot", players=2, seed=seed, hand_size=hand_size, **options)
    early = pieces(play_randomly(game, hand_size, seed))
    late = pieces(play_randomly(game, seed=seed))

    shapes = {name: corners(piece) for name, piece in late.items() if name.startswith("table-")}
    for name in shapes.keys() & early.keys():
        assert early[name]["at"] == late[name]["at"]
    for one, other in combinations(shapes.values(), 2):
        assert abs(one[0] - other[0]) > 230 or gap(one, other) > -ROUNDING
    for lay in game.view(None).board.laid:
        touches = gap(shapes[f"table-{lay.tile}"], shapes[f"table-{lay.end.tile}"]) < ROUNDING
        assert touches or f"line-{lay.tile}" in late
