"""`chickenyard.loads` opens what `dumps` and `link` wrote."""

import json
from urllib.parse import quote

import pytest

import chickenyard

from .playing import play_randomly

GAME = play_randomly(chickenyard.new("chickenfoot", players=3, seed=7), 40)
LINK = chickenyard.link(GAME, "https://example.org/yard/", seats=["human", "hard", "easy"])


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(LINK, id="whole"),
        pytest.param(LINK[LINK.index("#") :], id="fragment"),
        pytest.param(LINK.encode("utf-16"), id="file"),
        pytest.param(f"Look: <{LINK}>.", id="in a sentence"),
        pytest.param(f"{LINK[:70]}\n> {LINK[70:]}", id="wrapped"),
        pytest.param(f"https://example.com/url?q={quote(LINK, safe='')}&sa=D", id="redirected"),
    ],
)
def test_a_link_opens_as_people_pass_it_on(text):
    assert chickenyard.dumps(chickenyard.loads(text)) == chickenyard.dumps(GAME)


def test_a_link_that_is_cut_short_says_so():
    with pytest.raises(chickenyard.InvalidSave, match=r"link.*cut short"):
        chickenyard.loads(LINK[:-20])


def test_a_name_in_a_save_is_not_taken_for_a_link():
    seats = [{"player": "human", "name": "#save=eNo"}] * 3
    text = json.dumps({**json.loads(chickenyard.dumps(GAME)), "seats": seats})
    assert chickenyard.loads(text).moves == GAME.moves
