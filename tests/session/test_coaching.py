"""The review, a second try, the counts, the deal of the day and the family's record."""

import csv
import json

import pytest
from hypothesis import given

import chickenyard
from chickenyard.games import GAMES
from chickenyard.games.chickenfoot.ui.coaching.counts import shown_lacks
from chickenyard.storage import daily

from ..nodes import by_id, tagged, text_of, walk
from ..playing import games
from ..shim import DATA, Shim

SHORT = "game=chickenfoot&domino_set=6&hand_size=10&seed=3"
DAY = "2026-12-26"


def at_a_rounds_end(address=SHORT):
    shim = Shim(address)
    while "deal" not in shim.actions:
        shim.play()
    return shim


def reviewed(shim, **topic):
    dialogs = []
    while not dialogs or dialogs[-1].get("is_partial"):
        dialogs.append(shim.show("review", **topic))
    return dialogs


def retries_in(dialog):
    return [node for node in walk(dialog) if node.get("op") == "retry"]


def test_a_review_comes_in_pieces_and_agrees_with_the_library():
    shim = at_a_rounds_end("game=chickenfoot&seed=3")
    *pieces, review = reviewed(shim)
    shares = [int(tagged(piece, "progress")[0]["attributes"]["value"]) for piece in pieces]
    assert len(shares) > 2
    assert shares == sorted(set(shares))
    remarks = chickenyard.review(shim.game, 0)
    worst = max(remarks, key=lambda remark: remark.loss)
    said = text_of(review["children"])
    assert f"There were {len(remarks)} real choices" in said
    assert f"This cost about {round(worst.loss)} points" in said
    assert "Well played" in said
    tries = [retry["moves"] for retry in retries_in(review)]
    assert len(tries) == 3
    assert worst.index in tries


def test_a_review_waits_for_the_hands_and_then_covers_only_that_round():
    device = Shim()
    device.open(address=f"{SHORT}&seats=human,human")
    assert "no round to review" in device.play(6).show("review")["refusal"]
    while "deal" not in device.actions:
        device.play()
    ended = len(device.game.moves)
    firsts = [retries_in(reviewed(device, seat=seat)[-1]) for seat in (0, 1)]
    device.play(6).ask("resume", id=device.entry["id"])
    for seat, first in enumerate(firsts):
        later = retries_in(reviewed(device, seat=seat)[-1])
        assert later == first != []
        for game in (device.game.rewound(each["moves"]) for each in later):
            assert (game.to_move, len(game.moves) < ended) == (seat, True)


def test_a_second_try_ends_with_its_round_and_leaves_the_real_game_alone():
    shim = at_a_rounds_end()
    before, real = json.dumps([shim.storage[name] for name in DATA]), shim.game.view(None).totals
    shim.do(retries_in(reviewed(shim)[-1])[0])
    assert "second try" in shim.notice
    shim.advance_until(lambda table: table["turn"] == "over")
    assert "ending" not in shim.update
    shim.ask("act", action="deal")
    assert "not your move" in shim.toast
    assert f"Red {real[0]} and Blue {real[1]}" in shim.notice
    shim.press("Back to the real game")
    assert json.dumps([shim.storage[name] for name in DATA]) == before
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

    shim.ask("set", name="counts", value="true")

    def labels():
        return [node["attributes"]["aria-label"] for node in tagged(shim.part("counts"), "span")]

    shim.advance_until(lambda _: any("None is held by Blue" in label for label in labels()))
    left = shim.game.view(None).tiles_off_the_table()
    for number, label in enumerate(labels()):
        assert f": {sum(number in tile for tile in left)} not yet laid" in label


def result_text(device):
    return text_of(tagged(device.show("daily"), "textarea"))


