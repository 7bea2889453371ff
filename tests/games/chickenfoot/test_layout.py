"""Checked on the places that the shim is sent, with geometry of the test's own."""

from cmath import rect
from collections import Counter
from itertools import combinations, pairwise
from math import radians
from pathlib import Path
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chickenyard
from chickenyard.core.seats import Seat, players_at
from chickenyard.games.chickenfoot.ui.layout import lay_out
from chickenyard.games.chickenfoot.ui.scene import scene
from chickenyard_dev.benchmarks.layout import played_round

from ...playing import play_randomly

ROUNDING = 0.3  # places are sent to a tenth of a unit, and a tile is 100 by 50
SAMPLES = Path(__file__).parents[2] / "samples"


def pieces(view):
    players = players_at([Seat()] * view.rules.players)
    return {piece["id"]: piece for piece in scene(view, players)["pieces"]}


def places(view):
    tiles = [view.board.centre, *(lay.tile for lay in view.board.laid)]
    drawn = pieces(view)
    return {tile: drawn[f"table-{tile}"]["at"] for tile in tiles}


def positions(game):
    again = game.rewound()
    for move in game.moves:
        again.play(move)
        if " on " in move:
            yield again.view(None)


def point(at, offset=0):
    return complex(at[0], at[1]) + offset * rect(1, radians(at[2]))


def corners(at, near=-50, far=50):
    return [point(at, offset) for offset in (far + 25j, near + 25j, near - 25j, far - 25j)]


def gap(one, other):
    """How far apart two rectangles are along their best axis. Below zero, they overlap."""
    gaps = []
    for shape, rest in ((one, other), (other, one)):
        for start, stop in pairwise([*shape, shape[0]]):
            direction = (stop - start) / abs(stop - start)
            gaps.append(min(-((each - start) / direction).imag for each in rest))
    return max(gaps)


def turn(before, after):
    return (after - before + 180) % 360 - 180


def headings(view, at):
    """The way that the train runs through each tile. A double's own turn is across that."""
    return {lay.tile: at[lay.tile].turn + 90 * lay.tile.is_double for lay in view.board.laid}


def senses(view):
    """For each train's first tile: its first bend, its main line's, and the side it leans to."""
    at = places(view)
    heading = headings(view, at)
    train, main_line, first, main, asides = {}, set(), {}, {}, {}
    for lay in view.board.laid:
        tile, parent = lay.tile, lay.end.tile
        root = train[tile] = train.get(parent, tile)
        bend = turn(heading.get(parent, heading[tile]), heading[tile])
        if bend and not parent.is_double:
            first.setdefault(root, bend > 0)
            if parent in main_line:
                main.setdefault(root, bend > 0)
        if root == tile or (parent in main_line and not (parent.is_double and bend)):
            main_line.add(tile)
        if not tile.is_double:
            offset = (point(at[tile], 50) - point(at[root])) / rect(1, radians(heading[root]))
            asides.setdefault(root, []).append(offset.imag)
    leans = {root: max(each) + min(each) for root, each in asides.items()}
    leaning = {root: lean > 0 for root, lean in leans.items() if abs(lean) > 125}
    if view.board.owed:  # the layout counts toes that are still to come
        leaning.pop(train.get(view.board.double), None)
    return [{(heading[root], way) for root, way in each.items()} for each in (first, main, leaning)]


def check_balance(view):
    for ways in senses(view):
        crosses = Counter((degrees % 90, way) for degrees, way in ways)
        assert max(crosses.values(), default=0) <= 2
        totals = Counter(way for _, way in ways)
        assert max(totals.values(), default=0) <= (view.rules.trains + 1) // 2


