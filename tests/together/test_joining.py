"""Invitations, moves that travel as links, leaving, and the child lock."""

import json

import pytest

from chickenyard.session.together import links as table_links
from chickenyard.storage import links

from ..mangling import PASTED
from ..nodes import tagged, text_of, walk
from .phones import (
    CHACHA,
    FOOT,
    Phone,
    exchange,
    family,
    guest,
    inviter,
    play_to_the_end,
    play_until,
    until_a_choice,
)


def test_nothing_is_stored_or_contacted_before_a_yes():
    asked = Phone(f"{FOOT}&seats=human,remote"), Phone()
    asked[1].open(text=inviter().invitation(1))
    for phone in asked:
        assert "network address" in text_of(phone.part("form"))
        assert (phone.games, phone.channels) == ({}, {})
        assert len(phone.say_yes().games) == len(phone.channels) == 1


def test_set_up_seats_a_person_on_another_device_and_the_invitation_names_her():
    phone = Phone()
    for field, value in {"player": "remote", "name": "Nana"}.items():
        phone.ask("edit-seat", card="chickenfoot-0", seat=1, field=field, value=value)
    phone.start("chickenfoot-0")
    [shown] = [each for each in walk(phone.say_yes().table) if "data-invitation" in each]
    assert shown["data-seat"] == "1"
    nana = Phone()
    nana.open(text=shown["data-invitation"])
    assert "You are Nana. Join?" in text_of(nana.part("form"))
    phone.hear(nana.say_yes().message)
    assert "Nana has joined." in text_of(phone.part("form"))


def test_an_invitation_is_asked_about_once_and_never_changes():
    first, second = phones = family()
    link = first.invitation(1)
    play_until(phones, lambda: first.entry["moves"] > 5)
    assert first.invitation(1) == second.invitation(1) == link
    second.open(text=link)
    assert second.has_flag("together")
    assert len(second.games) == 1
    assert "refusal" in second.show("invitation", seat=0)


@pytest.mark.parametrize("mangle", PASTED.values(), ids=PASTED)
def test_an_invitation_opens_as_people_pass_it_on(mangle):
    assert guest(mangle(inviter().invitation(1))).entry["together"]["seats"] == [1]


def test_a_cut_or_changed_invitation_is_refused_and_never_gives_another_seat():
    link, phone = inviter(seats="human,remote,remote").invitation(1), Phone()
    for at in range(link.index("=") + 1, len(link) - 3):
        assert "cut short" in phone.open(text=link[:at])["refusal"]
        other = link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :]
        if "refusal" not in phone.open(text=other):
            assert table_links.read_invitation(other).seat == 1
    assert phone.games == {}


def test_an_invitation_from_a_newer_release_says_so():
    link = "#join=" + links.packed(json.dumps({"version": 99}))
    assert "newer version" in Phone().open(text=link)["refusal"]


def sent_move(phone):
    phone.hear()
    link = text_of(tagged(phone.show("send-move"), "textarea"))
    phone.dialog = None
    return link


def open_move(phone, link):
    phone.open(text=link)
    [sealed] = phone.mail["to_unseal"]
    phone.hear(sealed["text"], is_from_link=True)


def test_a_match_is_played_by_links_alone_and_a_first_move_counts_as_joining():
    first = inviter(FOOT + "&hand_size=4", has_relays=False)
    second = guest(first.invitation(1), has_relays=False)
    sender, receiver = first, second
    while not first.table["turn"] == second.table["turn"] == "over":
        while sender.go_on():
            pass
        assert "Send my move" in sender.notice
        open_move(receiver, sent_move(sender))
        sender, receiver = receiver, sender
    assert first.save == second.save
    assert [phone.entry["together"]["seats"] for phone in (first, second)] == [[0], [1]]
    assert "has joined" in text_of([first.show("players")])


def test_a_sent_move_names_who_is_next_and_needs_the_invitation_first():
    first = inviter(has_relays=False)
    while first.go_on():
        pass
    link = sent_move(first)
    assert "Blue is next" in text_of([first.show("send-move")])
    assert "Open your invitation first" in Phone().open(text=link)["refusal"]


