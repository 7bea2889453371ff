import pytest

import chickenyard
from chickenyard.registry import KINDS

from ..benchmarks.arena import Pairing, play_match


@pytest.mark.parametrize("level", KINDS["chacha"].bots)
def test_a_first_flip_hits_no_more_often_than_chance(level):
    hits = 0
    for seed in range(1200):
        game = chickenyard.new("chacha", players=2, seed=seed)
        game.play(chickenyard.bot("chacha", level, seed=seed).choose(game.view(0)))
        hits += game.view(0).history[0].hit
    assert 70 <= hits <= 130  # 100, give or take three deviations


@pytest.mark.parametrize(("hero", "rival"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(hero, rival):
    pairing = Pairing("chacha", hero, rival, 40)
    assert sum(play_match(pairing, 0, number).share for number in range(40)) >= 30


def test_matched_follows_only_the_people_it_is_given():
    game = chickenyard.new("chacha", players=3, seed=4)
    for _ in range(400):  # seat 0 hits every other flip, and the others never do
        view = game.face_up_view()
        right = view.shown_yard.index(view.ring[view.target])
        near_rival = (view.target + 1) % 24 in view.chickens
        if near_rival and game.to_move == 2:
            break
        hits = game.to_move == 0 and not near_rival and len(view.history) % 2
        game.play(f"flip {right if hits else (right + 1 + len(view.history) % 11) % 12}")

    def hits_of(people):
        bots = (chickenyard.bot("chacha", "matched", seed=n, people=people) for n in range(200))
        return sum(bot.choose(game.view(game.to_move)) == f"flip {right}" for bot in bots)

    assert hits_of([0]) > hits_of([1]) + 20
