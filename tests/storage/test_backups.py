"""One file moves a whole family, and restoring it never costs anything."""

import copy
import json

import pytest

from chickenyard.storage import backups

from ..nodes import by_id, tagged, text_of
from ..shim import DATA, Shim
from .test_migrations import FORMAT_2, migrated

RACE = "game=chacha&seats=human,human&seed=3"
FOOT = "game=chickenfoot&seed=3"


def family():
    shim = migrated(FORMAT_2)
    shim.ask("set", name="lang", value="en")
    return shim


BACKUP = family().backup()
FIELDS = json.loads(BACKUP)


def data_of(shim):
    return copy.deepcopy({name: shim.storage[name] for name in DATA})


def without_saves(data):
    """A restored game is written in the current format, which may name more options."""
    games = {key: {**game, "save": None, "options": None} for key, game in data["games"].items()}
    return {**{name: data[name] for name in DATA}, "games": games}


def edited(**changes):
    return json.dumps({**FIELDS, **changes}).encode()


def moves_in(shim):
    return sorted(game["moves"] for game in shim.games.values())


def test_a_new_device_gets_everything_and_a_second_time_changes_nothing():
    new = Shim()
    assert (
        new.restore(BACKUP)
        == "The backup is restored. It brought 11 games, with names, rules and settings."
    )
    restored = data_of(new)
    assert without_saves(restored) == without_saves(FIELDS)
    assert "had all of its games already" in new.restore(BACKUP)
    assert data_of(new) == restored


def test_a_backup_that_was_made_before_python_could_migrate_brings_everything_too():
    new = Shim()
    new.restore(edited(games={}, settings={}, results={}, earlier=FORMAT_2))
    assert data_of(new) == data_of(migrated(FORMAT_2))


INDENTED = json.dumps(FIELDS, indent=2, sort_keys=True)


@pytest.mark.parametrize(
    "data",
    [
        *(INDENTED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        INDENTED.replace("\n", "\r\n").encode(),
        INDENTED.replace("\n  ", "\n\u00a0\t").encode(),
        b"\n\n" + BACKUP + b"\n",
    ],
    ids=range(7),
)
def test_a_file_that_was_saved_again_restores_as_a_clean_one(data):
    clean, other = Shim(), Shim()
    assert other.restore(data) == clean.restore(BACKUP)
    assert data_of(other) == data_of(clean)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Chicken Yard backup"),
        (b"\xff\xd8\xff\xe0 a photo", "not text"),
        (BACKUP[:-200], "cut short"),
        (BACKUP.replace(b",", b";", 1), "damaged at line 1"),
        (BACKUP.replace(b"flip ", b"flop ", 1), "A game in this backup cannot be opened"),
        (edited(version=2), "newer version"),
        (edited(version="1"), "in its part version"),
        (edited(results=[]), "in its part results"),
        (edited(settings={"speed": 5}), "in its part settings, 'speed'"),
        (edited(games={"a": None}), "in its part games, 'a'"),
        (b'{"format": "chicken-yard-backup", "a":' + b"[" * 100_000, "not a Chicken Yard backup"),
        (Shim(RACE).save.encode(), "one game, and not a backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing_and_names_the_cause(data, cause):
    shim = Shim(RACE).play(2)
    before = data_of(shim)
    assert cause in shim.restore(data)
    assert data_of(shim) == before


def test_an_oversized_file_is_refused_by_its_size_alone():
    shim = Shim()
    shim.show("saved")
    dialog = shim.ask("restore", value="", size=backups.MAX_SIZE + 1)["dialog"]
    assert "at most 100,000,000 bytes" in text_of([by_id(dialog, "open-error")])


def test_a_backup_that_is_opened_as_a_game_is_sent_to_restore():
    assert "Open it with Restore" in Shim().open(file=BACKUP)["refusal"]


def test_the_game_that_has_gone_further_wins_on_either_side():
    home = Shim(RACE).play(2)
    early, away = home.backup(), Shim()
    away.restore(early)
    home.play(3).restore(early)
    away.restore(home.backup())
    assert moves_in(home) == moves_in(away) == [5]


def test_a_move_that_was_undone_does_not_come_back():
    home = Shim(FOOT).play(3)
    before_the_undo = home.backup()
    moves = home.ask("undo")["table"]["moves"]
    home.restore(before_the_undo)
    assert moves_in(home) == [moves]


def test_a_game_that_went_two_ways_is_kept_both_ways_once():
    home, away = Shim(RACE).play(2), Shim()
    away.restore(home.backup())
    away.ask("play", card="chacha-1")
    other_way = away.play(2, choice=1).backup()
    for _ in range(2):
        home.play(0 if len(home.games) > 1 else 1).restore(other_way)
        assert moves_in(home) == [3, 4]


def test_a_game_that_came_by_link_too_is_one_game_and_one_result():
    home, away = Shim("game=chacha&pictures=6&seed=3").play(2), Shim()
    away.open(text=home.link)
    home.play(9999).restore(away.play(9999).backup())
    assert (len(home.games), len(home.storage["results"])) == (1, 1)


def test_a_newer_setting_stays_and_both_families_rules_are_kept():
    other = Shim()
    other.ask("set", name="speed", value="slow")
    other.ask("choose-rules", card="chickenfoot-0", value="quick")
    other.ask("keep-rules", card="chickenfoot-0", value="")
    other.restore(BACKUP)
    sets = text_of([by_id(other.show("house-rules", card="chickenfoot-0"), "option-preset")])
    assert ("Nana's rules" in sets, "Our family's rules" in sets) == (True, True)
    settings = other.storage["settings"]
    assert (settings["speed"]["value"], settings["numerals"]["value"]) == ("slow", True)


def test_nothing_is_said_to_be_restored_where_nothing_can_be_stored():
    shim = Shim(is_unsaved=True)
    assert shim.restore(BACKUP) == ""
    assert "not storing anything" in text_of([by_id(shim.dialog, "backup")])


@pytest.mark.parametrize(("is_lasting", "said"), [(True, "has promised"), (False, "may clear")])
def test_saved_says_whether_the_browser_has_promised_to_keep_things(is_lasting, said):
    assert said in text_of([by_id(Shim(is_storage_lasting=is_lasting).show("saved"), "backup")])


def test_the_family_is_reminded_once_and_never_on_a_childs_screen():
    shim, short = Shim(), "game=chickenfoot&rounds=1&domino_set=6&seed="
    reminded = []
    for is_locked, address in [
        (False, "game=chacha&pictures=6"),
        (True, f"{short}1"),
        (False, f"{short}2"),
        (False, f"{short}3"),
    ]:
        shim.put_setting("locked", is_locked)
        shim.open(address=address)
        reminded.append(text_of(tagged(shim.play(9999).part("keeping"), "button")))
    assert reminded == ["", "", "Back up everything", ""]
