from random import Random

from hypothesis import given

import chickenyard
from chickenyard.games.chickenfoot.ai.determinization import determinize
from chickenyard.games.chickenfoot.ai.evaluation import evaluate
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.search import stakes
from chickenyard_dev.benchmarks.baselines import HeaviestFirst, RandomPlayer

from ...playing import games, play_randomly
from .test_rules import OPENING, table

NAMES = [f"Seat {seat}" for seat in range(13)]


def at_a_lay(game):
    while not game.result and " on " not in game.legal_moves()[0]:
        game.play(game.legal_moves()[0])
    return None if game.result else Knowledge(game.view(game.to_move))


@given(games("chickenfoot"))
def test_what_is_ruled_out_never_rules_out_the_truth(game):
    known = Knowledge(game.view(0))
    for seat, (slots, *_) in known.rivals.items():
        hand = [known.masks.of([tile]) for tile in game.view(seat).hand]
        assert len(slots) == len(hand)
        for ruled_out in slots:  # nested sets: each needs as many tiles as are at least as strict
            stricter = sum(other & ruled_out == ruled_out for other in slots)
            assert sum(not bit & ruled_out for bit in hand) >= stricter


@given(games("chickenfoot"))
def test_a_sampled_deal_has_the_right_tiles_in_the_right_numbers(game):
    view = game.view(0)
    known = Knowledge(view)
    deal, _policy = next(determinize(known, 1, Random(1)))
    assert tuple(hand.bit_count() for hand in deal.hands) == view.hand_sizes
    assert len(deal.yard) == deal.yard_size == view.yard_size
    assert sum(deal.hands[1:]) + sum(1 << tile for tile in deal.yard) == known.unseen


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
