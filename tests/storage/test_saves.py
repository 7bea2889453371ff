import base64
import json
import re
import textwrap
import zlib

import pytest

import chickenyard
from chickenyard import InvalidSave
from chickenyard.core.game import MAX_MOVES
from chickenyard.storage import links, saves

from ..playing import play_randomly
from ..shim import Shim

GAME = play_randomly(chickenyard.new("chickenfoot", players=3, seed=7), 40)
SAVE = chickenyard.dumps(GAME)
INDENTED = json.dumps(json.loads(SAVE), indent=4)
LINK = "https://example.org/yard/" + links.write(saves.GameRecord(GAME))


def edited(**changes):
    return json.dumps({**json.loads(SAVE), **changes})


def link_to(data):
    return "#save=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff" + SAVE,
        f"\n\n{SAVE}\n\n",
        INDENTED.replace("\n", "\r\n\r\n"),
        INDENTED.replace("    ", "\t"),
        INDENTED.replace("    ", "\u00a0 "),
        *(INDENTED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
    ],
    ids=range(9),
)
def test_a_save_opens_as_people_pass_it_on(data):
    assert chickenyard.dumps(chickenyard.loads(data)) == SAVE


@pytest.mark.parametrize(
    "text",
    [
        LINK + ".",
        f"Look: <{LINK}>, it is your move!",
        "\r\n".join(textwrap.wrap(LINK, 30)),
        "\n> ".join(textwrap.wrap(LINK, 28)),
        LINK[:60] + "%0D%0A" + LINK[60:] + ").",
        LINK.replace("#save=", "%23save%3D"),
    ],
    ids=range(6),
)
def test_a_link_opens_as_people_pass_it_on(text):
    shim = Shim()
    shim.open(text=text)
    assert shim.game.moves == GAME.moves


BAD_SAVES = [
    ("", "empty"),
    (SAVE[:-30], "cut short"),
    (SAVE[:12], "cut short"),
    (SAVE.replace(",", ";", 1), "damaged at line 1"),
    ('{"name": "a package"}', "not a Chicken Yard save"),
    (b"\x89PNG\r\n", "not a Chicken Yard save"),
    (None, "A save is text"),
    (edited(version=saves.VERSION + 1), "newer version"),
    (edited(version="1"), "version cannot be '1'"),
    (edited(game="chess"), "no game 'chess'"),
    (edited(seed=None), "seed cannot be None"),
    (edited(options={"players": 3, "trains": 9}), "trains must be from 2 to 8"),
    (edited(moves=[*GAME.moves[:4], "deal"]), "Move 5, 'deal', cannot be played. This round"),
    (edited(moves=[7]), "Move 1, 7, cannot be played"),
    (edited(seats=[{"player": "human", "name": "x" * 41}] * 3), "at most 40 characters"),
    (edited(seats=[{"player": "human"}]), "seats lists 1, but players is 3"),
    (edited(moves=["pass"] * (MAX_MOVES + 1)), "at most 250,000 moves"),
    (" " * (saves.MAX_SIZE + 1), "too large"),
    ('{"a":' * 100_000, "nested more than 8 deep"),
    ('{"a":[' + "[]," * 1000 + "0]}", "more than 200 parts"),
    ('{"seed":' + "9" * 1_000_000 + "}", "far too long"),
]


@pytest.mark.parametrize(("data", "message"), BAD_SAVES, ids=[each[1] for each in BAD_SAVES])
def test_a_bad_save_names_its_fault(data, message):
    with pytest.raises(InvalidSave, match=re.escape(message)):
        chickenyard.loads(data)


BAD_LINKS = [
    (LINK[:-20], "cut short"),
    (LINK[:70] + LINK[70:].swapcase(), "damaged"),
    ("https://example.org/save", "nor a link"),
    (link_to(b" " * 50_000_000), "unpacks to over"),
    (link_to(edited(moves=[99]).encode()), "Move 1, 99, cannot be played"),
    (link_to(edited(version=saves.VERSION + 1).encode()), "newer version"),
    ("#save=" + "A" * 1_000_000, "too long"),
]


@pytest.mark.parametrize(("text", "message"), BAD_LINKS, ids=[each[1] for each in BAD_LINKS])
def test_a_bad_link_names_its_fault(text, message):
    with pytest.raises(InvalidSave, match=message):
        links.read(text)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_whole_default_match_fits_in_a_link(players):
    shim = Shim()
    seats = [{"player": "easy", "name": f"Great-grandmother {n}"} for n in range(players)]
    game = play_randomly(chickenyard.new("chickenfoot", players=players, seed=2**53 - 1))
    shim.open(text=json.dumps({**json.loads(chickenyard.dumps(game)), "seats": seats}))
    assert len(shim.link) < 1500


def test_the_longest_game_that_can_be_played_loads_again():
    game = chickenyard.new("chacha", players=2, seed=1)
    view = game.face_up_view()
    targets = (view.ring[1], view.ring[13])
    miss = next(f"flip {n}" for n in (11, 10, 9) if view.shown_yard[n] not in targets)
    for _ in range(MAX_MOVES):
        game.play(miss)
    with pytest.raises(chickenyard.IllegalMove, match="the most it can keep"):
        game.play(miss)
    resaved = json.dumps(json.loads(chickenyard.dumps(game)), indent=4).encode("utf-16")
    assert len(chickenyard.loads(resaved).moves) == MAX_MOVES
