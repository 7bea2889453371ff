"""Whatever becomes of their messages, all devices end with the same game."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chickenyard.session import match
from chickenyard.session.together import messages
from chickenyard.storage import links

from .phones import (
    CHACHA,
    FOOT,
    exchange,
    family,
    guest,
    inviter,
    play_to_the_end,
    play_until,
    until_a_choice,
)

SHORT_FOOT = FOOT + "&hand_size=4"


@settings(max_examples=8)
@given(
    address=st.sampled_from([SHORT_FOOT, CHACHA]),
    seats=st.sampled_from(["human,remote", "remote,easy,human,remote", "human,remote,human"]),
    seed=st.integers(0, 999),
)
def test_messages_that_are_lost_repeated_reordered_and_crossed_leave_one_game(address, seats, seed):
    chance, phones = random.Random(seed), family(address, seats)
    remote = seats.split(",").index("remote")
    phones += [guest(phones[0].invitation(remote)), guest(phones[0].invitation())]
    in_the_air = [phone.message for phone in phones]
    for _ in range(300):
        phone = chance.choice(phones)
        match chance.choices(["hear", "play", "reload", "crash"], [10, 20, 1, 1]):
            case ["hear"]:
                phone.hear(*chance.choices(in_the_air[-8:], k=2), chance.choice(in_the_air))
            case ["play"] if phone.table["turn"] == "over" and phone.entry["together"]["seats"]:
                phone.ask("again", deal="new")
            case ["play"]:
                phone.go_on(chance.randrange(9))
            case ["reload"]:
                phone.reload()
            case ["crash"]:
                phone.kill_worker()
        if phone.message not in in_the_air:
            in_the_air.append(phone.message)
    exchange(phones)
    assert len({phone.message for phone in phones}) == 1
    latest = f"-{messages.read(phones[0].message).number}"
    games = (game for phone in phones for game in phone.games.values())
    saves = [game["save"] for game in games if game["id"].endswith(latest)]
    assert saves == [saves[0]] * len(phones)
    assert len(in_the_air) > len(phones)


@pytest.mark.parametrize("address", [FOOT, CHACHA])
def test_a_match_with_a_bot_ends_alike_everywhere_and_counts_once_in_each_record(address):
    phones = family(address, "human,remote,easy")
    onlooker = guest(phones[0].invitation())
    play_to_the_end([*phones, onlooker])
    assert phones[0].save == phones[1].save == onlooker.save
    assert [len(phone.storage["results"]) for phone in (*phones, onlooker)] == [1, 1, 0]
    assert phones[1].ask("replay", value="3")["table"]["moves"] == 3
    assert "#save=" in phones[1].link


def test_devices_whose_bots_differ_agree(monkeypatch):
    class Whimsical:
        def choose(self, view):
            return chance.choice(view.legal_moves)

    chance = random.Random(1)
    monkeypatch.setattr(match, "bot", lambda *_names, **_options: Whimsical())
    phones = family(FOOT, "easy,human,easy,remote")
    play_to_the_end(phones)
    assert phones[0].save == phones[1].save


def test_when_one_seat_moves_on_two_devices_the_loser_is_told():
    phones = family(CHACHA, "remote,human")
    phones.append(guest(phones[0].invitation(0)))
    exchange(phones)
    _, one, other = phones
    one.move(0)
    other.move(1)
    assert one.save != other.save
    exchange(phones)
    assert len({phone.save for phone in phones}) == 1
    assert sorted("did not count" in phone.notice for phone in phones) == [False, False, True]


def test_two_who_tap_play_again_at_once_get_one_deal_and_a_sleeper_sees_the_end():
    *awake, sleeper = phones = family(SHORT_FOOT, "human,remote,remote")
    play_until(phones, lambda: awake[0].entry["moves"] > 3)
    awake[0].ask("stand-in", seat=2)
    play_to_the_end(awake)
    first = awake[0].save
    for phone in awake:
        phone.ask("again", deal="new")
    assert awake[0].setup["seed"] == awake[1].setup["seed"] != json.loads(first)["seed"]
    sleeper.hear(awake[0].message)
    play_until([sleeper], lambda: sleeper.table["turn"] == "over")
    assert sleeper.save == first
    assert "The next game has begun" in sleeper.notice
    sleeper.ask("again", deal="new")
    assert sleeper.setup["seed"] == awake[0].setup["seed"]


def test_moves_arrive_one_by_one_and_the_turn_is_heard_and_in_the_title():
    first, second = phones = family(CHACHA, "human,easy,remote")
    while first.table["turn"] == "your-move":
        first.move()
    assert "Your turn" not in second.table["window_title"]
    assert second.hear(first.message)["sound"] == "turn"
    shown = [second.table["moves"]]
    while second.table["turn"] == "busy":
        shown.append(second.advance()["moves"])
    assert shown == list(range(first.entry["moves"] + 1))
    assert second.table["window_title"].startswith("Your turn")
    exchange(phones)
    first.watch()
    assert first.table["turn"] == "waiting"


def test_each_reads_the_scoresheet_for_as_long_as_they_like():
    first, second = phones = family()
    while playing := [phone for phone in phones if phone.actions != ["deal"]]:
        for phone in playing:
            phone.go_on()
        exchange(phones)
    first.move()
    exchange(phones)
    assert (second.table["turn"], second.actions) == ("your-move", ["deal"])
    second.move()
    assert second.game.moves.count("deal") == 1


def changed(message, **fields):
    return links.packed(json.dumps(json.loads(links.unpacked(message)) | fields))


def of_another_table(_message):
    phones = family("game=chickenfoot&domino_set=12&seed=8", "human,remote,remote")
    play_until(phones, lambda: phones[0].entry["moves"] > 30)
    return phones[0].message


BAD = {
    "empty": lambda _: "",
    "cut": lambda message: message[:-9],
    "no letters": lambda _: "ünïcödé \0",
    "no object": lambda _: links.packed("[1, 2]"),
    "nested": lambda _: links.packed("[" * 90_000),
    "a bomb": lambda _: links.packed(" " * 9_000_000),
    "too long": lambda message: message + "A" * messages.MAX_LENGTH,
    "illegal": lambda message: changed(message, moves=[99] * 99),
    "backwards": lambda message: changed(message, moves=[-1] * 99),
    "past the end": lambda message: changed(message, moves=[0] * 50_000),
    "no numbers": lambda message: changed(message, moves=["0", None, 1.5]),
    "too soon": lambda message: changed(message, number=2, previous=[0], moves=[]),
    "no such seat": lambda message: changed(message, marks=[["stand-in", 7, "0"]]),
    "no such mark": lambda message: changed(message, marks=[["chat", 0, "hello"]]),
    "foreign": of_another_table,
}


@pytest.mark.parametrize("spoil", BAD.values(), ids=BAD)
def test_a_bad_message_changes_nothing(spoil):
    first, _ = phones = family()
    until_a_choice(phones, first)
    before = first.stored
    assert "toast" not in first.hear(spoil(first.message))
    first.hear(spoil(first.message), is_from_link=True)
    assert "does not belong to the game" in first.toast
    assert first.stored == before


def test_a_flood_of_old_messages_changes_nothing():
    first, _ = phones = family()
    old = []
    play_until(phones, lambda: old.append(first.message) or len(old) > 20)
    before = first.stored
    first.hear(*old * 50)
    assert first.stored == before


def test_a_message_from_a_newer_release_says_so_and_loses_nothing():
    phone = inviter()
    before = phone.save, phone.message
    phone.hear(links.packed(json.dumps({"version": messages.VERSION + 1})))
    assert "newer version" in phone.notice
    assert (phone.save, phone.message) == before


def test_a_whole_default_match_is_a_short_message():
    first = inviter("game=chickenfoot&seed=1", "human,remote,easy,easy")
    first.ask("stand-in", seat=1)
    while first.go_on():
        pass
    assert first.game.result
    assert len(first.message) < 2000
