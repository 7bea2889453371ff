"""Positions in links and embed code, puzzles, and what a poster can tell with no Python."""

import base64
import html
import json
import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chickenyard
from chickenyard.games import GAMES
from chickenyard.session.passing_on import poster_of
from chickenyard.storage import links, posters, repairs, saves
from chickenyard.storage.checks import checks
from chickenyard.storage.parameters import PREVIEW

from ..playing import FACTS, Shim, games, tagged, text_of, walk
from ..storage.device import Device

FOOT = "game=chickenfoot&rounds=1&seed=3"


def described(shim, name, **topic):
    facts = {**FACTS, "moves": shim.table["moves"]}
    return shim.ask("describe", topic={"name": name, **topic}, facts=facts, settings={})


def code(shim, name="embed", **topic):
    return [text_of([box]) for box in tagged(described(shim, name, **topic), "textarea")]


def attributes(line):
    return dict(re.findall(r'data-(\w+)="([^"]*)"', line))


def subjects(dialog):
    return [node["topic"]["subject"] for node in walk(dialog) if node.get("do") == "describe"]


def at_a_choice(address=FOOT, after=20):
    shim = Shim(address)
    shim.advance_until(lambda table: table["moves"] > after and len(shim.actions) > 3)
    return shim


def test_a_replays_move_is_what_is_shared_and_embedded():
    shim = Shim(FOOT)
    shim.advance_until(lambda table: table["state"] == "over")
    whole = shim.game
    shim.ask("replay", moves=25)
    line, frame = code(shim)
    assert links.read(code(shim, "link")[0]).game.moves == whole.moves[:25]
    assert links.read("#save=" + attributes(line)["save"]).game.moves == whole.moves[:25]
    assert (
        links.read(html.unescape(re.search('src="([^"]*)"', frame)[1])).game.moves
        == whole.moves[:25]
    )

    start = links.read(code(shim, "link", subject="deal")[0]).game
    assert (start.seed, start.moves) == (3, ())
    assert attributes(code(shim, subject="deal")[0])["seed"] == "3"
    assert code(shim, "link", subject="new") == [
        "https://a.example/?game=chickenfoot&seats=human,medium&rounds=1"
    ]
    assert attributes(code(shim, subject="new")[0]).keys() == {"site", "game", "seats", "rounds"}


def test_no_puzzle_is_offered_of_a_hand_that_the_author_may_not_see():
    shim = at_a_choice(f"{FOOT}&seats=human,human")
    assert "puzzle" in subjects(described(shim, "embed"))
    shim.ask("act", action="drop the curtain")
    assert subjects(described(shim, "embed")) == ["position", "deal", "new"]


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_any_positions_poster_is_short_and_fits_the_shims_pattern(name, data):
    letters = posters.packed(poster_of(saves.GameRecord(data.draw(games(name))).seated()))
    assert len(letters) < repairs.MOST_TO_UNPACK / 2
    text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(letters + "==")).decode()
    assert re.search(posters.PATTERN, text)


def test_a_poster_shows_no_hidden_tile():
    saved = saves.read(at_a_choice(f"{FOOT}&seats=human,human").table["save"])
    halves = [layer for layer in poster_of(saved) if layer.get("art", "").startswith("pips")]
    assert len(halves) == 2 * (1 + len(saved.game.view(None).board.laid))


@pytest.mark.parametrize(
    "layer",
    [{"text": "<b>"}, {"text": "Buy now"}, {"art": "x y"}, {"art": "egg", "kind": '"onload'}],
)
def test_the_pattern_lets_through_nothing_but_drawings_and_numbers(layer):
    def text(changes):
        drawn = {name: value for name, value in changes.items() if name != "kind"}
        whole = {**drawn, "at": [0, 0, 0, 1, False], "kind": changes.get("kind", "")}
        return json.dumps([whole], separators=(",", ":"))

    assert re.search(posters.PATTERN, text({"art": "egg"}))
    assert not re.search(posters.PATTERN, text(layer))


