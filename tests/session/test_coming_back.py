"""What a child's games leave behind: chicks, another place, and one more picture."""

import json

import pytest

from chickenyard.screens.coop import chick
from chickenyard.storage.chicks import chicks

from ..nodes import by_id, tagged, text_of, walk
from ..shim import Shim, embed

HATCHED = "A chick has hatched! Visit the coop"
TWO_PEOPLE = {"setup:chacha-0": {"seats": [{}, {"player": "human"}]}}


def at_little_ones(**settings):
    shim = Shim()
    shim.start("chacha-0", **TWO_PEOPLE, **settings)
    return shim


def finish(shim, winner=0):
    """One seat finds every picture, and the other none."""
    while shim.table["turn"] != "over":
        view = shim.game.face_up_view()
        right = view.shown_yard.index(view.ring[view.target])
        shim.advance(right if view.to_move == winner else right + 1)
    return shim


def play_on(shim, winners):
    for winner in winners:
        finish(shim, winner).press("Play again")
    return shim


def flock(shim):
    found = [n for n in walk(shim.show("coop")) if n.get("attributes", {}).get("class") == "chick"]
    shim.dialog = None
    return found


def labels(node):
    return [each["attributes"].get("aria-label") for each in tagged(node, "button")]


def option(shim, name):
    return shim.game.options[name]


def test_each_game_hatches_one_chick_whether_it_is_won_or_lost():
    shim = finish(play_on(at_little_ones(), [0, 1]))
    assert HATCHED in labels(shim.table)
    shim.ask("replay", value="0")
    assert HATCHED not in labels(shim.table)
    shim.ask("resume", id=shim.entry["id"])
    assert len({json.dumps(each) for each in flock(shim)}) == len(flock(shim)) == 3


def test_360_chicks_all_differ():
    assert len({json.dumps(chick(looks)) for looks in range(360)}) == 360


def test_no_chick_comes_of_watching_an_embed_a_finished_link_or_dominoes():
    shim = Shim("game=chacha&pictures=6&seats=hard,hard").play()
    shim.open(text=finish(at_little_ones()).save)
    shim.open(address="game=chickenfoot&domino_set=6&rounds=1")
    shim.play(turns=-1)
    framed = embed(storage=shim.storage)
    framed.open(address="game=chacha&pictures=6&seats=human,human")
    assert HATCHED not in labels(finish(framed).table)
    assert flock(shim) == []


def test_chicks_travel_in_the_backup_and_join_those_at_home():
    backup, other = finish(play_on(at_little_ones(), [1])).backup(), finish(at_little_ones())
    for _ in range(2):
        other.restore(backup)
        assert len(flock(other)) == len(set(chicks(other.seam.session.device))) == 3


def test_the_coop_opens_under_the_lock_with_nothing_to_read():
    shim = finish(at_little_ones(locked=True))
    shim.press(HATCHED)
    assert (shim.dialog["id"], text_of([shim.dialog])) == ("coop", "")
    shim.press("Play in the snow")
    assert option(shim, "picture_set") == "winter"


def test_at_bedtime_the_chicks_sleep_and_no_way_leads_to_a_game():
    shim = finish(at_little_ones(**{"games-a-day": 1}))
    assert "chick-lids" in json.dumps(flock(shim))
    assert labels(shim.show("coop")) == ["Close"]
    assert "table" not in shim.ask("visit", picture_set="pond")


def test_the_menus_games_move_on_after_every_second_one():
    shim, seen = at_little_ones(), []
    for _ in range(7):
        seen.append(option(shim, "picture_set"))
        play_on(shim, [1])
    assert seen == ["farm", "farm", "pond", "pond", "winter", "winter", "farm"]
    play_on(shim, [1]).ask("play", card="chacha-1")
    assert option(shim, "picture_set") == shim.menu["chacha-1.ground"] == "pond"


def test_an_addresss_game_stays_as_it_is_however_often_it_is_played():
    shim = play_on(Shim("game=chacha&preset=little-ones&seats=human,human"), [0] * 4)
    assert (option(shim, "picture_set"), option(shim, "pictures")) == ("original", 6)


def test_choosing_a_place_loses_no_game():
    shim = at_little_ones().play()
    first = shim.entry["id"]
    shim.ask("visit", picture_set="pond")
    assert (option(shim, "picture_set"), shim.entry["moves"]) == ("pond", 0)
    shim.ask("visit", picture_set="farm")
    assert (shim.entry["id"], shim.entry["moves"]) == (first, 1)


def test_three_wins_bring_the_offer_and_three_losses_go_back_but_not_below_the_start():
    shim = play_on(at_little_ones(locked=True), [0, 1])
    assert "Play with 7 pictures" not in labels(finish(shim).table)
    shim.press("Play again")
    assert "Play with 7 pictures" in labels(finish(shim).table)
    assert text_of([by_id(shim.table, "one-more")]) == ""
    shim.press("Play again")
    assert option(shim, "pictures") == 6
    finish(shim).press("Play with 7 pictures")
    assert option(shim, "pictures") == shim.menu["chacha-0.face"] == 7
    assert option(play_on(shim, [1, 1, 0, 1, 1]), "pictures") == 7
    assert option(play_on(shim, [1]), "pictures") == 6
    assert option(play_on(shim, [1] * 3), "pictures") == 6


def test_it_goes_up_to_twelve_and_no_further():
    shim = at_little_ones()
    shim.ask("choose-option", card="chacha-0", option="pictures", value="11")
    shim.start("chacha-0")
    finish(play_on(shim, [0, 0])).press("Play with 12 pictures")
    assert "one-more" not in json.dumps(finish(play_on(shim, [0, 0])).table)


@pytest.mark.parametrize("winner", [0, 1])
def test_a_parent_can_fix_the_number(winner):
    shim = at_little_ones()
    shim.ask("fix-pictures", card="chacha-0", value="8")
    finish(play_on(shim, [winner] * 4), winner)
    assert (option(shim, "pictures"), "one-more" in json.dumps(shim.table)) == (8, False)
    assert "8" in [each["value"] for each in tagged(shim.show("parents", answer="417"), "select")]


def test_a_poster_holds_none_of_the_late_art():
    for name, has_poster in (("farm", True), ("pond", False)):
        shim = Shim(f"game=chacha&picture_set={name}").play()
        assert ("poster=" in text_of(tagged(shim.show("embed"), "textarea"))) == has_poster


def test_a_card_that_was_only_tapped_does_not_take_over_the_signposts():
    shim = finish(at_little_ones())
    shim.ask("play", card="chacha-1")
    shim.ask("visit", picture_set="pond")
    assert option(shim, "pictures") == 6


def test_the_number_never_falls_below_one_that_a_parent_has_set():
    shim = play_on(at_little_ones(), [0, 0])
    finish(shim).press("Play with 7 pictures")
    for value in ("7", ""):
        shim.ask("fix-pictures", card="chacha-0", value=value)
    assert option(play_on(shim, [1] * 3), "pictures") == 7
