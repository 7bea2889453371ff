"""The limit on games, the child lock, and Mute."""

import pytest

from ..nodes import tagged, text_of
from ..shim import Shim

LITTLE = "chacha-0"


def limited(games):
    shim = Shim()
    shim.ask("games-a-day", value=str(games))
    return shim


def finish_a_game(shim):
    assert "table" in shim.start(LITTLE)
    return shim.play(9999)


def test_the_limit_is_for_a_day_and_tomorrow_has_the_parents_number_again():
    shim = limited(2)
    for day in ("2026-12-26", "2026-12-27"):
        shim.facts["today"] = day
        shim.ask("menu")
        for _ in range(2):
            assert not shim.menu["bedtime"]
            finish_a_game(shim)
        assert shim.menu["bedtime"]
        assert "table" not in shim.start(LITTLE)


def test_the_stored_menu_is_asleep_only_on_its_own_day():
    stored = finish_a_game(limited(1)).storage["screens"]["menu"]
    assert stored["day"] == "2026-12-26"
    assert (stored["on_that_day"]["bedtime"], stored["on_other_days"]["bedtime"]) == (True, False)


def test_one_more_today_leaves_tomorrows_number_alone():
    shim = finish_a_game(limited(1))
    shim.ask("games-left", value="2")
    assert not finish_a_game(shim).menu["bedtime"]
    shim.facts["today"] = "2026-12-27"
    assert finish_a_game(shim).menu["bedtime"]


def test_a_reload_during_the_winning_flip_shows_it_again_and_the_game_counts_once():
    shim = finish_a_game(limited(2))
    moves, position = shim.table["moves"], shim.table["position"]
    again = Shim(storage=shim.storage, cut_short=position)
    table = again.ask("resume", id=shim.entry["id"])["table"]
    assert (table["turn"], table["moves"]) == ("busy", moves - 1)
    update = again.ask("step")
    assert (update["table"]["turn"], update["ending"]["moves"]) == ("over", moves)
    assert again.storage["settings"]["today"]["value"]["left"] == 1


def test_the_last_game_of_the_day_still_shows_its_end_after_a_reload():
    shim = finish_a_game(limited(1))
    again = Shim(storage=shim.storage, cut_short=shim.table["position"])
    again.ask("resume", id=shim.entry["id"])
    assert again.advance()["turn"] == "over"
    assert "gone to bed" in text_of([again.table["screen"]])
    assert "table" not in again.ask("again", deal="new")


def test_locking_at_a_domino_table_leads_to_the_menu_and_no_way_leads_back():
    shim = Shim("game=chickenfoot&seed=1").play(2)
    game, link = shim.entry["id"], shim.link
    assert shim.ask("set", name="locked", value="true")["leads_to_menu"]
    assert "table" not in shim.ask("resume", id=game)
    assert "table" not in shim.open(text=link)
    assert "table" not in shim.open(address="game=chickenfoot")
    assert game in shim.games


def settings(shim):
    """Sound and voice, as Settings calls them."""
    controls = tagged(shim.show("settings"), "select")
    chosen = {each["action"]["name"]: each["value"] for each in controls}
    return chosen["muted"] == "false", chosen["voiceless"] == "false"


def test_sound_off_leaves_the_voice_on():
    shim = Shim()
    shim.ask("set", name="muted", value="true")
    assert settings(shim) == (False, True)


@pytest.mark.parametrize("has_voice", [True, False])
def test_mute_silences_both_says_so_and_gives_back_what_it_took(has_voice):
    shim = Shim()
    shim.put_setting("voiceless", not has_voice)
    shim.ask("mute", is_muted=True)
    assert settings(shim) == (False, False)
    shim.ask("mute", is_muted=False)
    assert settings(shim) == (True, has_voice)
