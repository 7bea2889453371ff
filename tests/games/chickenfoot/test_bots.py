from random import Random

import pytest
from hypothesis import given

import chickenyard
from chickenyard.games.chickenfoot.ai.determinization import determinize
from chickenyard.games.chickenfoot.ai.evaluation import evaluate
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.search import stakes
from chickenyard.games.chickenfoot.rules.options import LAYINGS, OPENINGS
from chickenyard.games.chickenfoot.rules.tiles import Tile
from chickenyard_dev.benchmarks.baselines import HeaviestFirst, PlainMonteCarlo, RandomPlayer

from ...playing import games, play_randomly
from .test_rules import OPENING, table

NAMES = [f"Seat {seat}" for seat in range(13)]


def at_a_lay(game):
    while not game.result and " on " not in game.legal_moves()[0]:
        game.play(game.legal_moves()[0])
    return None if game.result else Knowledge(game.view(game.to_move))


def check_what_is_ruled_out(game):
    known = Knowledge(game.view(0))
    for seat, (slots, *_) in known.rivals.items():
        hand = [known.masks.of([tile]) for tile in game.view(seat).hand]
        assert len(slots) == len(hand)
        for ruled_out in slots:  # nested sets: each needs as many tiles as are at least as strict
            stricter = sum(other & ruled_out == ruled_out for other in slots)
            assert sum(not bit & ruled_out for bit in hand) >= stricter


@given(games("chickenfoot"))
def test_what_is_ruled_out_never_rules_out_the_truth(game):
    check_what_is_ruled_out(game)


@pytest.mark.parametrize("draw", ["one", "until-playable"])
@pytest.mark.parametrize("laying", LAYINGS)
def test_nothing_false_is_read_into_a_random_players_draws_and_passes(laying, draw):
    for seed, opening in enumerate(OPENINGS):
        options = {"opening": opening, "laying": laying, "draw": draw, "hand_size": 5, "rounds": 3}
        game = chickenyard.new("chickenfoot", players=3, seed=seed, **options)
        while not game.result:
            check_what_is_ruled_out(game)
            play_randomly(game, 1, len(game.moves))


@pytest.mark.parametrize(
    ("laying", "doubtful"), [("must", 0), ("may-keep", 1), ("wait", 1), ("free", 2)]
)
def test_a_draw_and_a_pass_prove_what_the_rule_of_laying_lets_them(laying, doubtful):
    game = table(OPENING, ["2-1", "7-1"], hand_size=1, laying=laying)
    game.play("draw")
    game.play("pass")
    assert Knowledge(game.view(1)).rivals[0].ruled_out.count(0) == doubtful


def test_no_rival_is_dealt_a_double_above_the_highest():
    game = chickenyard.new("chickenfoot", players=2, seed=3, opening="highest", hand_size=7)
    known, centre = Knowledge(game.view(0)), game.view(0).board.centre
    higher = known.masks.of(Tile(number, number) for number in range(centre.high + 1, 10))
    assert higher
    assert not any(deal.hands[1] & higher for deal, _ in determinize(known, 50, Random(1)))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("cost", "move"), [(50, "draw"), (2, "4-4 on 9-4")])
def test_a_bot_draws_rather_than_go_out_on_a_costly_double(level, cost, move):
    game = table(OPENING, ["4-4", "7-1"], laying="free", out_on_double=cost)
    assert chickenyard.bot("chickenfoot", level, seed=1).choose(game.view(0)) == move


@given(games("chickenfoot"))
def test_a_sampled_deal_has_the_right_tiles_in_the_right_numbers(game):
    view = game.view(0)
    known = Knowledge(view)
    deal, _policy = next(determinize(known, 1, Random(1)))
    assert tuple(hand.bit_count() for hand in deal.hands) == view.hand_sizes
    assert len(deal.yard) == deal.yard_size == view.yard_size
    assert sum(deal.hands[1:]) + sum(1 << tile for tile in deal.yard) == known.unseen


@pytest.mark.parametrize("laying", LAYINGS)
def test_the_baselines_play_under_every_rule_of_laying(laying):
    options = {"preset": "traditional", "domino_set": 6, "rounds": 1, "laying": laying}
    game = chickenyard.new("chickenfoot", players=2, seed=1, **options)
    bots = [HeaviestFirst(0), PlainMonteCarlo(0)]
    while not game.result:
        move = bots[game.to_move].choose(game.view(game.to_move))
        assert move in game.legal_moves()
        game.play(move)


def test_a_rival_who_drew_on_a_number_is_dealt_none():
    game = chickenyard.new("chickenfoot", players=2, seed=1, hand_size=8)
    while game.view(0).history[-1].action != "pass":
        play_randomly(game, 1)
    passed = game.view(0).history[-1]
    known = Knowledge(game.view(1 - passed.seat))
    lacked = known.masks.matching[sum(1 << number for number in passed.open_numbers)]
    assert not any(
        deal.hands[passed.seat] & lacked for deal, _ in determinize(known, 50, Random(1))
    )


def test_a_rival_who_lays_heaviest_first_is_found_out_and_another_is_cleared():
    game = chickenyard.new("chickenfoot", players=3, seed=5, hand_size=17)
    bots = [HeaviestFirst(0), HeaviestFirst(0), RandomPlayer(0)]
    for _ in range(33):
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    rivals = Knowledge(game.view(0)).rivals
    assert (rivals[1].habit > 0.8, rivals[2].habit) == (True, 0)


def test_hard_blocks_the_round_when_it_is_far_ahead():
    fours = ["4-0 on 9-4", "5-4 on 9-5", "4-1 on 5-4", "7-4 on 9-7", "4-2 on 7-4", "8-4 on 9-8"]
    laid = [*OPENING, *fours, "3-0 on 4-0", "4-3 on 3-0"]
    game = table(laid, ["4-4 8-1 2-0", ""], hand_size=26)
    rest = [tile for tile in game.view(0).tiles_off_the_table() if tile not in game.view(0).hand]
    game._hands[1], game._yard = rest[:26], rest[26:]
    assert chickenyard.bot("chickenfoot", "hard", seed=1).choose(game.view(0)).startswith("4-4")

    known = Knowledge(game.view(0))
    values = evaluate(known, known.choices(), stakes(known.view))
    block = next(lay for lay in values if lay.tile.is_double)
    assert values.pop(block) > max(values.values()), "the network sees it without playouts"
