"""One game, one record."""

import json

import pytest

import chickenyard
from chickenyard.screens.saved.games import ROWS

from ..nodes import tagged, text_of, walk
from ..playing import play_randomly
from ..shim import Shim, embed

FOOT = "chickenfoot-0"
RACE = "game=chacha&seats=human,human&seed=3"


def finished(seed):
    return chickenyard.dumps(
        play_randomly(chickenyard.new("chacha", seed=seed, players=2, pictures=6))
    )


def begun(turns=3):
    device = Shim()
    device.open(address=RACE)
    return device.play(turns)


def moves_in(device):
    return sorted(record["moves"] for record in device.games.values())


@pytest.mark.parametrize("way", ["link", "save"])
def test_opening_a_game_again_makes_no_copy(way):
    sender, device = begun(), Shim()
    text = sender.link if way == "link" else sender.entry["save"]
    for _ in range(11):
        device.open(text=text)
    assert (moves_in(device), device.notice) == ([3], "")


def test_a_save_without_seats_is_the_game_that_it_was_seated_as():
    device = Shim()
    for _ in range(2):
        device.open(text=finished(1))
    device.open(text=device.link)
    assert len(device.games) == 1


def test_a_link_that_carries_a_game_further_updates_it():
    home, away = begun(), Shim()
    name = home.entry["id"]
    away.open(text=home.link)
    home.open(text=away.play(4).link)
    assert (moves_in(home), home.notice) == ([7], "")
    assert home.continued("chacha-1") == name


def test_an_old_link_opens_the_later_position_says_so_and_offers_its_own():
    device = begun()
    old = device.link
    reply = device.play(4).open(text=old)
    assert (reply["table"]["moves"], reply["bookmark"]["is_past_link"]) == (7, True)
    assert "gone further" in device.notice
    [offer] = [node for node in walk(device.part("keeping")) if node.get("do") == "go"]
    assert device.do(offer)["table"]["moves"] == 3
    # Looking at it leaves no copy behind, and playing on in it does.
    device.ask("menu")
    assert moves_in(device) == [7]
    device.do(offer)
    device.play(choice=1).ask("menu")
    assert moves_in(device) == [4, 7]


def test_games_that_diverged_are_both_kept_and_say_so():
    home, away = begun(), Shim()
    away.open(text=home.link)
    home.play(2).open(text=away.play(3, choice=1).link)
    assert moves_in(home) == [5, 6]
    assert "Both are kept" in home.notice
    assert text_of(tagged(home.show("saved"), "li")).count("also kept with other moves") == 2
    assert home.play().notice == ""


def test_other_players_make_it_another_game():
    device = begun()
    renamed = json.loads(device.entry["save"])
    renamed["seats"][0]["name"] = "Nana"
    device.open(text=json.dumps(renamed))
    assert (moves_in(device), device.notice) == ([3, 3], "")


def test_continue_opens_the_game_in_which_somebody_here_last_moved():
    device, other = Shim(), Shim()
    device.start(FOOT)
    own = device.play(2).entry["id"]
    other.start(FOOT)
    link = other.play(2).link
    for command in (
        {"op": "address", "value": "?game=chickenfoot"},
        {"op": "paste", "value": link},
        {"op": "again", "deal": "same"},
    ):
        device.ask(**command)
        assert device.play(0).continued(FOOT) == own
    device.open(text=link)
    assert device.play().continued(FOOT) == device.entry["id"] != own


def test_an_embed_takes_nothing_over_and_plays_on_in_no_game_but_its_own():
    family = begun()
    post = embed(storage=family.storage)
    for source in ({"text": family.link}, {"address": RACE}):
        post.open(**source)
        assert post.play(5).continued("chacha-1") == family.entry["id"]
    own = post.entry
    assert post.open(address=RACE)["table"]["moves"] == own["moves"] > family.entry["moves"]
    assert post.entry["id"] == own["id"] != family.entry["id"]


