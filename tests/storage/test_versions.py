"""Saves are written in the current format, and every older one is the same game."""

import json
from pathlib import Path

import pytest

import chickenyard
from chickenyard.games import game_named, set_up
from chickenyard.storage import links, saves
from chickenyard.storage.stored_games import deal_of

from ..shim import Shim

SAMPLES = Path(__file__).parent.parent / "samples"
OLD_GAMES = ["v1-chacha", "v1-chickenfoot", "v2-chacha", "v2-chickenfoot"]
DOMINO_OPTIONS = [
    *("domino_set", "players", "trains", "rounds", "opening", "first_move", "hand_size"),
    *("double_blank", "draw", "keep_last", "laying", "blank", "out_on_double", "play_to"),
]
# A new option needs a new version, and so a new entry here.
OPTIONS_SINCE_2 = {
    "chacha": ["players", "pictures", "starter", "feathers_to_win"],
    "chickenfoot": DOMINO_OPTIONS,
    "chickenfoot-pad": DOMINO_OPTIONS,
}
OPTIONS_SINCE_4 = {**OPTIONS_SINCE_2, "chacha": [*OPTIONS_SINCE_2["chacha"], "picture_set"]}
OPTIONS_BY_VERSION = {2: OPTIONS_SINCE_2, 3: OPTIONS_SINCE_2, 4: OPTIONS_SINCE_4}


def sample(name):
    return (SAMPLES / name).read_text()


@pytest.mark.parametrize("name", OPTIONS_BY_VERSION[2])
def test_a_default_game_is_written_in_the_current_version_with_every_option(name):
    fields = json.loads(chickenyard.dumps(set_up(name, 1, {"players": 2})))
    declared = [option.name for option in game_named(name).options]
    assert fields["version"] == saves.VERSION
    assert list(fields["options"]) == declared == OPTIONS_BY_VERSION[saves.VERSION][name]


@pytest.mark.parametrize("name", OLD_GAMES)
def test_an_old_save_is_the_same_game_when_it_is_written_again(name):
    old = saves.read(sample(f"{name}.json"))
    text = saves.write(old)
    assert json.loads(text)["version"] == saves.VERSION
    for new in (saves.read(text), links.read(links.write(old))):
        assert (deal_of(new), new.game.moves) == (deal_of(old), old.game.moves)
        assert new.game.face_up_view() == old.game.face_up_view()


@pytest.mark.parametrize("is_stored_old", [False, True])
@pytest.mark.parametrize("name", OLD_GAMES)
def test_an_old_link_and_its_stored_game_are_one_game(name, is_stored_old):
    old_link, device = sample(f"{name}.link"), Shim()
    device.open(text=old_link)
    stored = device.entry["id"]
    for link in (old_link, device.link):
        if is_stored_old:
            device.games[stored] = {**device.games[stored], "save": sample(f"{name}.json")}
        device.open(text=link)
        assert list(device.games) == [stored]
