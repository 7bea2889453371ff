"""One game, one record."""

import json
from pathlib import Path

import pytest

import chickenyard
from chickenyard.storage import saves
from chickenyard.storage.records import FINISHED_GAMES_KEPT

from ..playing import play_randomly, walk
from .device import Device

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASED = json.loads((SAMPLES / "v1-records.json").read_text())
FOOT = "chickenfoot-0"
RACE = "game=chacha&seats=human,human&seed=3"


def finished(seed):
    return chickenyard.dumps(
        play_randomly(chickenyard.new("chacha", seed=seed, players=2, pictures=6))
    )


def begun(turns=3):
    device = Device()
    device.open(address=RACE)
    return device.play(turns)


def moves_in(device):
    return sorted(record["moves"] for record in device.records.values())


@pytest.mark.parametrize("way", ["link", "save"])
def test_opening_a_game_again_makes_no_copy(way):
    sender, device = begun(), Device()
    text = sender.link if way == "link" else sender.record["save"]
    for _ in range(11):
        device.open(text=text)
    assert (moves_in(device), device.notice) == ([3], "")


def test_a_save_without_seats_is_the_game_that_it_was_seated_as():
    device = Device()
    for _ in range(2):
        device.open(text=finished(1))
    device.open(text=device.link)
    assert len(device.records) == 1


def test_a_link_that_carries_a_game_further_updates_it():
    home, away = begun(), Device()
    name = home.record["id"]
    away.open(text=home.link)
    home.open(text=away.play(4).link)
    assert (moves_in(home), home.notice) == ([7], "")
    assert home.continues("chacha-1")["id"] == name


def test_an_old_link_opens_the_later_position_says_so_and_offers_its_own():
    device = begun()
    old = device.link
    reply = device.play(4).open(text=old)
    assert (reply["moves"], reply["keeping"]["is_later"]) == (7, True)
    assert "gone further" in device.notice
    [offer] = [node for node in walk(device.shim.panels["keeping"]) if node.get("do") == "open"]
    assert device.open(**offer["source"])["moves"] == 3
    # Looking at it leaves no copy behind, and playing on in it does.
    device.tidy()
    assert moves_in(device) == [7]
    device.open(**offer["source"])
    device.play(choice=1).tidy()
    assert moves_in(device) == [4, 7]


def test_games_that_diverged_are_both_kept_and_say_so():
    home, away = begun(), Device()
    away.open(text=home.link)
    home.play(2).open(text=away.play(3, choice=1).link)
    assert moves_in(home) == [5, 6]
    assert "Both are kept" in home.notice
    assert [record["diverged"] for record in home.records.values()] == [True, True]
    assert home.play().notice == ""


def test_other_players_make_it_another_game():
    device = begun()
    renamed = json.loads(device.record["save"])
    renamed["seats"][0]["name"] = "Nana"
    device.open(text=json.dumps(renamed))
    assert (moves_in(device), device.notice) == ([3, 3], "")


def test_continue_opens_the_game_in_which_somebody_here_last_moved():
    device, other = Device(), Device()
    device.start(FOOT)
    own = device.play(2).record["id"]
    other.start(FOOT)
    link = other.play(2).link
    for source in (
        {"text": link},
        {"address": "game=chickenfoot"},
        {"text": link, "again": "same"},
    ):
        device.open(**source)
        assert device.play(0).continues(FOOT)["id"] == own
    device.open(text=link)
    assert device.play().continues(FOOT)["id"] == device.record["id"] != own


def test_an_embed_takes_nothing_over_and_plays_on_in_no_game_but_its_own():
    family = begun()
    embed = Device(family.records.values(), is_embed=True)
    for source in ({"text": family.link}, {"address": RACE}):
        embed.open(**source)
        assert embed.play(5).continues("chacha-1") == family.record
    own = embed.record
    assert embed.open(address=RACE)["moves"] == own["moves"] > family.record["moves"]
    assert embed.record["id"] == own["id"] != family.record["id"]


def test_an_address_resumes_its_unfinished_game_and_starts_anew_after_a_finished_one():
    device = Device()
    device.open(address="game=chacha&pictures=6&seats=hard,hard")
    seed = device.shim.game.seed
    device.open(address="seats=hard%2Chard&pictures=6&game=chacha&igsh=x")
    assert device.shim.game.seed == seed
    device.play(0).open(address="game=chacha&pictures=6&seats=hard,hard")
    assert (device.shim.game.moves, len(device.records)) == ((), 2)


def test_a_deal_in_which_nobody_moved_is_replaced_and_no_other():
    device = Device()
    for _ in range(3):
        device.start(FOOT)
    assert len(device.records) == 1
    device.play().start(FOOT)
    assert len(device.records) == 2


def test_only_the_oldest_finished_games_are_dropped_and_visitors_push_out_none_of_ours():
    device = begun()
    for seed in range(FINISHED_GAMES_KEPT + 2):
        device.open(text=finished(seed))
        device.record["guest"] = seed > 0
    device.tidy()
    seeds = [json.loads(each["save"])["seed"] for each in device.records.values() if each["over"]]
    assert seeds == [0, *range(2, FINISHED_GAMES_KEPT + 2)]
    assert device.continues("chacha-1")["moves"] == 3


def test_a_row_names_the_players_and_how_the_game_stands_and_so_does_its_file():
    device = Device()
    seats = [{"name": "Nana"}, {"name": "../Zoë: <b>"}]
    device.open(card=FOOT, settings={f"setup:{FOOT}": {"chosen": {"rounds": 1}, "seats": seats}})
    record = device.record
    assert record["players"].startswith("Nana and ")
    assert record["status"] == "Round 1 of 1, scores 0 : 0"
    assert record["file_name"] == "Chicken-Foot-Nana-Zoë-b.json"
    assert " win" in device.play(999).record["status"]


def games_in(records):
    return [chickenyard.loads(record["save"]) for record in records]


def test_what_the_released_site_stored_migrates_with_nothing_lost():
    device = Device(RELEASED)
    device.tidy()
    kept = games_in(device.records.values())
    assert (len(RELEASED), len(kept)) == (8, 4)
    for old in games_in(RELEASED):
        assert any(
            new.seed == old.seed and new.moves[: len(old.moves)] == old.moves for new in kept
        )
    assert device.tidy() == {"amend": [], "remove": []}

    [race] = [each for each in device.records.values() if each["card"] == "chacha-0"]
    assert (race["over"], race["guest"]) == (True, False)
    assert device.continues("chacha-1"), "the game from a link that was played on here"
    matches = [each for each in device.records.values() if each["card"] == FOOT]
    assert [each["guest"] for each in matches] == [False, False]
    before = max(RELEASED, key=lambda each: each["time"])
    resumed = device.open(address="game=chickenfoot&rounds=2&seed=5")
    assert resumed["save"] == saves.write(saves.read(before["save"]))


@pytest.mark.parametrize("save", ["{", '{"format": "chicken-yard", "version": 99}', ""])
def test_a_record_that_cannot_be_read_is_set_aside_as_it_is(save):
    device = Device([{**RELEASED[0], "save": save}])
    device.start(FOOT)
    aside = device.records[RELEASED[0]["id"]]
    assert (aside["problem"], aside["save"]) == (True, save)
