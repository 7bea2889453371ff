from statistics import median

import pytest

import chickenyard
from chickenyard.games import GAMES
from chickenyard.games.chacha.rules.view import Flip
from chickenyard_dev.benchmarks.arena import LITTLE, Pairing, measure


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
    assert measure(pairing, 0).shares[0] >= 0.75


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


@pytest.mark.parametrize("child", ["recall-0", "recall-30"])
def test_a_small_child_wins_about_half_of_her_games_and_soon(child):
    pairing = Pairing("chacha", "matched", child, 120, options=LITTLE)
    standing = measure(pairing, 0)
    assert 0.25 <= standing.shares[0] <= 0.62
    assert median(outcome.moves for outcome in standing.outcomes) <= 100


@pytest.mark.parametrize("players", [2, 3, 4])
def test_matched_bots_finish_a_game_among_themselves(players):
    pairing = Pairing("chacha", "matched", "matched", 12, players, LITTLE)
    assert max(outcome.moves for outcome in measure(pairing, 0).outcomes) < 1500


def test_with_two_seats_matched_need_not_be_told_who_the_person_is():
    game = chickenyard.new("chacha", players=2, pictures=6, seed=3)
    told, untold = (chickenyard.bot("chacha", "matched", seed=1, people=p) for p in ([0], None))
    while not game.result:
        view = game.view(game.to_move)
        move = untold.choose(view)
        assert view.seat == 0 or told.choose(view) == move
        game.play(move)
