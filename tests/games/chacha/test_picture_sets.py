"""The sets of pictures, their places, the tune, and the playmate's short turns."""

import re
from difflib import SequenceMatcher
from itertools import combinations
from random import Random

import pytest

import chickenyard
from chickenyard.core.languages import LANGUAGES
from chickenyard.core.messages import say
from chickenyard.core.seats import Seat, players_at
from chickenyard.games.chacha.rules.pictures import FARM, PICTURE_SETS
from chickenyard.games.chacha.ui.scene import scene
from chickenyard.games.chacha.words import picture_name
from chickenyard_site.page import art
from chickenyard_site.tools import SITE

from ...nodes import walk
from ...playing import play_randomly

SETS = ["farm", "pond", "winter"]
PEOPLE, WITH_A_BOT = players_at([Seat()] * 2), players_at([Seat(), Seat("matched")])


def little(seed=7, **options):
    return chickenyard.new("chacha", seed=seed, players=2, pictures=6, **options)


def drawings_in(folder):
    return set(re.findall(r'id="art-([^"]+)"', art(folder)))


def flip(game, is_hit):
    view = game.face_up_view()
    right = view.shown_yard.index(view.ring[view.target])
    game.play(f"flip {right if is_hit else (right + 1) % view.tiles}")


def test_the_default_deals_the_first_pictures_as_every_old_seed_does():
    assert all(set(little(seed).view(0).ring) == set(FARM[:6]) for seed in range(50))
    assert little().view(0).ring[little().view(0).target] == "carrot"


@pytest.mark.parametrize("name", SETS)
def test_a_small_game_takes_its_pictures_from_the_whole_set_by_its_seed(name):
    deals = [frozenset(little(seed, picture_set=name).view(0).ring) for seed in range(200)]
    assert {len(deal) for deal in deals} == {6}
    assert frozenset.union(*deals) == set(PICTURE_SETS[name])
    assert len(set(deals)) > 150
    game = play_randomly(little(picture_set=name), 9)
    assert chickenyard.loads(chickenyard.dumps(game)).face_up_view() == game.face_up_view()


@pytest.mark.parametrize("name", SETS)
def test_a_sample_hides_only_pictures_that_are_in_the_ring(name):
    view = play_randomly(little(picture_set=name), 2).view(0)
    sample = chickenyard.sample(view, seed=3)
    assert sample.view(0) == view
    assert sorted(sample.face_up_view().shown_yard) == sorted(set(view.ring))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("name", SETS)
def test_no_two_names_of_a_set_are_alike(name, language):
    names = [say(picture_name(picture), language).lower() for picture in PICTURE_SETS[name]]
    assert len(names) == 12
    for one, other in combinations(names, 2):
        assert SequenceMatcher(None, one, other).ratio() < 0.7, (one, other)


@pytest.mark.parametrize("name", PICTURE_SETS)
def test_a_scene_waits_for_the_late_art_if_more_than_a_surprise_is_in_it(name):
    game = chickenyard.new("chacha", seed=1, players=2, picture_set=name)
    shown = scene(game.view(0), PEOPLE)
    layers = [layer for layer in walk(shown) if "art" in layer]
    early, late = drawings_in(SITE / "art"), drawings_in(SITE / "art" / "later")
    assert {layer["art"] for layer in layers} <= early | late
    seen = {layer["art"] for layer in layers if "surprise" not in layer.get("kind", "")}
    assert shown["needs_late_art"] == bool(seen & late) == (name in ("pond", "winter"))


def test_toys_lie_below_every_tile_and_are_no_offers():
    shown = scene(little().view(0), PEOPLE)
    names = [piece["id"] for piece in shown["pieces"]]
    toys = [piece["id"] for piece in shown["pieces"] if "toy" in piece["kind"]]
    assert toys == ["sun", "cloud-0", "cloud-1", "hay", "pond", "coop"]
    assert max(map(names.index, toys)) < names.index("tile-0")
    assert {offer["piece"] for offer in shown["offers"]} == {f"tile-{n}" for n in range(6)}


def test_a_run_of_hits_goes_through_the_tune_and_a_miss_begins_it_again():
    game, heard = chickenyard.new("chacha", seed=1, players=2), []
    for is_hit in (*[True] * 7, False, True):
        flip(game, is_hit)
        heard.append(scene(game.view(0), PEOPLE)["cues"][0]["sound"])
    assert heard == [*(f"step-{n}" for n in (0, 1, 2, 3, 4, 5, 0)), "miss", "step-0"]


def test_play_is_brisk_except_between_two_people():
    game = little()
    flip(game, False)
    assert "goes_on_after" in scene(game.view(0), WITH_A_BOT)["cues"][0]
    assert "goes_on_after" not in scene(game.view(0), PEOPLE)["cues"][0]


def test_the_playmate_keeps_its_turns_short_for_a_guesser():
    runs = []
    for seed in range(60):
        game, rng = little(seed), Random(seed)
        bot = chickenyard.bot("chacha", "matched", seed=seed)
        while not game.result:
            view = game.view(game.to_move)
            runs.append(view.run * game.to_move)
            game.play(bot.choose(view) if game.to_move else rng.choice(view.legal_moves))
    assert max(runs) == 2
