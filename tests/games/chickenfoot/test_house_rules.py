"""The options that change the deal, a turn or the score."""

import pytest

import chickenyard
from chickenyard.core.options import settle_form
from chickenyard.games.chickenfoot.rules import deal
from chickenyard.games.chickenfoot.rules.options import LAYINGS, OPTIONS
from chickenyard.games.chickenfoot.rules.tiles import Tile, full_set

from ...playing import play_randomly
from .test_rules import OPENING, table, tiles

FITTING_YARD = "5-1 1-0 2-0 3-0"


def dealt(monkeypatch, places, centres="", **options):
    """Three hands of seven, after these centres, with some tiles at set places in the shuffle."""
    game = chickenyard.new("chickenfoot", players=3, hand_size=7, seed=1, **options)
    placed = {place: tiles(tile)[0] for place, tile in places.items()}
    order = sorted(set(full_set(9)) - set(placed.values()), key=lambda tile: (tile.is_double, tile))
    for place in sorted(placed):
        order.insert(place, placed[place])
    monkeypatch.setattr(deal, "shuffled", lambda _tiles, _rng: list(order))
    game._centres = tuple(tiles(centres))
    game._scores = [(0, 0, 0)] * len(game._centres)
    game._deal()
    return game.view(None)


@pytest.mark.parametrize(("first_move", "mover"), [(None, 0), ("next", 0), ("finder", 2)])
def test_whoever_was_dealt_the_double_puts_it_in_the_centre(monkeypatch, first_move, mover):
    view = dealt(monkeypatch, {15: "9-9"}, opening="draw", first_move=first_move)
    assert (view.hand_sizes, view.to_move, view.history[0].drawn_by) == ((7, 7, 6), mover, ())


def test_players_draw_in_turn_for_a_double_that_nobody_holds(monkeypatch):
    view = dealt(monkeypatch, {23: "8-8"}, "9-9", opening="draw")
    assert (view.hand_sizes, view.to_move, view.history[0].drawn_by) == ((7, 8, 8), 1, (1, 2, 0))


def test_the_kept_tiles_may_be_drawn_for_the_double(monkeypatch):
    assert dealt(monkeypatch, {54: "9-9"}, opening="draw").yard_size == 0


def test_the_highest_double_that_has_not_been_a_centre_goes_there(monkeypatch):
    view = dealt(monkeypatch, {0: "9-9", 1: "2-2", 8: "6-6"}, "9-9 7-7", opening="highest")
    assert (view.centres, view.hand_sizes) == (tuple(tiles("9-9 7-7 6-6")), (7, 6, 7))


def test_the_first_new_double_to_be_drawn_goes_to_the_centre(monkeypatch):
    view = dealt(monkeypatch, {21: "9-9", 22: "1-1", 23: "8-8"}, "9-9", opening="highest")
    assert (view.board.centre, view.history[0].drawn_by) == (Tile(1, 1), (1, 2))


def test_every_double_is_a_centre_before_any_is_again():
    options = {"domino_set": 6, "rounds": 13, "opening": "highest"}
    game = play_randomly(chickenyard.new("chickenfoot", players=2, seed=1, **options))
    centres = game.view(None).centres
    assert (len(set(centres[:7])), len(set(centres[7:]))) == (7, 6)


def test_the_seat_after_the_finder_may_move_first_on_the_same_deal():
    usual = chickenyard.new("chickenfoot", players=3, seed=1)
    game = chickenyard.new("chickenfoot", players=3, seed=1, first_move="next")
    assert (game.to_move, game.view(0).hand) == ((usual.to_move + 1) % 3, usual.view(0).hand)


def test_a_hand_that_may_give_up_the_centre_has_two_tiles_or_more():
    with pytest.raises(chickenyard.InvalidSetup, match="hand_size must be from 2 to 26"):
        chickenyard.new("chickenfoot", players=2, opening="draw", hand_size=1)


@pytest.mark.parametrize("draw", ["one", "until-playable"])
@pytest.mark.parametrize(
    ("laying", "then"),
    [("may-keep", ["5-1 on 9-5", "pass"]), ("wait", ["pass"]), ("free", ["5-1 on 9-5", "pass"])],
)
def test_after_a_drawn_tile_that_fits(laying, then, draw):
    game = table(OPENING, ["2-1", "7-1"], FITTING_YARD, laying=laying, draw=draw)
    assert game.legal_moves() == ["draw"]
    game.play("draw")
    assert game.legal_moves() == then


@pytest.mark.parametrize("laying", LAYINGS)
def test_drawing_until_a_tile_fits_cannot_be_cut_short(laying):
    game = table(OPENING, ["2-1", "7-1"], laying=laying, draw="until-playable")
    game.play("draw")
    assert game.legal_moves() == ["draw"]


def test_a_tile_that_had_to_wait_is_laid_in_the_next_turn():
    game = table(OPENING, ["2-1", "7-1 3-1"], FITTING_YARD, laying="wait")
    game.play("draw")
    with pytest.raises(chickenyard.IllegalMove, match="until your next turn"):
        game.play("5-1 on 9-5")
    game.play("pass")
    game.play("7-1 on 9-7")
    assert "5-1 on 9-5" in game.legal_moves()


def test_a_free_player_may_draw_first_and_then_lay_any_tile_or_pass():
    game = table(OPENING, ["5-1 2-1", "7-1"], laying="free", draw="until-playable")
    assert game.legal_moves() == ["5-1 on 9-5", "draw"]
    game.play("draw")
    assert game.legal_moves() == ["5-1 on 9-5", "pass"]
    with pytest.raises(chickenyard.IllegalMove, match="lay one or pass"):
        game.play("draw")


@pytest.mark.parametrize("laying", LAYINGS)
def test_a_tile_that_fits_must_be_laid_when_nothing_may_be_drawn(laying):
    game = table(OPENING, ["5-1", "7-1"], yard="1-0 2-0", laying=laying)
    assert game.legal_moves() == ["5-1 on 9-5"]


def test_a_blank_half_scores_on_top_of_the_pips():
    game = table(OPENING, ["4-1", "0-0 6-0"], double_blank=50, blank=25)
    game.play("4-1 on 9-4")
    assert game.view(0).totals == (0, 81)


@pytest.mark.parametrize(("last", "points"), [("3-3", 50), ("3-2", 0)])
def test_going_out_on_a_double_scores(last, points):
    game = table([*OPENING, "4-3 on 9-4"], [last, "7-1"], out_on_double=50)
    game.play(f"{last} on 4-3")
    assert game.view(0).totals == (points, 8)


@pytest.mark.parametrize(("play_to", "winners"), [(100, (0,)), (101, None), (0, None)])
def test_a_match_ends_when_a_total_reaches_the_limit(play_to, winners):
    game = table(OPENING, ["4-1", "7-1"], play_to=play_to)
    game._scores, game._round = [(64, 92)], 1
    game.play("4-1 on 9-4")
    assert game.view(0).totals == (64, 100)
    assert (game.result and game.result.winners) == winners


@pytest.mark.parametrize(("players", "size"), [(2, 7), (6, 7), (7, 6), (10, 4)])
def test_traditional_hands_are_seven_or_fewer(players, size):
    game = chickenyard.new("chickenfoot", players=players, preset="traditional")
    form = settle_form(OPTIONS, {"players": players, "hand_size": "seven-or-fewer"})
    assert game.options["hand_size"] == form["hand_size"] == size
