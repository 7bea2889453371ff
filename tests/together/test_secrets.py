"""During a shared match, nothing but the backup shows another seat's hand."""

import json
import re

from chickenyard.storage import links

from .phones import Phone, exchange, family, guest, play_to_the_end, play_until, until_a_choice

SEED = 7_654_321_987
ADDRESS = f"game=chickenfoot&domino_set=6&rounds=2&seed={SEED}"


def hand(phone):
    return set(re.findall(r"hand-\d+-\d+", json.dumps(phone.table)))


def tiles_of(phone, seat):
    return {f"hand-{tile}" for tile in phone.game.rewound(phone.table["moves"]).view(seat).hand}


def test_each_sees_their_own_hand_with_no_curtain_and_an_onlooker_sees_none():
    phones = family(ADDRESS)
    onlooker = guest(phones[0].invitation())
    assert all(map(hand, phones))

    def is_over():
        for seat, phone in enumerate(phones):
            assert not phone.has_flag("curtain")
            assert hand(phone) <= tiles_of(phone, seat)
        assert hand(onlooker) == set()
        assert onlooker.actions == []
        assert not any(str(SEED) in json.dumps(each.update) for each in (*phones, onlooker))
        return phones[0].table["turn"] == "over"

    play_until([*phones, onlooker], is_over)


def test_no_way_leads_to_a_copy_of_a_match_in_play():
    first, _ = phones = family(ADDRESS)
    play_until(phones, lambda: first.actions == ["deal"])
    game_id, before = first.entry["id"], first.stored
    for topic in ("link", "file", "embed"):
        assert "once it is over" in first.show(topic)["refusal"]
    for command in (
        {"op": "again", "deal": "same"},
        {"op": "go-back", "id": game_id, "moves": 1},
        {"op": "retry", "id": game_id, "moves": 1},
        {"op": "replay", "value": "0"},
        {"op": "full-window"},
    ):
        assert {"refusal", "toast"} & set(first.ask(**command))
    while first.show("review").get("is_partial"):
        pass
    offered = json.dumps([first.dialog, first.show("more"), first.show("saved")])
    assert not any(way in offered for way in ('"retry"', '"link"', "download-game"))
    assert not first.table["may_export"]
    assert first.stored == before


def test_a_second_seat_is_taken_only_on_purpose_with_a_curtain_and_all_are_told():
    first, second, _ = phones = family(ADDRESS, "human,remote,remote")
    second.open(text=first.invitation(2))
    assert hand(second) == set()
    assert second.games[first.entry["id"]]["together"]["seats"] == [1]
    second.say_yes()
    exchange(phones)
    assert "The device of Blue plays as Yellow too." in first.notice
    play_until(phones, lambda: second.has_flag("curtain"))


def test_a_backup_moves_a_seat_to_a_new_phone():
    first, second = phones = family(ADDRESS)
    until_a_choice(phones, second)
    new = Phone()
    new.restore(second.backup())
    new.ask("play", card=second.entry["card"])
    assert hand(new) == hand(second)
    play_to_the_end([first, new])


def test_restore_keeps_the_winning_history_and_asks_before_it_takes_a_seat():
    first, second = phones = family(ADDRESS)
    old = second.backup()
    until_a_choice(phones, second)
    second.move()
    second.restore(old)
    first.restore(second.backup())
    first.dialog = None
    assert [game["save"] for game in first.games.values()] == [second.save]
    assert first.entry["together"]["seats"] == [0]
    assert "Play as Blue on this device too?" in first.notice
    first.press("Take this seat too")
    exchange(phones)
    assert "The device of Red plays as Blue too." in second.notice


def test_a_backup_whose_message_cannot_be_read_is_refused_whole():
    _, second = family(ADDRESS)
    newer = links.packed(json.dumps({"version": 99}))
    for message, cause in {second.message[:-9]: "cut short", newer: "newer version"}.items():
        new = Phone()
        backup = second.backup().replace(second.message.encode(), message.encode())
        assert cause in new.restore(backup)
        assert new.games == {}