def check_joins(view):
    at, drawn = places(view), pieces(view)
    heading = headings(view, at)
    for one, other in combinations(at.values(), 2):
        assert abs(point(one) - point(other)) > 230 or gap(corners(one), corners(other)) > -ROUNDING
    for lay in view.board.laid:
        tile, parent = lay.tile, lay.end.tile
        ours = corners(at[tile], far=50 if tile.is_double else 0)
        theirs = corners(at[parent], near=-50 if parent.is_double else 0)
        assert gap(ours, theirs) < ROUNDING or f"line-{tile}" in drawn
        if tile.is_double:
            assert abs(turn(heading[parent], heading[tile])) <= 45
            toes = [each.tile for each in view.board.laid if each.end.tile == tile]
            spread = sorted(turn(heading[tile], heading[toe]) for toe in toes)
            assert len(spread) < 3 or -60 <= spread[0] < spread[1] == 0 < spread[2] <= 60


def test_the_gap_sees_an_overlap():
    assert gap(corners((0, 0, 0)), corners((90, 0, 0))) == pytest.approx(-10)


def test_the_sample_that_drew_a_hooked_cross_does_not():
    views = list(positions(chickenyard.loads((SAMPLES / "hooked-cross.json").read_bytes())))
    for view in views:
        check_balance(view)
    assert sorted(way for _, way in senses(views[-1])[1]) == [False, False, True, True]


@pytest.mark.parametrize("domino_set", [6, 9, 12, 15])
@settings(max_examples=settings().max_examples // 2)
@given(seed=st.integers(0, 10**6), trains=st.sampled_from([4, 4, 8, 6, 2, 3, 5, 7]))
def test_every_position_is_balanced_and_its_tiles_touch_but_never_overlap(domino_set, seed, trains):
    trains = min(trains, 5) if domino_set == 6 else trains
    options = {"domino_set": domino_set, "trains": trains, "rounds": 1, "keep_last": False}
    hand_size = ((domino_set + 1) * (domino_set + 2) // 2 - 3) // 2
    game = chickenyard.new("chickenfoot", players=2, seed=seed, hand_size=hand_size, **options)
    before = {}
    for view in positions(play_randomly(game, seed=seed)):
        check_balance(view)
        if not before.items() <= places(view).items():
            check_joins(view)
        before = places(view)
    check_joins(game.view(None))


@pytest.mark.parametrize("players", range(2, 9))
def test_no_double_nine_train_breaks_or_curls(players, soak):
    """In full, the seven cases make a thousand rounds."""
    for seed in range(soak(short=15, full=143)):
        view = played_round(seed, ("random", "easy", "medium")[seed % 3], players=players)
        laid = view.board.laid
        for count in range(len(laid) + 1):
            assert not any(
                map(
                    lay_out(view.rules.domino_set, view.rules.trains, laid[:count]).gap_before,
                    laid[:count],
                )
            )
        check_balance(view)
        heading, net_turn = headings(view, places(view)), {}
        for tile, (parent, _) in laid:
            bend = turn(heading.get(parent, heading[tile]), heading[tile])
            net_turn[tile] = net_turn.get(parent, 0) + bend
            assert abs(net_turn[tile]) <= 180


def test_default_tables_are_compact_and_nudges_are_rare():
    sides, lays, nudges = [], 0, 0
    for seed in range(90):
        game = chickenyard.new("chickenfoot", players=2 + seed % 3, seed=seed, rounds=1)
        tables = [places(view) for view in positions(play_randomly(game, seed=seed))]
        lays += len(tables)
        nudges += sum(not one.items() <= other.items() for one, other in pairwise(tables))
        outline = [corner for at in tables[-1].values() for corner in corners(at)]
        xs, ys = [each.real for each in outline], [each.imag for each in outline]
        sides.append(max(max(xs) - min(xs), max(ys) - min(ys)) / 50)
    assert median(sides) <= 19.5
    assert 0 < nudges < lays / 25


def test_a_layout_depends_on_the_moves_alone():
    game = play_randomly(chickenyard.new("chickenfoot", players=4, seed=3, rounds=1))
    forwards = [places(view) for view in positions(game)]
    for view, expected in reversed(list(zip(positions(game), forwards, strict=True))):
        lay_out.cache_clear()
        assert places(view) == expected
