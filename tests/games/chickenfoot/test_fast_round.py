"""The fast round, played against the real rules under every option that the game declares."""

from random import Random

import pytest

import chickenyard
from chickenyard.games import GAMES
from chickenyard.games.chickenfoot.ai import fast_round
from chickenyard.games.chickenfoot.ai.determinization import round_with
from chickenyard.games.chickenfoot.ai.evaluation import position_of
from chickenyard.games.chickenfoot.ai.fast_round import NO_TILE, Policy
from chickenyard.games.chickenfoot.ai.features import after_laying
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.search import stakes

OPTIONS = GAMES["chickenfoot"].options
each_option = pytest.mark.parametrize("varied", [option.name for option in OPTIONS])


def games_varying(varied, count, **fixed):
    """One option goes through its values, while the others are mixed at random."""
    rng = Random(varied)
    for number in range(count):
        options = {}
        for option in OPTIONS:
            values = option.choices_given(options).values
            if option.name in fixed:
                values = [fixed[option.name]]
            is_varied = option.name == varied and len(values) <= count
            options[option.name] = values[number % len(values)] if is_varied else rng.choice(values)
        yield chickenyard.new("chickenfoot", seed=rng.randrange(10**6), **options)


def true_round(game):
    known, truth = Knowledge(game.view(game.to_move)), game.face_up_view()
    return round_with(
        known,
        hands=[known.masks.of(hand) for hand in truth.shown_hands],
        hand_points=[sum(map(truth.rules.points, hand)) for hand in truth.shown_hands],
        yard=[known.masks.index[tile] for tile in reversed(truth.shown_yard)],
    )


def draw_and_pass(game):
    """Until a seat can lay, which is returned as what it knows, or else the round is over."""
    while not game.view(None).round_is_over:
        if " on " in game.legal_moves()[0]:
            return Knowledge(game.view(game.to_move))
        game.play(game.legal_moves()[0])
    return None


@each_option
def test_every_turn_agrees_with_the_real_rules(varied):
    for game in games_varying(varied, 12):
        rng, rules, masks = Random(1), game.view(0).rules, Knowledge(game.view(0)).masks
        policy = Policy([True] * game.players, (0, 0))
        state = true_round(game)
        state = fast_round.play(rules, masks.lookups, state, NO_TILE, 0, policy, pauses=True)
        while known := draw_and_pass(game):
            assert state._replace(yard=state.yard[: state.yard_size]) == true_round(game)
            choices = {(masks.index[lay.tile], lay.end.number): lay for lay in known.choices()}
            assert sorted(fast_round.lays(masks.lookups, state)) == sorted(choices)
            choice = rng.choice(list(choices))
            game.play(str(choices[choice]))
            state = fast_round.play(rules, masks.lookups, state, *choice, policy, pauses=True)
        assert state.is_over
        assert tuple(state.hand_points) == game.view(None).scores[-1]


@each_option
def test_a_playout_ends_as_the_real_round_does(varied):
    for game in games_varying(varied, 6):
        rules, masks = game.view(0).rules, Knowledge(game.view(0)).masks
        start, policy = true_round(game), Policy([True] * game.players, (0, 0))
        end = fast_round.play(rules, masks.lookups, start, NO_TILE, 0, policy, pauses=False)
        assert start == true_round(game)
        while known := draw_and_pass(game):
            game.play(str(heaviest(known)))
        assert end.is_over
        assert tuple(end.hand_points) == game.view(None).scores[-1]


@each_option
def test_the_network_is_shown_the_table_that_a_lay_leaves(varied):
    for game in games_varying(varied, 2):
        while known := draw_and_pass(game):
            lay = heaviest(known)
            position = position_of(known, stakes(known.view))
            after = after_laying(position, known.view.hand.index(lay.tile), lay.end.number)
            game.play(str(lay))
            real = Knowledge(game.view(known.seat))
            assert (after.ends, after.owed) == (real.ends, real.view.board.owed)
            assert after.foot == (real.view.board.double.high if after.owed else -1)


def heaviest(known):
    """The playout's heaviest-first, said slowly."""
    doubles = [lay for lay in known.choices() if lay.tile.is_double]
    singles = [lay for lay in known.choices() if not lay.tile.is_double]
    tops = [
        max(some, key=lambda lay: (sum(lay.tile), lay.tile, lay.end.number))
        for some in (singles, doubles)
        if some
    ]
    return max(tops, key=lambda lay: known.view.rules.points(lay.tile))