def test_without_relays_a_race_cannot_be_shared():
    refusal = Phone(has_relays=False).open(address=f"{CHACHA}&seats=human,remote")["refusal"]
    assert "no relays" in refusal


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ("sending", "Sending your move"),
        ("delivered", "has been delivered"),
        ("unreachable", "No relay answers"),
        ("clock", "clock is wrong"),
    ],
)
def test_the_table_says_what_has_become_of_my_move(state, said):
    first, _ = family(CHACHA)
    while first.go_on():
        pass
    first.hear(state=state)
    assert said in first.notice


def test_the_menu_shows_a_turn_and_checks_only_while_a_match_is_going():
    first, second = phones = family(CHACHA)
    card = second.entry["card"]
    second.ask("menu")
    assert second.menu[f"{card}.turn"] == "theirs"
    assert second.storage["screens"]["menu"]["on_that_day"][f"{card}.turn"] == "checking"
    while first.go_on():
        pass
    second.hear(first.message)
    assert second.menu[f"{card}.turn"] == "mine"
    second.ask("play", card=card)
    play_to_the_end(phones)
    second.ask("menu")
    assert second.channels == {}


def test_leaving_tells_the_others_who_can_let_a_bot_play():
    first, second = phones = family()
    until_a_choice(phones, second)
    second.ask("leave-table")
    assert (second.games, second.channels) == ({}, {})
    [farewell] = second.mail["farewells"]
    first.hear(farewell["message"])
    assert "Blue has left." in first.notice
    first.press("Let a bot play")
    assert "A bot plays for Blue." in first.notice
    play_to_the_end([first])


def test_a_player_takes_their_seat_back_from_the_bot():
    first, second, third = phones = family(seats="human,remote,remote")
    first.ask("stand-in", seat=1)
    exchange(phones)
    assert "A bot plays for Blue." in third.notice
    second.press("Play myself")
    exchange(phones)
    assert "bot" not in third.notice
    until_a_choice(phones, second)


def test_removing_the_game_ends_all_contact():
    _, second = family()
    second.ask("menu")
    second.ask("remove", id=next(iter(second.games)))
    assert second.mail == {"channels": {}, "farewells": [], "to_unseal": []}


def test_hints_are_marked_for_all_and_a_move_cannot_be_undone():
    first, second = phones = family()
    until_a_choice(phones, first)
    first.ask("hint")
    first.ask("hint")
    first.move()
    exchange(phones)
    assert "1 hint" in text_of(second.part("seats"))
    moves = first.entry["moves"]
    assert not first.can_undo
    first.ask("undo")
    assert first.entry["moves"] == moves


def test_a_locked_child_goes_on_with_a_race_and_cannot_start_or_join_one():
    first, child = phones = family(CHACHA)
    link = inviter(CHACHA).invitation(1)
    child.put_setting("locked", True)
    assert "table" not in child.open(text=link)
    assert "table" not in child.open(address=f"{CHACHA}&seats=human,remote")
    assert len(child.games) == 1
    child.ask("play", card=first.entry["card"])
    play_to_the_end(phones)


def test_two_who_put_bots_in_each_others_places_do_not_lose_the_match_to_them():
    first, second = phones = family()
    until_a_choice(phones, first)
    first.ask("stand-in", seat=1)
    second.ask("stand-in", seat=0)
    exchange(phones)
    assert not first.game.result
    first.watch()
    first.press("Play myself")
    play_to_the_end([first])


def test_coming_back_to_a_table_keeps_the_matches_that_were_finished_there():
    first, second = phones = family(FOOT + "&hand_size=4")
    play_to_the_end(phones)
    finished = second.save
    second.ask("leave-table")
    first.ask("again", deal="new")
    second.open(text=first.invitation(1))
    second.say_yes().hear(first.message)
    assert {game["save"] for game in second.games.values()} == {finished, first.save}