def test_an_address_resumes_its_unfinished_game_and_starts_anew_after_a_finished_one():
    device = Shim()
    device.open(address="game=chacha&pictures=6&seats=hard,hard")
    seed = device.game.seed
    device.open(address="seats=hard%2Chard&pictures=6&game=chacha&igsh=x")
    assert device.game.seed == seed
    device.play(0).open(address="game=chacha&pictures=6&seats=hard,hard")
    assert (device.game.moves, len(device.games)) == ((), 2)


def test_a_deal_in_which_nobody_moved_is_replaced_and_no_other():
    device = Shim()
    for _ in range(3):
        device.start(FOOT)
    assert len(device.games) == 1
    device.play().start(FOOT)
    assert len(device.games) == 2


def rows(shim, **topic):
    return [text_of([row]) for row in tagged(shim.show("saved", **topic), "li")]


def test_a_row_names_the_players_and_how_the_game_stands_and_so_does_its_file():
    device = Shim()
    seats = [{"name": "Nana"}, {"name": "../Zoë: <b>"}]
    device.start(FOOT, **{f"setup:{FOOT}": {"chosen": {"rounds": 1}, "seats": seats}})
    [row] = rows(device)
    assert "Nana and " in row
    assert "Round 1 of 1, scores 0 : 0" in row
    [download] = [node for node in walk(device.dialog) if node.get("do") == "download-game"]
    assert download["file_name"] == "Chicken-Foot-Nana-Zoë-b.json"
    assert " win" in rows(device.play(999))[0]


def test_no_number_of_later_games_pushes_a_finished_pad_out_and_saved_finds_it():
    device = Shim("game=chickenfoot-pad&rounds=1")
    for entry in ("points 0", "points 9"):
        device.ask("act", action=entry)
    for seed in range(120):
        device.open(text=finished(seed))
    device.ask("menu")
    assert (len(device.games), len(rows(device))) == (121, ROWS)
    assert len(tagged(device.press(f"Show more ({121 - ROWS})"), "li")) == 2 * ROWS
    [row] = tagged(device.press("Score pad"), "li")
    assert "Red wins" in text_of([row])


def test_pasting_one_address_three_times_makes_one_game():
    device = Shim()
    for _ in range(3):
        device.open(text="https://example.org/yard/?game=chacha&seats=human,human")
        device.play()
    assert moves_in(device) == [3]


def test_remove_undo_remove_removes_even_after_another_tab_has_moved():
    other_tab = begun()
    device = Shim(storage=other_tab.storage)
    device.show("saved")
    device.press("Remove")
    device.press("Undo")
    assert moves_in(device) == [3]
    other_tab.play()
    assert "Removed" in text_of(tagged(device.press("Remove"), "li"))
    assert device.games == {}
    device.press("Undo")
    assert moves_in(device) == [4]


def test_a_game_that_storage_would_not_remove_is_not_said_to_be_removed():
    device = Shim(storage=begun().storage, is_unsaved=True)
    device.show("saved")
    assert "would not remove it" in text_of(tagged(device.press("Remove"), "li"))


def test_a_games_scene_goes_with_its_next_move_and_with_the_game():
    device = begun()
    for change in (device.play, lambda: device.ask("remove", id=device.entry["id"])):
        device.ask("rest")
        assert device.storage["screens"].keys() == {"menu", "chacha-1"}
        change()
        assert device.storage["screens"].keys() == {"menu"}


@pytest.mark.parametrize("save", ["{", '{"format": "chicken-yard", "version": 99}', "", None])
def test_a_game_that_cannot_be_read_is_set_aside_as_it_is(save):
    device = begun()
    name = device.entry["id"]
    damaged = device.games[name] = {**device.entry, "save": save}
    tab = Shim(storage=device.storage)
    assert tab.ask("resume", id=name)["damaged_game"] == name
    assert device.games[name]["save"] == damaged["save"]
    assert not tab.continued("chacha-1")
    assert "Set aside" in rows(tab)[0]
