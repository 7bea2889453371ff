"""How well the bots play, on fixed seeds. Each bar is well below the margin that is usual."""

from statistics import correlation, fmean

import pytest

import chickenyard
from chickenyard.games.chickenfoot.ai import search
from chickenyard.games.chickenfoot.ai.evaluation import evaluate
from chickenyard.games.chickenfoot.ai.knowledge import Knowledge
from chickenyard.games.chickenfoot.ai.levels import Player, easy, hard, medium


def values(known):
    return evaluate(known, known.choices(), search.stakes(known.view))


def network_alone(known, _rng):
    by_lay = values(known)
    return max(by_lay, key=by_lay.get)


def margin(game, seat):
    totals = game.view(None).totals
    return fmean(total for other, total in enumerate(totals) if other != seat) - totals[seat]


def mean_margin(strategy, rival, players, deals):
    """In points a round, with each deal played from every seat."""
    margins = []
    for seed in range(deals):
        for seat in range(players):
            game = chickenyard.new("chickenfoot", players=players, rounds=1, seed=seed)
            bots = [Player(strategy if each == seat else rival, seed) for each in range(players)]
            while not game.result:
                game.play(bots[game.to_move].choose(game.view(game.to_move)))
            margins.append(margin(game, seat))
    return fmean(margins)


def test_medium_beats_easy():
    assert mean_margin(medium, easy, players=2, deals=100) > 5


def test_hard_beats_medium():
    assert mean_margin(hard, medium, players=2, deals=20) > 7


# Two players have one network, and more have the other.
@pytest.mark.parametrize(("players", "rival"), [(2, medium), (4, easy)])
def test_the_network_wins_without_playouts(players, rival):
    assert mean_margin(network_alone, rival, players, deals=30) > 4


@pytest.mark.parametrize("players", [2, 4])
def test_the_network_predicts_a_rounds_margin(players):
    predicted, real = [], []
    for seed in range(40):
        game = chickenyard.new("chickenfoot", players=players, rounds=1, seed=seed)
        bot, last_values = Player(network_alone, seed), {}
        while not game.result:
            view = game.view(game.to_move)
            if len(view.legal_moves) > 1:
                last_values[view.seat] = max(values(Knowledge(view)).values())
            game.play(bot.choose(view))
        predicted += last_values.values()
        real += [margin(game, seat) for seat in last_values]
    assert correlation(predicted, real) > 0.5


def test_hard_heeds_the_network(monkeypatch):
    games = (chickenyard.new("chickenfoot", players=2, seed=seed) for seed in range(30))
    views = [game.view(game.to_move) for game in games]
    views = [view for view in views if len(view.legal_moves) > 1]
    usual = [Player(hard, 1).choose(view) for view in views]

    def reversed_values(*arguments):
        return {lay: -value for lay, value in evaluate(*arguments).items()}

    monkeypatch.setattr(search, "evaluate", reversed_values)
    changed = [
        Player(hard, 1).choose(view) != move for view, move in zip(views, usual, strict=True)
    ]
    assert fmean(changed) > 0.7
