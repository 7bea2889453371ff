import re
from random import Random

from hypothesis import given

import chickenyard
from chickenyard.chickenfoot.bots.hints import hint
from chickenyard.chickenfoot.bots.knowledge import Deal, Knowledge
from chickenyard.chickenfoot.bots.playout import play_out
from chickenyard.chickenfoot.tiles import plural

from ..playing import games, play_randomly
from .test_rules import OPENING, table

NAMES = [f"Seat {seat}" for seat in range(13)]


def at_a_lay(game):
    while not game.result and " on " not in game.legal_moves()[0]:
        game.play(game.legal_moves()[0])
    return None if game.result else Knowledge(game.view(game.to_move))


@given(games("chickenfoot"))
def test_what_is_ruled_out_never_rules_out_the_truth(game):
    known = Knowledge(game.view(0))
    for seat, slots in known.ruled_out.items():
        hand = [known.masks.of([tile]) for tile in game.view(seat).hand]
        assert len(slots) == len(hand)
        for ruled_out in slots:  # nested sets: each needs as many tiles as are at least as strict
            stricter = sum(other & ruled_out == ruled_out for other in slots)
            assert sum(not bit & ruled_out for bit in hand) >= stricter


@given(games("chickenfoot"))
def test_a_guessed_deal_has_the_right_tiles_in_the_right_numbers(game):
    view = game.view(0)
    known = Knowledge(view)
    deal = known.guess_deal(Random(1))
    assert tuple(hand.bit_count() for hand in deal.hands) == view.hand_sizes
    assert len(deal.yard) == max(view.yard_size - view.rules.kept_tiles, 0)
    hidden = sum(deal.hands[1:]) + sum(1 << tile for tile in deal.yard)
    assert hidden & known.unseen == hidden
    assert hidden.bit_count() == sum(view.hand_sizes[1:]) + len(deal.yard)


def test_a_rival_who_drew_on_a_number_is_dealt_none():
    game = chickenyard.new("chickenfoot", players=2, seed=1, hand_size=8)
    while game.view(0).history[-1].action != "pass":
        play_randomly(game, 1)
    passed = game.view(0).history[-1]
    known = Knowledge(game.view(1 - passed.seat))
    lacked = known.masks.matching[sum(1 << number for number in passed.lacked)]
    assert not any(known.guess_deal(Random(n)).hands[passed.seat] & lacked for n in range(50))


@given(games("chickenfoot", 100))
def test_a_playout_obeys_the_real_rules(game):
    known = at_a_lay(game)
    if not known:
        return
    masks, truth = known.masks, game.face_up_view()
    drawable = truth.shown_yard[: max(truth.yard_size - truth.rules.kept_tiles, 0)]
    deal = Deal(
        hands=[masks.of(hand) for hand in truth.shown_hands],
        loads=[sum(map(truth.rules.points, hand)) for hand in truth.shown_hands],
        yard=[masks.index[tile] for tile in reversed(drawable)],
        whims=0,
    )
    lay = known.choices()[0]
    predicted = play_out(known, deal, masks.index[lay.tile], lay.end.number)

    game.play(str(lay))
    while not game.view(None).round_is_over:
        view = game.view(game.to_move)
        lays = view.board.lays(view.hand)
        game.play(str(policy(view, masks, lays)) if lays else view.legal_moves[0])
    assert tuple(predicted) == game.view(None).scores[-1]


def policy(view, masks, lays):
    """The playout's way of choosing, said slowly."""
    return max(lays, key=lambda lay: (masks.index[lay.tile], lay.end.number))


def test_hard_blocks_the_round_when_it_is_far_ahead():
    fours = ["4-0 on 9-4", "5-4 on 9-5", "4-1 on 5-4", "7-4 on 9-7", "4-2 on 7-4", "4-3 on 4-3"]
    laid = [*OPENING, *fours[:-1], "3-0 on 4-0", "4-3 on 3-0"]
    game = table(laid, ["4-4 1-0 1-1", "9-6 8-7 7-6 8-8 7-7 6-6 9-3 8-6"], yard="6-5 5-5")
    view = game.view(0)
    known = Knowledge(view._replace(rules=view.rules._replace(hand_size=8)))
    assert chickenyard.chickenfoot.bots.levels.hard(known, Random(1)).tile.is_double


def test_a_hint_is_legal_and_what_it_says_of_a_rival_is_true():
    game, claims = chickenyard.new("chickenfoot", players=4, seed=2, rounds=3), 0
    while at_a_lay(game):
        view = game.view(game.to_move)
        advice = hint(view, NAMES)
        assert advice.move in view.legal_moves
        if claim := re.search(r"Seat (\d) (?:drew|passed) on (\w+), so may", advice.reason):
            number = next(number for number in range(10) if plural(number) == claim[2])
            assert sum(number in tile for tile in game.view(int(claim[1])).hand) <= 1
            claims += 1
        game.play(advice.move)
    assert claims
