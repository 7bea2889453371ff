import pytest
from hypothesis import given

import chickenyard
from chickenyard.games.chickenfoot.rules.board import Lay
from chickenyard.games.chickenfoot.rules.tiles import Tile

from ...playing import games, play_randomly

OPENING = ["9-4 on 9-9", "9-7 on 9-9", "9-5 on 9-9", "9-8 on 9-9"]
TWO_TOES = [*OPENING, "4-4 on 9-4", "4-1 on 4-4", "4-2 on 4-4"]


def tiles(text):
    return [Tile.of(*map(int, word.split("-"))) for word in text.split() if word != "on"]


def table(laid, hands, yard="1-0 2-0 3-0 6-0", **options):
    """Seat 0 is to move."""
    game = chickenyard.new("chickenfoot", players=len(hands), seed=1, **options)
    for move in laid:
        tile, against = tiles(move)
        end = next(end for end in game._board.places if end.tile == against)
        game._board = game._board.after(Lay(tile, end))
    game._hands, game._yard, game._turn = [tiles(hand) for hand in hands], tiles(yard), 0
    return game


def test_the_opening_comes_first():
    game = table(OPENING[:3], ["4-2", "9-1"])
    assert game.legal_moves() == ["draw"]
    with pytest.raises(chickenyard.IllegalMove, match="double nine needs one more train first"):
        game.play("4-2 on 9-4")


def test_a_foot_comes_first():
    game = table(TWO_TOES, ["6-4 7-3", "9-1"])
    assert game.legal_moves() == ["6-4 on 4-4"]
    with pytest.raises(chickenyard.IllegalMove, match="The double four needs one more toe first"):
        game.play("7-3 on 9-7")


def test_a_finished_foot_and_the_centre_are_closed_and_the_toes_are_open():
    game = table([*TWO_TOES, "6-4 on 4-4"], ["4-3 9-3 6-1", "8-0"])
    assert game.legal_moves() == ["6-1 on 4-1", "6-1 on 6-4"]


def test_two_ends_with_one_number_are_two_moves():
    game = table([*OPENING, "8-5 on 9-8"], ["5-1", "9-1"])
    assert game.legal_moves() == ["5-1 on 9-5", "5-1 on 8-5"]


def test_two_players_never_draw_the_last_two_tiles():
    assert table(OPENING, ["2-1", "7-1"], yard="1-0 2-0").legal_moves() == ["pass"]


def test_three_players_keep_one_and_a_house_rule_keeps_none():
    assert table(OPENING, ["2-1", "7-1", "3-1"], yard="1-0 2-0").legal_moves() == ["draw"]
    assert table(OPENING, ["2-1", "7-1", "3-1"], yard="1-0").legal_moves() == ["pass"]
    assert table(OPENING, ["2-1", "7-1"], yard="1-0", keep_last=False).legal_moves() == ["draw"]


@pytest.mark.parametrize(("double_blank", "points"), [(0, 9), (25, 34), (50, 59)])
def test_the_pips_left_in_a_hand_are_its_score(double_blank, points):
    game = table(OPENING, ["4-1", "0-0 6-3"], double_blank=double_blank)
    game.play("4-1 on 9-4")
    assert game.view(0).totals == (0, points)


def test_a_drawn_tile_that_fits_must_be_laid():
    game = table(OPENING, ["2-1", "7-1"], yard="4-0 1-0 2-0 3-0")
    game.play("draw")
    assert (game.to_move, game.legal_moves()) == (0, ["4-0 on 9-4"])
    with pytest.raises(chickenyard.IllegalMove, match="must lay"):
        game.play("pass")


@pytest.mark.parametrize(("draw", "then"), [("one", "pass"), ("until-playable", "draw")])
def test_after_a_drawn_tile_that_does_not_fit(draw, then):
    game = table(OPENING, ["2-1", "7-1"], draw=draw)
    game.play("draw")
    assert (game.to_move, game.legal_moves()) == (0, [then])


def test_a_last_tile_ends_the_round_even_if_it_is_a_double():
    game = table(OPENING, ["4-4", "7-1"])
    game.play("4-4 on 9-4")
    assert game.legal_moves() == ["deal"]
    assert game.view(1).hand == (Tile(7, 1),)
    game.play("deal")
    assert (game.view(1).board.centre, game.view(1).hand_sizes) == (Tile(8, 8), (21, 21))


def test_a_round_is_blocked_once_the_yard_is_drawn_down_and_a_tie_is_shared():
    game = table(TWO_TOES, ["7-1", "7-2"], yard="1-0 2-0 3-0", rounds=1)
    assert game.result is None
    game.play("draw")
    assert (game.view(0).totals, game.result.winners) == ((9, 9), (0, 1))


def test_a_move_is_read_in_any_order_case_and_spacing():
    game = table([], ["9-4 1-1", "9-1"])
    game.play("  4 - 9ON9-9 ")
    assert game.moves == ("9-4 on 9-9",)
    with pytest.raises(chickenyard.MalformedMove, match="Write one like '9-4 on 9-9'"):
        game.play("9-1")


@pytest.mark.parametrize(
    ("domino_set", "sizes"),
    [
        (6, [7, 7, 5, 4]),
        (9, [21, 14, 11, 8, 7, 6, 5, 5, 4]),
        (12, [15, 15, 15, 12, 12, 11, 10, 9, 8, 7, 7]),
        (15, [18, 18, 18, 15, 15, 13, 13, 11, 11, 10, 10, 9]),
    ],
)
def test_the_hands_and_trains_for_each_set(domino_set, sizes):
    for players, size in enumerate(sizes, 2):
        game = chickenyard.new("chickenfoot", players=players, domino_set=domino_set)
        assert game.view(0).hand_sizes == (size,) * players
        assert game.options["trains"] == min(max(players, 4), 5 if domino_set == 6 else 8)
        assert game.options["rounds"] == domino_set + 1
    with pytest.raises(chickenyard.InvalidSetup):
        chickenyard.new("chickenfoot", players=len(sizes) + 2, domino_set=domino_set)


def test_the_rounds_go_down_to_the_double_blank_and_up_again():
    game = chickenyard.new("chickenfoot", players=2, domino_set=6, rounds=13, seed=1)
    centres = {}
    while not game.result:
        view = game.view(0)
        centres[view.round] = view.board.centre.high
        play_randomly(game, 1)
    assert list(centres.values()) == [6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6]
    totals = game.view(0).totals
    assert totals[game.result.winners[0]] == min(totals)


@given(games("chickenfoot"))
def test_the_tiles_left_that_fit_are_counted_right(game):
    view = game.view(None)
    fitting = [tile for tile in view.tiles_off_the_table() if view.board.numbers & set(tile)]
    assert view.fitting_tiles_left() == len(fitting)
