"""The review, a second try, the counts, the deal of the day and the family's record."""

import csv
import json

import pytest
from hypothesis import given

import chickenyard
from chickenyard.games import GAMES
from chickenyard.games.chickenfoot.ui.coaching.counts import shown_lacks
from chickenyard.storage import daily

from ..playing import FACTS, Shim, games, tagged, text_of, walk
from ..storage.device import Device

SHORT = "game=chickenfoot&domino_set=6&hand_size=10&seed=3"
DAY = "2026-12-26"


def at_a_rounds_end(address=SHORT):
    device = Device()
    device.open(address=address)
    while "deal" not in device.shim.actions:
        device.play()
    return device


def reviewed(shim, **topic):
    dialogs = []
    while not dialogs or dialogs[-1].get("is_partial"):
        asked = dialogs[-1]["settled_by"] if dialogs else {"name": "review", **topic}
        dialogs.append(shim.ask("describe", topic=asked, facts=FACTS, settings={}))
    return dialogs


def sources_in(reply):
    return [node["source"] for node in walk(reply) if node.get("do") == "open"]


def test_a_review_comes_in_pieces_and_agrees_with_the_library():
    shim = at_a_rounds_end("game=chickenfoot&seed=3").shim
    *pieces, review = reviewed(shim)
    shares = [int(tagged(piece, "progress")[0]["value"]) for piece in pieces]
    assert len(shares) > 2
    assert shares == sorted(set(shares))
    remarks = chickenyard.review(shim.game, 0)
    worst = max(remarks, key=lambda remark: remark.loss)
    said = text_of(review["children"])
    assert f"There were {len(remarks)} real choices" in said
    assert f"This cost about {round(worst.loss)} points" in said
    assert "Well played" in said
    tries = [chickenyard.loads(source["text"]).moves for source in sources_in(review)]
    assert len(tries) == 3
    assert shim.game.moves[: worst.index] in tries


def test_a_review_waits_for_the_hands_and_then_covers_only_that_round():
    device = Device()
    device.open(address=f"{SHORT}&seats=human,human")
    assert "no round to review" in device.play(6).shim.describe("review")["error"]
    while "deal" not in device.shim.actions:
        device.play()
    ended = len(device.shim.game.moves)
    firsts = [sources_in(reviewed(device.shim, seat=seat)[-1]) for seat in (0, 1)]
    device.play(6).open(id=device.record["id"])
    for seat, first in enumerate(firsts):
        later = sources_in(reviewed(device.shim, seat=seat)[-1])
        assert [each["text"] for each in later] == [each["text"] for each in first] != []
        for game in (chickenyard.loads(each["text"]) for each in later):
            assert (game.to_move, len(game.moves) < ended) == (seat, True)


def test_a_second_try_ends_with_its_round_and_leaves_the_real_game_alone():
    device = at_a_rounds_end()
    before = json.dumps([device.records, device.settings])
    shim = device.shim
    device.open(**{**shim.table["reopening"], **sources_in(reviewed(shim)[-1])[0]})
    assert "second try" in device.notice
    end = shim.advance_until(lambda table: table["state"] == "over")
    assert (end["ending"], end["line"], end["is_kept"]) == (None, None, False)
    assert "not your move" in shim.ask("act", action="deal")["error"]
    real = chickenyard.loads(end["reopening"]["trial_of"]).view(None).totals
    assert f"Red {real[0]} and Blue {real[1]}" in device.notice
    [back] = sources_in(shim.panels["ending-buttons"])
    device.open(**{**end["reopening"], **back})
    assert json.dumps([device.records, device.settings]) == before
    assert shim.actions == ["deal"]


@given(game=games("chickenfoot"))
def test_a_marked_lack_is_never_false(game):
    again = game.rewound()
    for move in game.moves:
        again.play(move)
        for seat, numbers in shown_lacks(again.view(None)).items():
            assert all(numbers.isdisjoint(tile) for tile in again.view(seat).hand)


def test_the_counts_are_what_anybody_could_count():
    shim = Shim("game=chickenfoot&seed=3")

    def labels():
        return [node["attributes"]["aria-label"] for node in tagged(shim.panels["counted"], "span")]

    shim.advance_until(lambda _: any("None is held by Blue" in label for label in labels()))
    left = shim.game.view(None).tiles_off_the_table()
    for number, label in enumerate(labels()):
        assert f": {sum(number in tile for tile in left)} not yet laid" in label


def described(device, name):
    return device.shim.ask("describe", topic={"name": name}, facts=FACTS, settings=device.settings)


def result_text(device):
    return text_of(tagged(described(device, "daily"), "textarea"))


