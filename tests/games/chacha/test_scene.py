"""What the yard shows, to players who cannot read."""

import json
from math import dist

import pytest

import chickenyard
from chickenyard.core.seats import Seat, chickens_for, players_at
from chickenyard.errors import InvalidSave
from chickenyard.games.chacha.ui.scene import scene
from chickenyard.games.chacha.ui.track import tracks

from ...nodes import by_id
from ...playing import play_randomly
from ...shim import Shim


def pieces(game, seats=None, are_new=False):
    players = players_at(seats or [Seat()] * game.players, are_new)
    return {piece["id"]: piece for piece in scene(game.view(game.to_move), players)["pieces"]}


def little(players=2):
    return chickenyard.new("chacha", seed=7, players=players, pictures=6)


def miss(game, avoiding=()):
    view = game.face_up_view()
    wrong = (tile for tile, shows in enumerate(view.shown_yard) if shows != view.ring[view.target])
    game.play(f"flip {next(tile for tile in wrong if tile not in avoiding)}")


def faded(game, seats):
    return {
        name for name, piece in pieces(game, seats).items() if "not this" in str(piece["label"])
    }


def test_the_helping_hand_fades_tiles_seen_to_be_wrong_for_its_own_seat_after_two_misses():
    game, seats = little(), [Seat(is_helped=True), Seat()]
    for _ in range(4):
        assert faded(game, seats) == set()
        miss(game, avoiding={int(move[5:]) for move in game.moves[:2]})
    view = game.view(0)
    wrong = {f"tile-{flip.tile}" for flip in view.history if flip.picture != view.ring[view.target]}
    assert faded(game, seats) == wrong != set()
    miss(game)
    assert faded(game, seats) == set()


def test_the_guide_gives_no_hidden_tile_away_and_stops_after_three_flips():
    for seed in range(20):
        game = chickenyard.new("chacha", seed=seed, players=2)
        shown = pieces(game, are_new=True)
        assert dist(shown["guide-tile"]["at"][:2], shown["tile-0"]["at"][:2]) < 10
        assert dist(shown["guide-egg"]["at"][:2], shown["target"]["at"][:2]) < 30
    for _ in range(6):
        assert "guide-egg" in pieces(game, are_new=True)
        miss(game)
    assert "guide-egg" not in pieces(game, are_new=True)


def test_only_a_devices_first_game_has_the_guide():
    device = Shim()
    assert "guide-egg" in json.dumps(device.start("chacha-0")["table"]["pieces"])
    assert "guide-egg" not in json.dumps(device.play().start("chacha-1")["table"]["pieces"])


@pytest.mark.parametrize("players", [2, 6])
def test_eggs_keep_their_order_and_the_target_lies_over_every_chicken(players):
    game = little(players)
    while not game.result and len(game.moves) < 60:
        names = list(pieces(game))
        assert [name for name in names if name.startswith("egg")] == [f"egg-{n}" for n in range(12)]
        assert names[-1] == "target"
        play_randomly(game, 1, seed=len(game.moves))


def test_everybody_dances_and_each_loser_gets_a_chick():
    game = play_randomly(little(3))
    shown = pieces(game)
    prizes = [shown[f"dancer-{seat}"]["face"][-1]["art"] for seat in range(3)]
    assert prizes == ["trophy" if seat in game.result.winners else "hatchling" for seat in range(3)]
    assert "baby chick" in Shim().open(text=chickenyard.dumps(game))["table"]["stage"]["speech"]


@pytest.mark.parametrize("tiles", range(6, 13))
def test_no_tile_touches_an_egg_on_any_shape_of_track(tiles):
    for track in tracks(tiles):
        for tile in track.tiles:
            for egg in track.eggs:
                gap = max(abs(tile.x - egg.x), abs(tile.y - egg.y))
                assert gap >= 46 * tile.scale + 40 * egg.scale


@pytest.mark.parametrize(
    ("wishes", "given"),
    [
        ([None, None], [0, 1]),
        ([4, None], [4, 1]),
        ([None, 0], [1, 0]),
        ([3, 3, True, 99], [3, 1, 2, 0]),
    ],
)
def test_no_two_seats_share_a_chicken(wishes, given):
    assert chickens_for(wishes) == given


@pytest.mark.parametrize("card", ["chacha-0", "chickenfoot-0"])
def test_a_chosen_chicken_serves_every_game_and_travels_in_the_save(card):
    shim, draft = Shim(), {"seats": [{}, {"player": "easy"}]}
    shim.start(card, **{"chickens": [4], f"setup:{card}": draft})
    assert [seat.get("chicken") for seat in shim.setup["seats"]] == [4, None]
    seats = json.dumps(by_id(Shim().open(text=shim.save), "seats"))
    assert "Purple" in seats
    assert "chicken-4" in seats


@pytest.mark.parametrize("field", [{"chicken": 13}, {"chicken": "red"}, {"helped": 1}])
def test_a_bad_chicken_in_a_save_is_named(field):
    save = Shim("game=chacha").setup
    save["seats"][0] |= field
    with pytest.raises(InvalidSave, match=next(iter(field))):
        chickenyard.loads(json.dumps(save))


def test_a_race_to_fewer_feathers_counts_up_to_them_and_is_won_with_them():
    game = chickenyard.new("chacha", seed=7, players=5, pictures=6, feathers_to_win=3)
    standings = scene(game.view(0), players_at([Seat()] * 5))["standings"]
    assert str(standings[0]["label"]) == "1 of 3 feathers"
    shim = Shim()
    shim.open(text=chickenyard.dumps(play_randomly(game)))
    assert shim.prompt.endswith("wins with 3 feathers!")