def test_a_days_deal_and_its_rival_never_change():
    game = daily.deal_of_day(GAMES["chickenfoot"], DAY)
    rival = chickenyard.bot("chickenfoot", GAMES["chickenfoot"].daily.rival)
    while not game.result:
        game.play(rival.choose(game.view(game.to_move)))
    assert (game.seed, len(game.moves), game.view(None).totals) == (2084718040915360, 43, (0, 3))


def test_the_result_spoils_nothing_and_its_link_deals_the_same_on_a_later_day():
    nana, child = Shim(), Shim()
    nana.ask("daily", game="chickenfoot")
    nana.play(0).ask("hint")
    nana.ask("hint")
    nana.play().ask("undo")
    points = nana.play(99).game.view(None).totals[0]
    par = daily.par_of_day(GAMES["chickenfoot"], DAY)
    line, link = result_text(nana).splitlines()
    assert (
        line == f"Chicken Foot, the deal of {DAY}. {points} points. Par is {par}. 1 hint. 1 undo."
    )
    assert link == f"https://a.example/?game=chickenfoot&daily={DAY}&daily_par={par}"

    child.facts["today"] = "2031-01-01"
    child.open(text=f"{line}\n{link}".replace(f"daily_par={par}", "daily_par=77"))
    assert child.game.rewound().view(0) == nana.game.rewound().view(0)
    assert "Par is 77" in child.notice
    assert not child.play().continued("chickenfoot-0")


def test_only_the_first_try_counts():
    device = Shim()
    device.ask("daily", game="chickenfoot")
    first = result_text(device.play(99))
    assert device.ask("daily", game="chickenfoot")["table"]["turn"] == "over"
    assert len(device.games) == 1
    device.games.clear()
    device.ask("daily", game="chickenfoot")
    assert result_text(device.play(99, choice=1)) == first
    assert "Only the first try" in text_of(device.show("daily")["children"])
    device.ask("again", deal="same")
    assert (device.entry["day"], device.entry["card"]) == ("", "chickenfoot-0")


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
    assert cause in Shim().open(address=address)["refusal"]


def test_a_save_cannot_pass_another_deal_off_as_the_days():
    save = {**Shim(f"game=chickenfoot&daily={DAY}&daily_par=3").setup, "seed": 5}
    with pytest.raises(chickenyard.errors.InvalidSave, match="not the deal of"):
        chickenyard.loads(json.dumps(save))


def test_the_record_counts_matches_wins_and_days_and_exports_them():
    device, wins = Shim(), 0
    seats = [{"name": "=Nana"}, {"player": "easy"}]
    device.put_setting("setup:chacha-0", {"chosen": {"pictures": 6}, "seats": seats})
    for today in (DAY, DAY, "2026-12-27"):
        device.facts["today"] = today
        device.start("chacha-0")
        wins += device.play(9999).game.result.winners == (0,)
        device.open(text=device.link)
    device.storage["results"] |= {"a": 5, "b": {"game": "chacha", "people": 5}}
    dialog = device.show("record")
    assert "Played on 2 days" in text_of(dialog["children"])
    assert text_of(tagged(dialog, "tbody")) == f"=Nana 3 {wins}"
    [file] = [node for node in walk(dialog) if node.get("do") == "download-text"]
    rows = list(csv.reader(file["text"].splitlines()))
    assert (len(rows), rows[1][:3]) == (4, [DAY, "Chicken Cha Cha Cha", "'=Nana"])


def test_a_round_with_no_choice_says_so():
    shim = at_a_rounds_end("game=chickenfoot&seed=14&hand_size=3&seats=human,easy,easy,easy")
    assert "Every move was forced" in text_of(reviewed(shim)[-1]["children"])


def test_a_friends_game_that_was_only_opened_is_not_in_the_record():
    friend, family = Shim(), Shim()
    friend.ask("daily", game="chickenfoot")
    for turns in (3, 99):
        family.open(text=friend.play(turns).link)
    assert (family.entry["over"], family.storage["results"]) == (True, {})