def test_a_days_deal_and_its_rival_never_change():
    game = daily.deal_of_day(GAMES["chickenfoot"], DAY)
    rival = chickenyard.bot("chickenfoot", GAMES["chickenfoot"].daily.rival)
    while not game.result:
        game.play(rival.choose(game.view(game.to_move)))
    assert (game.seed, len(game.moves), game.view(None).totals) == (2084718040915360, 43, (0, 3))


def test_the_result_spoils_nothing_and_its_link_deals_the_same_on_a_later_day():
    nana, child = Device(), Device()
    nana.open(daily="chickenfoot")
    nana.play(0).shim.ask("hint")
    nana.shim.ask("hint")
    nana.play().shim.ask("undo")
    points = nana.play(99).shim.game.view(None).totals[0]
    par = daily.par_of_day(GAMES["chickenfoot"], DAY)
    line, link = result_text(nana).splitlines()
    assert (
        line == f"Chicken Foot, the deal of {DAY}. {points} points. Par is {par}. 1 hint. 1 undo."
    )
    assert link == f"https://a.example/?game=chickenfoot&daily={DAY}&daily_par={par}"

    child.today = "2031-01-01"
    child.open(text=f"{line}\n{link}".replace(f"daily_par={par}", "daily_par=77"))
    assert child.shim.game.rewound().view(0) == nana.shim.game.rewound().view(0)
    assert "Par is 77" in child.notice
    assert child.play().continues("chickenfoot-0") is None


def test_only_the_first_try_counts():
    device = Device()
    device.open(daily="chickenfoot")
    first = result_text(device.play(99))
    assert device.open(daily="chickenfoot")["state"] == "over"
    assert len(device.records) == 1
    device.records.clear()
    device.open(daily="chickenfoot")
    assert result_text(device.play(99, choice=1)) == first
    assert "Only the first try" in text_of(described(device, "daily")["children"])
    device.open(**device.shim.table["reopening"], text=device.record["save"], again="same")
    assert (device.record["day"], device.record["card"]) == ("", "chickenfoot-0")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("game=chickenfoot&daily=2026-02-30", "a date like"),
        (f"game=chickenfoot&daily={DAY}&daily_par=x", "numbers from 0"),
        (f"game=chickenfoot&daily={DAY}&rounds=3", "its own rules"),
        (f"game=chacha&daily={DAY}", "no deal of the day"),
    ],
)
def test_a_bad_daily_address_says_why(address, cause):
    assert cause in Shim().open(address=address)["error"]


def test_a_save_cannot_pass_another_deal_off_as_the_days():
    save = {**Shim(f"game=chickenfoot&daily={DAY}&daily_par=3").setup, "seed": 5}
    with pytest.raises(chickenyard.errors.InvalidSave, match="not the deal of"):
        chickenyard.loads(json.dumps(save))


def test_the_record_counts_matches_wins_and_days_and_exports_them():
    device, wins = Device(), 0
    seats = [{"name": "=Nana"}, {"player": "easy"}]
    device.settings["setup:chacha-0"] = {"chosen": {"pictures": 6}, "seats": seats}
    for device.today in (DAY, DAY, "2026-12-27"):
        device.start("chacha-0")
        wins += device.play(9999).shim.game.result.winners == (0,)
        device.open(text=device.link)
    device.settings["record"] |= {"a": None, "b": {"game": "chacha", "people": 5}}
    dialog = described(device, "record")
    assert "Played on 2 days" in text_of(dialog["children"])
    assert text_of(tagged(dialog, "tbody")) == f"=Nana 3 {wins}"
    [file] = [node["file"] for node in walk(dialog) if node.get("do") == "download"]
    rows = list(csv.reader(file["save"].splitlines()))
    assert (len(rows), rows[1][:3]) == (4, [DAY, "Chicken Cha Cha Cha", "'=Nana"])


def test_a_round_with_no_choice_says_so():
    shim = at_a_rounds_end("game=chickenfoot&seed=14&hand_size=3&seats=human,easy,easy,easy").shim
    assert "Every move was forced" in text_of(reviewed(shim)[-1]["children"])


def test_a_friends_game_that_was_only_opened_is_not_in_the_record():
    friend, family = Device(), Device()
    friend.open(daily="chickenfoot")
    for turns in (3, 99):
        family.open(text=friend.play(turns).link)
    assert (family.record["over"], family.settings["record"]) == (True, {})


def test_opening_ones_own_link_forgets_no_hint():
    device = Device()
    device.open(daily="chickenfoot")
    link = device.play().link
    device.records[device.record["id"]]["save"] = device.shim.ask("hint")["save"]
    device.open(text=link)
    assert device.shim.setup["daily"]["hints"] == 1
