from random import Random

import pytest
from hypothesis import given, settings

import chickenyard
from chickenyard.games.chickenfoot.ai import matched
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.recollection import recall_lays
from chickenyard.games.chickenfoot.ai.review import is_real_choice
from chickenyard.games.chickenfoot.ai.rivals import proves_nothing_fits
from chickenyard.games.chickenfoot.rules.options import LAYINGS
from chickenyard_dev.benchmarks.arena import make_bot

from ...playing import games, play_randomly


def played_by(levels, **options):
    """A game, and the view before each of its moves."""
    game = chickenyard.new("chickenfoot", players=len(levels), seed=1, **options)
    bots, views = [make_bot("chickenfoot", level, 1) for level in levels], []
    while not game.result:
        views.append(game.view(game.to_move))
        game.play(bots[game.to_move].choose(views[-1]))
    return game, views


@pytest.mark.parametrize("draw", ["one", "until-playable"])
@pytest.mark.parametrize("laying", LAYINGS)
def test_a_recalled_view_is_the_real_one_but_for_the_guessed_tiles(laying, draw):
    options = {"preset": "traditional", "rounds": 2, "laying": laying, "draw": draw}
    game, views = played_by(["random"] * 3, **options)
    real = {(view.round, len(view.history)): view for view in views}
    end, count = game.view(None), 0
    for index, finished in enumerate(end.finished_rounds):
        for view, lay, guesses in recall_lays(end.rules, end.centres[: index + 1], finished, 1):
            truth = real[index, len(view.history)]
            for field in ("seat", "history", "board", "hand_sizes", "yard_size", "centres"):
                assert getattr(view, field) == getattr(truth, field)
            assert len(view.hand) == len(truth.hand)
            assert len(set(view.hand) - set(truth.hand)) <= guesses
            assert str(lay) in truth.legal_moves
            assert lay.tile in view.hand
            if view.has_drawn and proves_nothing_fits(end.rules, *view.history[-2:]):
                assert {each.tile for each in view.board.lays(view.hand)} == {lay.tile}
            count += 1
    assert count > 10


def test_a_finished_round_does_not_tell_which_tiles_were_drawn_last():
    view = played_by(["random"] * 2, rounds=1)[0].view(None)
    shown = tuple(tuple(sorted(hand)) for hand in view.shown_hands)
    assert view.finished_rounds[0].hands == shown != view.shown_hands


def test_it_follows_the_people_whom_it_is_given_and_their_ratings():
    view = played_by(["medium", "random", "hard"], rounds=6)[0].view(0)
    weak, both, strong = (matched.waste_of(view, people) for people in ({1: 0}, None, {2: 0}))
    assert weak > both > strong
    assert matched.waste_of(view, {1: 2}) < weak < matched.waste_of(view, {1: -2})
    assert matched.waste_of(view, {0: 0, 7: 0}) == both, "other seats are passed over"


def test_it_lays_no_dead_double_while_it_has_another_tile():
    bot, spared = make_bot("chickenfoot", "matched", 1), 0
    for view in filter(is_real_choice, played_by(["easy"] * 2)[1]):
        dooms = {
            str(lay): view._replace(board=view.board.after(lay)).is_bound_to_block
            for lay in view.lays
            if lay.tile.is_double
        }
        if any(dooms.values()) and len(dooms) < len(view.lays):
            assert not dooms.get(bot.choose(view._replace(finished_rounds=())))
            spared += 1
    assert spared > 3


@settings(max_examples=25)
@given(games("chickenfoot"))
def test_it_plays_legally_and_the_same_after_a_reload(game):
    play_randomly(game, 150)
    for _ in range(4):
        if not game.result:
            move = make_bot("chickenfoot", "matched", 1).choose(game.view(game.to_move))
            matched._study.cache_clear()
            view = game.rewound(len(game.moves)).view(game.to_move)
            assert make_bot("chickenfoot", "matched", 1).choose(view) == move
            game.play(move)


@pytest.mark.parametrize("waste", [0.9, 0.1])
def test_it_does_not_look_at_who_is_ahead(monkeypatch, waste):
    monkeypatch.setattr(matched, "waste_of", lambda *_: waste)
    bot = make_bot("chickenfoot", "matched", 1)
    for view in filter(is_real_choice, played_by(["easy"] * 3, rounds=1)[1]):
        standings = [(0, 200, 400), (400, 0, 200), (200, 400, 0)]
        assert len({bot.choose(view._replace(totals=totals)) for totals in standings}) == 1


def test_even_at_its_weakest_it_makes_no_blunder_in_the_last_round(monkeypatch):
    monkeypatch.setattr(matched, "waste_of", lambda *_: 2)
    views = list(filter(is_real_choice, played_by(["easy"] * 2, rounds=3)[1]))

    def worst_loss(**rules):
        found = []
        for view in views:
            known = Knowledge(view._replace(round=1, rules=view.rules._replace(**rules)))
            losses = matched._losses(known)
            safest = min(losses, key=lambda lay: matched._risk_of_a_block(known, lay))
            found.append(losses[matched.matched_lay(None, known, Random(1))] - losses[safest])
        return max(found)

    assert max(worst_loss(rounds=2), worst_loss(play_to=20)) <= 18 < worst_loss(rounds=3) <= 36