def puzzle():
    """As a reader's embed opens it, with the author's game."""
    author, reader = at_a_choice(f"{FOOT}&seats=human,human"), Device(is_embed=True)
    reader.open(text=code(author, "link", subject="puzzle")[0], query="&puzzle=1&embed=1")
    return reader, author.game


def test_a_puzzle_ranks_the_move_shows_the_answer_and_goes_back():
    reader, game = puzzle()
    shim, advice = reader.shim, chickenyard.advise(game.view(game.to_move))
    start = shim.table["stage"]
    assert "What would you play?" in reader.notice
    assert "no hint" in shim.ask("hint")["error"]
    assert advice[-1].loss
    shim.ask("act", action=advice[-1].move)
    assert f"about {round(advice[-1].loss)} points behind the best" in reader.notice
    assert (shim.actions, shim.table["can_undo"]) == (["play on"], False)
    shim.ask("act", action="show the answer")
    assert f"The best is the {advice[0].move.split()[0]} " in reader.notice
    assert shim.ask("act", action="back to the position")["stage"] == start
    shim.ask("act", action=advice[0].move)
    assert "nothing is better" in reader.notice


def test_a_puzzle_plays_on_with_one_hand_in_view_and_is_never_stored():
    reader, game = puzzle()
    seat = game.to_move
    while reader.shim.table["state"] != "over":
        hand = {piece["id"] for piece in reader.shim.table["stage"]["hand"]}
        assert hand == {f"hand-{tile}" for tile in reader.shim.game.view(seat).hand}
        reader.play()
    assert (reader.records, reader.settings["record"]) == ({}, {})
    assert reader.shim.ask("act", action="back to the position")["moves"] == len(game.moves)


def test_a_position_with_no_choice_is_no_puzzle():
    race = Shim("game=chacha").link
    device = {"id": "a", "records": [], "facts": FACTS, "settings": {}}
    reply = Shim().ask("open", source={"text": race, "query": "&puzzle=1"}, device=device)
    assert "no puzzle" in reply["error"]
    assert "needs a position" in Shim().open(address="game=chickenfoot&puzzle=1")["error"]


@pytest.mark.parametrize("source", [{"address": FOOT}, {"text": Shim(FOOT).link}])
def test_each_embed_has_a_game_of_its_own_and_a_preview_has_none(source):
    first = Device(is_embed=True, place="post#0")
    first.open(**source)
    first.play(3)
    for place in ("post#1", PREVIEW):
        other = Device(first.records.values(), is_embed=True, place=place)
        assert other.open(**source)["moves"] == 0
        assert len(other.play(2).records) == (1 if place == PREVIEW else 2)
    first.start("chacha-0")
    assert first.play(2).open(**source)["moves"] > 3
    assert first.record["card"] == "chickenfoot-0"


CHECKS = list(checks())


def complaints(query):
    query = repairs.repaired(f"?{query}", repairs.query())
    found = ((check.name, re.search(check.pattern, query)) for check in CHECKS)
    return [(name, match[1]) for name, match in found if match]


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("game=chicken", ("game", "chicken")),
        ("game=chacha&pictues=6", ("", "pictues")),
        ("Game=chacha", ("", "Game")),
        ("game=chacha&rounds=3", ("", "rounds")),
        ("game=chacha&pictures=5", ("pictures", "5")),
        ("seats=human,hrad&game=chickenfoot", ("seats", "human,hrad")),
        ("game=chickenfoot&preset=tradition", ("preset", "tradition")),
        ("game=chickenfoot&play_to=2001", ("play_to", "2001")),
        ("game=chickenfoot&seed=abc", ("seed", "abc")),
    ],
)
def test_a_poster_can_name_a_mistake(query, complaint):
    assert complaints(query + "&embed=1") == [complaint]
    assert "error" in Shim().open(address=query)


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_a_poster_never_complains_of_code_that_works(name, data):
    options = data.draw(games(name, 0)).options
    seats = ",%20".join(["Human", *["HARD"] * (options["players"] - 1)])
    query = "&".join(f"{option}={value}" for option, value in options.items())
    assert complaints(f"game={name}&seats={seats}&{query}&seed=07&utm_source=x&embed=1") == []
