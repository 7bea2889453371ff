"""The network is trained on fast copies of the rules and of itself. They must be true copies."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from chickenyard.games.chickenfoot.ai import outlook
from chickenyard.games.chickenfoot.ai.judgement import position_of
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.network import Network
from chickenyard.games.chickenfoot.rules.tiles import Tile
from chickenyard_dev.training import course, practice
from chickenyard_dev.training.__main__ import as_source
from chickenyard_dev.training.learner import Learner

from ..games.chickenfoot.test_bots import at_a_lay
from ..playing import games

TILES = [Tile(*map(int, halves)) for halves in practice.HALVES]


def practice_copy(game):
    """Of a round that has just been dealt."""
    truth = game.face_up_view()
    copy = np.zeros(1, practice.ROUND).view(np.recarray)[0]
    rules = truth.rules
    copy.top, copy.players, copy.kept = rules.domino_set, rules.players, rules.kept_tiles
    copy.keeps_drawing, copy.double_blank = rules.draw_until_playable, rules.double_blank
    copy.seat, copy.foot, copy.owed = game.to_move, truth.board.centre.high, rules.trains
    copy.threats = 1
    practice.deal(copy, rules.hand_size)
    yard = [TILES.index(tile) for tile in reversed(truth.shown_yard)]
    copy.yard[: len(yard)], copy.holder[yard] = yard, practice.IN_YARD
    for seat, hand in enumerate(truth.shown_hands):
        copy.holder[[TILES.index(tile) for tile in hand]] = seat
    return copy


def figures(position, tile, number):
    """What the network is told of one lay."""
    place = [(high, low) for high, low, _ in position.hand].index(tile)
    hidden = outlook.read_hidden(position)
    suits, table = outlook.describe(position, hidden, outlook.after_laying(position, place, number))
    return np.hstack([hidden.suits, suits]), np.array(hidden.rivals + table)


def even_stakes(players):
    return [1 / (players - 1)] * players


@settings(max_examples=12)
@given(games("chickenfoot", 0))
def test_practice_plays_and_sees_a_round_as_the_real_game_does(game):
    copy, rng = practice_copy(game), Random(1)
    while not game.view(None).round_is_over:
        known = Knowledge(game.view(game.to_move))
        lays = known.choices()
        if len(lays) < 2:
            game.play(game.legal_moves()[0])
            continue
        found = [(TILES[tile], number) for tile, number in practice.next_choices(copy)]
        assert sorted(found) == sorted((lay.tile, lay.end.number) for lay in lays)

        lay = max(lays, key=lambda lay: sum(lay.tile) + 3 * rng.random())  # at times, a habit
        real = figures(position_of(known, even_stakes(game.players)), lay.tile, lay.end.number)
        copied = figures(practice.position(copy), lay.tile, lay.end.number)
        for ours, theirs in zip(real, copied, strict=True):
            assert ours == pytest.approx(theirs, abs=1e-6)
        game.play(str(lay))
        practice.lay(copy, TILES.index(lay.tile), lay.end.number)
    assert not practice.next_choices(copy)
    assert tuple(practice.loads(copy)) == game.view(None).scores[-1]


@given(games("chickenfoot"))
def test_the_chances_of_a_rivals_tiles_add_up_to_about_their_hand(game):
    if known := at_a_lay(game):
        position = position_of(known, even_stakes(game.players))
        suspicion = outlook.suspect(position)
        assert all(0 <= chance <= 1 + 1e-6 for chance in suspicion.any_rival)
        assert sum(suspicion.next_rival) == pytest.approx(position.sizes[0], rel=0.25)


@given(games("chickenfoot"))
def test_written_weights_judge_as_the_learner_does(game):
    if known := at_a_lay(game):
        learner, module = Learner(np.random.default_rng(1)), {}
        exec(as_source(learner.encoded()), module)
        position, lay = position_of(known, even_stakes(game.players)), known.choices()[0]
        after = outlook.after_laying(position, known.view.hand.index(lay.tile), lay.end.number)
        suits, table = figures(position, lay.tile, lay.end.number)
        learned = learner.judge(np.float32([suits]), np.float32([table]))
        judged = Network(module["WEIGHTS"]).judge(position, [after])
        assert list(judged) == pytest.approx(learned, abs=0.02)


def test_the_learners_slopes_are_those_of_its_error():
    rng = np.random.default_rng(1)
    learner = Learner(rng)
    learner.layers = [layer.astype(float) for layer in learner.layers]
    suits, tables, worths = rng.random((5, 7, 33)), rng.random((5, 38)), rng.random(5)

    def error():
        return np.mean((learner.judge(suits, tables) - worths) ** 2) / 2

    for layer, slope in zip(learner.layers, learner.slopes(suits, tables, worths), strict=True):
        before, nudge = error(), 1e-8 * rng.standard_normal(layer.shape)
        layer += nudge
        assert error() - before == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_learning_brings_its_judgements_toward_what_lays_proved_worth():
    rng = np.random.default_rng(1)
    learner, worths = Learner(rng), np.float32([-3, -1, 0, 2, 4])
    suits, tables = rng.random((5, 7, 33), np.float32), rng.random((5, 38), np.float32)
    for step in range(800):
        learner.learn(suits, tables, worths, course.RATE * (1 - step / 800))
    assert learner.judge(suits, tables) == pytest.approx(worths, abs=0.1)
