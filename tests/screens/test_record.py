"""How a match ends, each person's page of the record, and what the playmate remembers."""

import re

import chickenyard
from chickenyard.games.chickenfoot.ui.finale import finale

from ..games.chickenfoot.test_pad import Pad
from ..nodes import by_id, tagged, text_of
from ..shim import Shim

CARD = "chickenfoot-0"


def finished_match(shim, name):
    setup = {"chosen": {"rounds": 2, "domino_set": 6}, "seats": [{"name": name}]}
    shim.start(CARD, **{f"setup:{CARD}": setup})
    return shim.play(999).game.view(None).totals


def rows(dialog):
    return [text_of([row]) for body in tagged(dialog, "tbody") for row in tagged(body, "tr")]


def story(*scores):
    view = chickenyard.new("chickenfoot", players=2, seed=1).view(None)
    totals = tuple(map(sum, zip(*scores, strict=True)))
    told = finale(view._replace(scores=scores, totals=totals), ["Ann", "Bob"])
    return told["turning_round"], str(told["story"])


def test_a_match_has_a_turning_point():
    turned = "Bob won by 3 points. The match turned in round 3: Bob made up 24 points"
    assert story((9, 0), (0, 30), (24, 0), (0, 0))[0] == 3
    assert story((9, 0), (0, 30), (24, 0), (0, 0))[1].startswith(turned)
    led = "Ann led from the start, and pulled away most in round 2, by 20 points."
    assert story((0, 5), (0, 20), (3, 0)) == (2, f"Ann won by 22 points. {led}")
    assert story((0, 5), (5, 0)) == (0, "After all that, it is a tie.")


def test_the_ending_has_a_chart_and_leads_to_the_record():
    shim = Shim()
    finished_match(shim, "Nana")
    ending = by_id(shim.table, "finale")
    assert sum("course" in str(each.get("layers")) for each in tagged(ending, "svg")) == 1
    assert rows(shim.press("Our record")["dialog"])[0].startswith("Nana 1")


def test_a_persons_page_has_scores_and_rivals_and_includes_the_pad():
    pad = Pad("Nana", "Bob", rounds=2).enter(10, 20, 0, 30)
    pad.show("record")
    page = pad.press("Nana")["dialog"]
    assert "Best match: 10 points in 2 rounds. On average, 5 points a round." in text_of([page])
    assert rows(page) == ["Bob 1 1"]
    own, bots = finished_match(pad, "nana ")
    page = pad.show("person", person="Nana")
    assert rows(page) == ["Bob 1 1", f"Playmate 1 {int(own < bots)}"]
    assert "match by match" in text_of([page])


def test_a_corrected_pad_has_one_line_and_none_while_it_is_open_again():
    pad = Pad(play_to=100).enter(10, 20, 30, 0, 5, 90).enter(40, cell="1 0")
    assert [result["winners"] for result in pad.storage["results"].values()] == [["Bob"]]
    assert pad.enter(9, cell="2 2").storage["results"] == {}


def test_a_wrong_line_is_removed_and_two_names_are_made_one_after_a_question():
    shim = Shim()
    for name in ("Nana", "Nana", "Granny"):
        finished_match(shim, name)
    shim.show("person", person="Nana")
    shim.press("Remove")
    assert len(shim.storage["results"]) == 3
    shim.press("Remove", nth=-1)
    shim.press("Granny")
    shim.press("Nana")
    [row] = rows(shim.show("record"))
    assert re.fullmatch(r"Nana 2 \d", row)
    assert tagged(shim.show("setup", card=CARD), "input")[0]["value"] == "Nana"


def test_the_playmate_remembers_each_person_as_part_of_the_set_up():
    shim, rating = Shim(), 0
    for _ in range(3):
        own, bots = finished_match(shim, "Nana")
        assert shim.setup["seats"][0].get("rating", 0) == rating
        rating += (own < bots) - (own > bots)
    shim.ask("again", deal="new")
    assert shim.setup["seats"][0].get("rating", 0) == rating
    finished_match(shim, "Mia")
    assert "rating" not in shim.setup["seats"][0]


def test_yesterdays_unfinished_deal_can_be_found():
    shim = Shim()
    shim.ask("daily", game="chickenfoot")
    begun = shim.play().entry["id"]
    shim.ask("menu")
    shim.facts["today"] = "2026-12-27"
    [earlier] = [
        each
        for each in tagged(shim.show("card-more", card=CARD), "button")
        if "The deal of" in text_of([each])
    ]
    shim.do(earlier["action"])
    assert shim.entry["id"] == begun