def test_opening_ones_own_link_forgets_no_hint():
    device = Shim()
    device.ask("daily", game="chickenfoot")
    link = device.play().link
    device.ask("hint")
    device.open(text=link)
    assert device.setup["daily"]["hints"] == 1


def test_a_days_hint_counts_once_whatever_comes_between():
    shim = Shim()
    shim.ask("daily", game="chickenfoot")
    shim.play().ask("hint")
    shim.ask("set", name="lang", value="de")
    shim.kill_worker()
    shim.ask("hint")
    reloaded = Shim(storage=shim.storage)
    reloaded.ask("resume", id=shim.entry["id"])
    reloaded.ask("hint")
    [result] = shim.storage["results"].values()
    assert reloaded.setup["daily"]["hints"] == result["daily"]["hints"] == 1


def test_a_deal_that_is_finished_after_midnight_keeps_the_day_on_which_it_was_begun():
    shim = Shim()
    shim.ask("daily", game="chickenfoot")
    shim.play().facts["today"] = "2026-12-27"
    shim.play(99)
    [result] = shim.storage["results"].values()
    assert (result["date"], result["daily"]["day"], result["is_over"]) == (DAY, DAY, True)
    assert "Played on 2 days" in text_of(shim.show("record")["children"])


def test_one_person_is_one_row_however_the_name_was_typed():
    shim = Shim()
    for name in ("Zoë Mia", "zoë mia", " ZOË  MIA", "Zoe\u0308\u00a0Mia\u200b"):
        shim.start("chacha-0", **{"setup:chacha-0": {"seats": [{"name": name}]}})
        shim.play(9999)
    [row] = tagged(tagged(shim.show("record"), "tbody"), "tr")
    assert text_of([row]).startswith("Zoë Mia 4 ")


def test_nothing_is_counted_while_the_counts_are_off(monkeypatch):
    counted = []
    game = GAMES["chickenfoot"]._replace(counts=lambda *given: counted.append(given) or [])
    monkeypatch.setitem(GAMES, "chickenfoot", game)
    shim = Shim(SHORT).play(2)
    assert counted == []
    shim.ask("set", name="counts", value="true")
    assert len(counted) == 1


def test_every_choice_of_any_round_can_be_stepped_through_with_its_alternatives():
    shim = Shim("game=chickenfoot&domino_set=6&seed=3&rounds=2&hand_size=10").play(999)
    remarks, seen = chickenyard.review(shim.game, 0), []
    for number in (0, 1):
        assert f"Round {number + 1}" in text_of(reviewed(shim, round=number)[-1:])
        shim.press("Step through every choice")
        while True:
            seen.append(len(by_id(shim.dialog, "alternatives")["children"]))
            if "action" not in tagged(shim.dialog, "button")[-1]:
                break
            shim.press("Later choice")
    assert len(seen) == len(remarks) > 4
    assert min(seen) > 1


def test_a_feared_double_is_shown_on_the_table():
    shim = Shim("game=chickenfoot&seed=4&rounds=2").play(999)
    steps = (reviewed(shim, choice=choice)[-1] for choice in range(25))
    step = next(
        each for each in steps if "Better" in (said := text_of([each])) and "playouts" in said
    )
    assert "foreseen" in str(step)


def test_a_puzzle_whose_choices_tie_warns_its_author():
    shim, warned = Shim("game=chickenfoot&domino_set=6&seed=3&rounds=3"), set()
    while shim.table["turn"] != "over":
        if shim.table["turn"] == "your-move" and len(shim.actions) > 1:
            is_a_tie = not any(each.loss for each in chickenyard.advise(shim.game.view(0)))
            said = text_of([shim.show("link", subject="puzzle")])
            assert ("poor puzzle" in said) == (is_a_tie and "puzzle=1" in said)
            warned.add("poor puzzle" in said)
            shim.dialog = None
        shim.advance()
    assert warned == {True, False}
