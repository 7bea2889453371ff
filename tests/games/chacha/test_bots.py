import pytest

import chickenyard
from chickenyard.games import GAMES
from chickenyard.games.chacha.rules.view import Flip
from chickenyard_dev.benchmarks.arena import Pairing, play_match


@pytest.mark.parametrize("level", GAMES["chacha"].bots)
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
    view = game.view(0)
    yard = game.face_up_view().shown_yard
    sharp = [Flip(1, tile, picture, wanted=picture) for tile, picture in enumerate(yard)]
    lost = [Flip(2, tile, picture, wanted=yard[tile - 1]) for tile, picture in enumerate(yard)]
    view = view._replace(history=(*sharp, *lost) * 3)
    right = f"flip {yard.index(view.ring[view.target])}"

    def hits_of(people):
        bots = (chickenyard.bot("chacha", "matched", seed=n, people=people) for n in range(200))
        return sum(bot.choose(view) == right for bot in bots)

    assert hits_of([2]) < 60 < hits_of(None) < 150 < hits_of([1])
