from copy import deepcopy
from itertools import permutations
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings

import chickenyard
from chickenyard import IllegalMove, InvalidSetup
from chickenyard.games.chickenfoot.ai.appraisal import Appraisal, Estimate
from chickenyard.games.chickenfoot.ai.endgame import every_deal
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.review import is_real_choice, judge

from ...playing import games, play_randomly
from ..invariants import stir_chickenfoot
from .test_rules import OPENING, table

NAMES = ["Ann", "Ben"]


def real_choices(seed, **options):
    """A game of one round played at random, at each of its real choices."""
    game = chickenyard.new("chickenfoot", seed=seed, **{"players": 2, "rounds": 1, **options})
    while not game.result:
        if is_real_choice(game.view(game.to_move)):
            yield game
        play_randomly(game, 1, seed + len(game.moves))


@settings(max_examples=40)
@given(games("chickenfoot"))
def test_advice_ranks_every_legal_move_whatever_is_hidden(game):
    while not game.result and not is_real_choice(game.view(game.to_move)):
        assert {each.loss for each in chickenyard.advise(game.view(game.to_move))} == {0}
        game.play(game.legal_moves()[0])
    if game.result:
        return
    advice = chickenyard.advise(game.view(game.to_move))
    losses = [each.loss for each in advice]
    assert sorted(each.move for each in advice) == sorted(game.legal_moves())
    assert (losses[0], losses) == (0, sorted(losses))
    assert all(type(each.reason) is str and each.reason.endswith(".") for each in advice)

    stir_chickenfoot(game, game.to_move, Random(1))
    game.seed ^= 1
    assert chickenyard.advise(game.view(game.to_move)) == advice


def test_a_review_is_the_advice_at_each_real_choice_and_needs_no_hindsight():
    game = chickenyard.new("chickenfoot", players=3, seed=4, domino_set=6, rounds=2, laying="free")
    remarks = chickenyard.review(play_randomly(game), 1)
    before = {index: game.rewound(index).view(1) for index in range(len(game.moves))}
    assert [each.index for each in remarks] == [
        index for index, view in before.items() if is_real_choice(view)
    ]
    assert {each.loss > 0 for each in remarks} == {True, False}
    for remark in remarks:
        advice = chickenyard.advise(before[remark.index])
        assert game.moves[remark.index] == remark.played
        assert (remark.played, remark.loss, remark.reason) in advice
        assert remark.best == (advice[0].move if remark.loss else remark.played)
    assert chickenyard.review(game.rewound(remarks[2].index + 1), 1) == remarks[:3]


@pytest.mark.parametrize(
    ("laid", "hand", "options", "is_real"),
    [
        (OPENING, "4-1 2-1", {}, False),
        (OPENING, "4-1 5-1", {}, True),
        (OPENING, "5-4 2-1", {}, True),
        (OPENING, "5-4", {}, False),  # it goes out on either end
        ([*OPENING, "5-4 on 9-5"], "4-1 2-1", {}, False),  # two ends show a four
        (OPENING, "4-1 2-1", {"laying": "free"}, True),
        (OPENING, "2-1", {"laying": "free"}, False),
    ],
)
def test_a_real_choice_has_moves_that_differ_in_effect(laid, hand, options, is_real):
    game = table(laid, [hand, "7-1"], **options)
    assert is_real_choice(game.view(0)) == is_real
    assert not is_real_choice(game.view(1))


def test_a_judgement_praises_the_best_move_and_not_the_worst():
    gains = []
    for game in real_choices(2, domino_set=6):
        view = game.view(game.to_move)
        advice = chickenyard.advise(view)
        best, worst = (judge(view, advice[place].move, NAMES) for place in (0, -1))
        assert (best.best, best.loss, best.margin) == (best.played, 0, worst.margin)
        assert worst.gain == 0
        assert best.gain <= worst.loss or not worst.loss
        gains.append(best.gain)
    assert max(gains) > 2


def test_a_lead_within_the_noise_is_none():
    level = Estimate(0, [0, 0, 0, 0], 4)
    assert Estimate(2, [22, -18, 22, -18], 4).lead_over(level) == 0
    assert Estimate(2, [3, 1, 3, 1], 4).lead_over(level) == 1.5, "less its error"
    assert level.lead_over(Estimate(2, [3, 1, 3, 1], 4)) == 0


def margin_with_best_play(game, seat):
    """Minimax by the real rules."""
    if game.result:
        totals = game.view(None).totals
        return totals[1 - seat] - totals[seat]
    margins = [margin_with_best_play(after(game, move), seat) for move in game.legal_moves()]
    return max(margins) if game.to_move == seat else min(margins)


def after(game, move):
    copy = deepcopy(game, {id(game._rng): game._rng, id(game._board): game._board})
    copy.play(move)
    return copy


def deals_like(game):
    """The game with its hidden tiles in every order, if the rival has shown no lack."""
    rival, yard_size = 1 - game.to_move, len(game._yard)
    for order in permutations([*game._hands[rival], *game._yard]):
        if (hand := list(order[yard_size:])) == sorted(hand):
            deal = deepcopy(game)
            deal._yard, deal._hands[rival] = list(order[:yard_size]), hand
            yield deal


@pytest.mark.parametrize("options", [{"keep_last": False}, {"out_on_double": 20}])
def test_the_end_of_a_round_is_counted_exactly(options):
    checked = 0
    for seed in range(40):
        for game in real_choices(seed, domino_set=6, hand_size=12, **options):
            view = game.view(seat := game.to_move)
            known = Knowledge(view)
            lacks = any(tiles & known.unseen for tiles in known.rivals[1 - seat].ruled_out)
            if known.tiles_left > 8 or lacks or checked >= 4:
                continue
            deals = list(deals_like(game))
            for choice, estimate in Appraisal(known).estimates.items():
                margins = [margin_with_best_play(after(deal, str(choice)), seat) for deal in deals]
                assert estimate.margin == pytest.approx(fmean(margins))
                checked += 1
    assert checked >= 4


@pytest.mark.parametrize("players", [2, 3])
def test_every_deal_includes_the_true_one_and_none_that_a_draw_rules_out(players):
    narrowed = 0
    for seed in range(15):
        for game in real_choices(seed, domino_set=6, players=players):
            known = Knowledge(game.view(game.to_move))
            if deals := every_deal(known, 300):
                hands = [known.masks.of(hand) for hand in game._hands]
                assert hands in [deal.hands for deal in deals]
                for seat, rival in known.rivals.items():
                    lacked = min(rival.ruled_out, key=int.bit_count) & known.unseen
                    assert not any(deal.hands[seat] & lacked for deal in deals)
                    narrowed += bool(lacked)
    assert narrowed


def test_what_cannot_be_judged_is_refused_in_plain_words():
    chacha, game = (chickenyard.new(name, players=2, seed=1) for name in ("chacha", "chickenfoot"))
    for view in (chacha.view(0), game, None):
        with pytest.raises(InvalidSetup, match="Advice is for a view of Chicken Foot"):
            chickenyard.advise(view)
    for seat in (None, 1 - game.to_move):
        with pytest.raises(IllegalMove, match="not this seat's move"):
            chickenyard.advise(game.view(seat))
    with pytest.raises(InvalidSetup, match="Only a game of Chicken Foot"):
        chickenyard.review(chacha, 0)
    for seat in (2, -1, None, True, "0"):
        with pytest.raises(InvalidSetup, match="The seats are 0 to 1"):
            chickenyard.review(game, seat)
