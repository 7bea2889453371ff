"""The trainer compiles the bots' round, and has its own beliefs and network. They must agree."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from numba.typed import List

import chickenyard
from chickenyard.games.chickenfoot.ai import features
from chickenyard.games.chickenfoot.ai.evaluation import position_of
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.network import Network
from chickenyard_dev.training import episodes, schedule, selfplay
from chickenyard_dev.training.__main__ import as_source
from chickenyard_dev.training.compiling import array_lookups, compiled
from chickenyard_dev.training.model import Model

from ..games.chickenfoot.test_bots import at_a_lay
from ..games.chickenfoot.test_fast_round import draw_and_pass, each_option, games_varying
from ..playing import games, play_randomly

# An episode cannot leave compiled code, so these reach it through a list of one.


@compiled
def boxed_start(setup, centre, first_seat, tiles):
    return List([episodes.start(setup, centre, first_seat, list(tiles))])


@compiled
def look(box):
    choices = episodes.next_choices(box[0])
    return choices, box[0].states[-1].hand_points


@compiled
def position_in(box):
    return episodes.position(box[0])


@compiled
def step(box, tile, number):
    episodes.step(box[0], tile, number)


def episode_of(game):
    """Of a round that has just been dealt."""
    truth, masks = game.face_up_view(), Knowledge(game.view(0)).masks
    agents, threats = np.zeros(game.players, np.int64), np.ones(game.players)
    setup = episodes.Setup(truth.rules, array_lookups(truth.rules), agents, threats)
    tiles = [masks.index[tile] for pile in (*truth.shown_hands, truth.shown_yard) for tile in pile]
    return boxed_start(setup, truth.board.centre.high, game.to_move, np.array(tiles[::-1]))


def features_of(position, tile, number):
    """What the network is told of one lay."""
    place = [(high, low) for high, low, _ in position.hand].index(tile)
    hidden, after = (
        features.hidden_features(position),
        features.after_laying(position, place, number),
    )
    suits, table = features.afterstate_features(position, hidden, after)
    return np.hstack([hidden.suits, suits]), np.array(hidden.rivals + table)


def even_stakes(players):
    return [1 / (players - 1)] * players


@each_option
def test_an_episode_plays_and_sees_a_round_as_the_real_game_does(varied):
    # The trainer deals, and reads draws and passes, by the usual rules alone.
    for game in games_varying(varied, 3, opening="search", laying="must"):
        box, rng = episode_of(game), Random(1)
        while known := draw_and_pass(game):
            lays, index = known.choices(), known.masks.index
            lay = max(lays, key=lambda lay: sum(lay.tile) + 3 * rng.random())  # at times, a habit
            if len(lays) > 1:
                choices, _points = look(box)
                assert sorted(choices) == sorted((index[lay.tile], lay.end.number) for lay in lays)
                positions = position_of(known, even_stakes(game.players)), position_in(box)
                real, copied = (features_of(each, lay.tile, lay.end.number) for each in positions)
                for ours, theirs in zip(real, copied, strict=True):
                    np.testing.assert_allclose(ours, theirs, atol=1e-6)
                step(box, index[lay.tile], lay.end.number)
            game.play(str(lay))
        assert look(box) == ([], list(game.view(None).scores[-1]))


def test_in_training_monte_carlo_beats_heaviest_first():
    @compiled
    def mean_margin(setup, rounds):
        np.random.seed(1)
        total = 0.0
        for _ in range(rounds):
            episode = episodes.shuffled_start(setup)
            selfplay._play_opponents(episode)
            total += episodes.margin(episode, 0)
        return total / rounds

    rules = chickenyard.new("chickenfoot", players=2, seed=1).view(0).rules
    agents = np.array([episodes.MONTE_CARLO, episodes.HEAVIEST_FIRST])
    assert mean_margin(episodes.Setup(rules, array_lookups(rules), agents, np.ones(2)), 500) > 5


def test_the_chances_of_a_rivals_tiles_add_up_to_about_their_hand():
    errors = []
    for game in games_varying("players", 20):
        while known := draw_and_pass(game):
            position = position_of(known, even_stakes(game.players))
            beliefs = features.infer_beliefs(position)
            assert all(0 <= chance <= 1 + 1e-6 for chance in beliefs.any_rival)
            errors.append(abs(sum(beliefs.next_rival) / position.sizes[0] - 1))
            play_randomly(game, 1)
    # The fitting stops after a few rounds, so a rare position is far out.
    assert np.quantile(errors, 0.95) < 0.05


@given(games("chickenfoot"))
def test_written_weights_evaluate_as_the_model_does(game):
    if known := at_a_lay(game):
        model, module = Model(np.random.default_rng(1)), {}
        exec(as_source(model.encoded()), module)
        position, lay = position_of(known, even_stakes(game.players)), known.choices()[0]
        after = features.after_laying(position, known.view.hand.index(lay.tile), lay.end.number)
        suits, table = features_of(position, lay.tile, lay.end.number)
        learned = model.evaluate(np.float32([suits]), np.float32([table]))
        evaluated = Network(module["WEIGHTS"]).evaluate(position, [after])
        assert list(evaluated) == pytest.approx(learned, abs=0.02)


def test_the_models_gradients_are_those_of_its_error():
    rng = np.random.default_rng(1)
    model = Model(rng)
    model.layers = [layer.astype(float) for layer in model.layers]
    suits, tables, targets = rng.random((5, 7, 33)), rng.random((5, 38)), rng.random(5)

    def error():
        return np.mean((model.evaluate(suits, tables) - targets) ** 2) / 2

    for layer, gradient in zip(model.layers, model.gradients(suits, tables, targets), strict=True):
        before, nudge = error(), 1e-8 * rng.standard_normal(layer.shape)
        layer += nudge
        assert error() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_learning_brings_its_values_toward_the_targets():
    rng = np.random.default_rng(1)
    model, targets = Model(rng), np.float32([-3, -1, 0, 2, 4])
    suits, tables = rng.random((5, 7, 33), np.float32), rng.random((5, 38), np.float32)
    for step in range(800):
        model.learn(suits, tables, targets, schedule.LEARNING_RATE * (1 - step / 800))
    assert model.evaluate(suits, tables) == pytest.approx(targets, abs=0.1)
