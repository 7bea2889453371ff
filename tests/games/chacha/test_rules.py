import pytest

import chickenyard


def table(chickens, tails=None, **options):
    game = chickenyard.new("chacha", players=len(chickens), seed=1, **options)
    game._chickens = list(chickens)
    if tails:
        game._tails = list(tails)
    return game


def flip(game, hit):
    view = game.face_up_view()
    right = view.shown_yard.index(view.ring[view.target])
    game.play(f"flip {right if hit else (right + 1) % view.tiles}")
    return game.view(0)


def test_a_hit_jumps_a_whole_line_and_takes_its_feathers():
    game = table([4, 5, 6])
    assert game.view(0).target == 7
    view = flip(game, hit=True)
    assert (view.chickens, view.feathers) == ((7, 5, 6), (3, 0, 0))
    assert game.result.winners == (0,)
    assert (game.to_move, game.legal_moves()) == (None, [])


def test_a_gap_in_the_line_is_the_target():
    game = table([4, 5, 7])
    assert game.view(0).target == 6
    view = flip(game, hit=True)
    assert (view.feathers, view.target, game.to_move) == ((2, 0, 1), 8, 0)


def test_the_ring_wraps_round():
    assert table([23, 0]).view(0).target == 1


def test_a_miss_moves_nothing_and_ends_the_turn():
    game = table([4, 5])
    view = flip(game, hit=False)
    assert (view.chickens, view.feathers, game.to_move) == ((4, 5), (1, 1), 1)


def test_a_chicken_with_no_feathers_plays_on_and_takes_them():
    game = table([4, 5, 12, 18], tails=[(), (0, 1, 2), (), (3,)])
    assert flip(game, hit=True).feathers == (3, 0, 0, 1)
    assert game.result is None


@pytest.mark.parametrize(
    ("players", "pictures", "eggs"),
    [(4, 12, (0, 6, 12, 18)), (5, 12, (0, 4, 9, 14, 19)), (6, 6, (0, 2, 4, 6, 8, 10))],
)
def test_chickens_start_evenly_spread(players, pictures, eggs):
    game = chickenyard.new("chacha", players=players, pictures=pictures, starter=2)
    assert (game.view(0).chickens, game.to_move) == (eggs, 2)


def test_moves_are_read_in_any_case_and_bad_ones_explained():
    game = table([0, 12])
    game.play("  FLIP  07 ")
    assert game.moves == ("flip 7",)
    with pytest.raises(chickenyard.IllegalMove, match="flip 0 to flip 11"):
        game.play("flip 12")
    for nonsense in ("flip", "flip -1", "turn 3", 3, None):
        with pytest.raises(chickenyard.MalformedMove):
            game.play(nonsense)


@pytest.mark.parametrize(("to_win", "winners"), [(2, (0,)), (3, (0,)), (4, None)])
def test_whoever_holds_enough_feathers_wins_at_once(to_win, winners):
    game = table([4, 5, 6, 12, 18], feathers_to_win=to_win)
    assert flip(game, hit=True).feathers == (3, 0, 0, 1, 1)
    assert game.result == (winners and (winners, "3 feathers"))
