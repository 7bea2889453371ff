"""What real builds of earlier releases stored must always open. Never edit these samples."""

import json
from pathlib import Path

import pytest

import chickenyard
from chickenyard.storage import bedtime

from ..nodes import by_id, tagged, text_of
from ..shim import DATA, Shim, embed

SAMPLES = Path(__file__).parent.parent / "samples"
FORMAT_1 = {"games": json.loads((SAMPLES / "v1-records.json").read_text()), "local_storage": {}}
FORMAT_2 = json.loads((SAMPLES / "v2-storage.json").read_text())


def migrated(earlier):
    shim = Shim(earlier=earlier)
    shim.ask("menu")
    assert shim.earlier is None
    return shim


def test_format_1_migrates_with_nothing_lost_and_its_copies_merged():
    shim = migrated(FORMAT_1)
    kept = [chickenyard.loads(game["save"]) for game in shim.games.values()]
    assert (len(FORMAT_1["games"]), len(kept)) == (8, 4)
    for old in (chickenyard.loads(game["save"]) for game in FORMAT_1["games"]):
        assert any(
            new.seed == old.seed and new.moves[: len(old.moves)] == old.moves for new in kept
        )

    [race] = [each for each in shim.games.values() if each["card"] == "chacha-0"]
    assert (race["over"], race["guest"]) == (True, False)
    assert shim.continued("chacha-1"), "the game from a link that was played on here"
    matches = [each for each in shim.games.values() if each["card"] == "chickenfoot-0"]
    assert [each["guest"] for each in matches] == [False, False]
    before = max(FORMAT_1["games"], key=lambda each: each["time"])
    shim.open(address="game=chickenfoot&rounds=2&seed=5")
    assert shim.game.moves == chickenyard.loads(before["save"]).moves


def test_every_game_of_format_2_opens_at_its_move_and_continue_finds_the_same_ones():
    shim = migrated(FORMAT_2)
    assert len(shim.games) == len(FORMAT_2["games"]) == 11
    results = dict(shim.storage["results"])
    for old in FORMAT_2["games"]:
        if not (old["over"] or old["guest"]):
            assert shim.continued(old["card"]) == old["id"]
        assert shim.ask("resume", id=old["id"])["table"]["moves"] == old["moves"]
    assert shim.storage["results"] == results


def test_format_2_keeps_its_settings_names_rules_and_record():
    shim = migrated(FORMAT_2)
    chosen = [each["value"] for each in tagged(shim.show("settings"), "select")]
    assert chosen == ["de", "fast", "false", "true", "true", "false", "true"]
    assert not [name for name in shim.storage["settings"] if name.startswith("scene:")]
    shim.ask("set", name="lang", value="en")
    assert tagged(shim.show("setup", card="chickenfoot-0"), "input")[0]["value"] == "Nana"
    rules = shim.show("house-rules", card="chickenfoot-0")
    assert by_id(rules, "set-name")["value"] == "Nana's rules"
    rows = [text_of([each]) for each in tagged(shim.show("record"), "tbody")]
    assert rows == ["Mia 2 0", "Nana 2 0", "2026-12-30 24 34 1 0"]


def test_an_embed_of_format_2_is_taken_over_by_the_frame_at_its_position():
    [old] = [game for game in FORMAT_2["games"] if game["embedded"]]
    reader = embed("a post#1", earlier=FORMAT_2, frame_position=old["place"])
    assert reader.open(address=old["address"])["table"]["moves"] == old["moves"]
    other = embed("another post#1", reader.storage, frame_position=old["place"])
    assert other.open(address=old["address"])["table"]["moves"] == 0


@pytest.mark.parametrize("earlier", [FORMAT_1, FORMAT_2], ids=["1", "2"])
def test_migrating_again_changes_nothing(earlier):
    storage = migrated(earlier).storage
    before = json.dumps([storage[name] for name in DATA])
    Shim(storage=storage, earlier=earlier).ask("menu")
    assert json.dumps([storage[name] for name in DATA]) == before


@pytest.mark.parametrize("save", ["{", '{"format": "chicken-yard", "version": 99}', ""])
def test_an_old_game_that_cannot_be_read_is_set_aside_as_it_is(save):
    old = {**FORMAT_1["games"][0], "save": save}
    aside = migrated({"games": [old, {"id": "junk"}], "local_storage": {"speed": "{"}}).games
    assert (aside[old["id"]]["problem"], aside[old["id"]]["save"]) == (True, save)
    assert (aside["junk"]["problem"], aside["junk"]["save"]) == (True, '{"id": "junk"}')


def test_an_earlier_limit_becomes_the_number_of_games_a_day_and_mute_still_silences_the_voice():
    shim = migrated({"games": [], "local_storage": {"games-left": "2", "muted": "true"}})
    device = shim.seam.session.device
    assert bedtime.games_left(device) == device.preference("games-a-day") == 2
    assert device.preference("voiceless")
    shim.ask("mute", is_muted=False)
    assert not device.preference("voiceless")
