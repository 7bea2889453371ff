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
from chickenyard.presentation.stills import portrait
from chickenyard.screens.parts import POSTER_SIZE
from chickenyard.session.sharing import scene_to_show
from chickenyard.storage import links, posters, saves
from chickenyard.storage.parameters import PREVIEW
from chickenyard_site.tools import SITE

from ..nodes import tagged, text_of, walk
from ..playing import games
from ..shim import FACTS, Shim, embed, new_storage

FOOT = "game=chickenfoot&rounds=1&seed=3"


def poster_of(record):
    return portrait(scene_to_show(record), POSTER_SIZE)


def code(shim, name="embed", **topic):
    return [text_of([box]) for box in tagged(shim.show(name, **topic), "textarea")]


def attributes(line):
    return dict(re.findall(r'data-(\w+)="([^"]*)"', line))


def subjects(dialog):
    return [node["subject"] for node in walk(dialog) if "subject" in node]


def at_a_choice(address=FOOT, after=20):
    shim = Shim(address)
    shim.advance_until(lambda table: table["moves"] > after and len(shim.actions) > 3)
    return shim


def test_a_replays_move_is_what_is_shared_and_embedded():
    shim = Shim(FOOT)
    shim.advance_until(lambda table: table["turn"] == "over")
    whole = shim.game
    shim.ask("replay", value="25")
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
    assert "puzzle" in subjects(shim.show("embed"))
    shim.ask("act", action="drop the curtain")
    assert subjects(shim.show("embed")) == ["position", "deal", "new"]


def shims_patterns():
    """What site/app/poster.js allows in each field of a layer."""
    source = (SITE / "app" / "poster.js").read_text()
    return dict(re.findall(r"^  (\w+): /(.*)/,$", source, re.MULTILINE))


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_any_positions_poster_is_short_and_passes_the_shims_check(name, data):
    letters = posters.packed(poster_of(saves.GameRecord(data.draw(games(name))).seated()))
    assert len(letters) < 10_000
    text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(letters + "=="))
    patterns = shims_patterns()
    for layer in json.loads(text):
        layer["at"] = json.dumps(layer["at"], separators=(",", ":"))[1:-1]
        assert all(re.search(patterns[field], value) for field, value in layer.items())


@pytest.mark.parametrize(
    ("field", "value"), [("text", "<b>"), ("text", "Buy now"), ("art", "x y"), ("kind", '"onload')]
)
def test_the_shims_check_lets_through_nothing_but_drawings_and_numbers(field, value):
    assert not re.search(shims_patterns()[field], value)


def test_a_poster_shows_no_hidden_tile():
    saved = saves.read(at_a_choice(f"{FOOT}&seats=human,human").save)
    halves = [layer for layer in poster_of(saved) if layer.get("art", "").startswith("pips")]
    assert len(halves) == 2 * (1 + len(saved.game.view(None).board.laid))


def puzzle():
    """As a reader's embed opens it, with the author's game."""
    author, reader = at_a_choice(f"{FOOT}&seats=human,human"), embed()
    reader.open(address=code(author, "link", subject="puzzle")[0].removeprefix(FACTS["address"]))
    return reader, author.game


def test_a_puzzle_ranks_the_move_shows_the_answer_and_goes_back():
    reader, game = puzzle()
    shim, advice = reader, chickenyard.advise(game.view(game.to_move))
    start = shim.table["stage"]
    assert "What would you play?" in reader.notice
    shim.ask("hint")
    assert "no hint" in shim.toast
    assert advice[-1].loss
    shim.ask("act", action=advice[-1].move)
    assert f"about {round(advice[-1].loss)} points behind the best" in reader.notice
    assert (shim.actions, shim.can_undo) == (["play on"], False)
    shim.ask("act", action="show the answer")
    assert f"The best is the {advice[0].move.split()[0]} " in reader.notice
    assert shim.ask("act", action="back to the position")["table"]["stage"] == start
    shim.ask("act", action=advice[0].move)
    assert "nothing is better" in reader.notice


def test_a_puzzle_plays_on_with_one_hand_in_view_and_is_never_stored():
    reader, game = puzzle()
    seat = game.to_move
    while reader.table["turn"] != "over":
        hand = {piece["id"] for piece in reader.table["stage"]["hand"]}
        assert hand == {f"hand-{tile}" for tile in reader.game.view(seat).hand}
        reader.play()
    assert (reader.games, reader.storage["results"]) == ({}, {})
    assert reader.ask("act", action="back to the position")["table"]["moves"] == len(game.moves)


def test_a_position_with_no_choice_is_no_puzzle():
    race = Shim("game=chacha").fragment
    assert "no puzzle" in Shim().open(address=f"?puzzle=1{race}")["refusal"]
    assert "needs a position" in Shim().open(address="game=chickenfoot&puzzle=1")["refusal"]


POSITION = Shim(FOOT).fragment


@pytest.mark.parametrize("address", [FOOT, POSITION])
def test_each_embed_has_a_game_of_its_own_and_a_preview_has_none(address):
    first = embed("post#0")
    first.open(address=address)
    first.play(3)
    for frame in ("post#1", PREVIEW):
        other = embed(frame, json.loads(json.dumps(first.storage)))
        assert other.open(address=address)["table"]["moves"] == 0
        assert len(other.play(2).games) == (1 if frame == PREVIEW else 2)
    first.start("chacha-0")
    assert first.play(2).open(address=address)["table"]["moves"] > 3
    assert first.entry["card"] == "chickenfoot-0"


def test_frames_that_look_alike_each_open_at_their_own_position():
    author, storage = Shim(FOOT), new_storage()
    positions = {author.play(2).table["moves"]: author.fragment for _ in range(3)}
    for moves, fragment in [*positions.items(), *reversed(positions.items())]:
        assert embed(storage=storage).open(address=fragment)["table"]["moves"] == moves


@pytest.mark.parametrize("address", [FOOT, POSITION])
def test_a_game_that_was_begun_with_play_again_in_an_embed_is_resumed(address):
    reader = embed()
    reader.open(address=address)
    reader.play(999).press("Play again")
    reloaded = embed(storage=reader.play(2).storage)
    reloaded.open(address=address)
    assert reloaded.save == reader.save


def test_an_embed_says_that_its_game_may_be_forgotten():
    reader = embed()
    reader.open(address=FOOT)
    assert "may forget a game" in reader.notice
    assert "may clear them" in text_of(reader.show("saved")["children"])


@pytest.mark.parametrize("name", ["link", "embed"])
def test_what_holds_the_players_names_says_so(name):
    shim = at_a_choice()
    for subject, has_names in (("position", True), ("puzzle", True), ("new", False)):
        said = text_of(shim.show(name, subject=subject)["children"])
        assert ("holds the players' names" in said) is has_names


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("game=chicken", "'chicken'"),
        ("game=chacha&pictues=6", "'pictues'"),
        ("Game=chacha", "'Game'"),
        ("game=chacha&rounds=3", "'rounds'"),
        ("game=chacha&pictures=5", "pictures must be from 6 to 12, not 5"),
        ("seats=human,hrad&game=chickenfoot", "'hrad'"),
        ("game=chickenfoot&preset=tradition", "'tradition'"),
        ("game=chickenfoot&play_to=2001", "not 2001"),
        ("game=chickenfoot&seed=abc", "'abc'"),
    ],
)
def test_a_mistake_in_embed_code_is_named_after_play(query, named):
    assert named in embed().open(address=f"{query}&embed=1")["refusal"]


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_code_with_any_options_in_any_case_opens(name, data):
    options = data.draw(games(name, 0)).options
    seats = ",%20".join(["Human", *["HARD"] * (options["players"] - 1)])
    query = "&".join(f"{option}={value}" for option, value in options.items())
    shim = Shim(f"game={name}&seats={seats}&{query}&seed=07&utm_source=x&embed=1")
    assert shim.game.options == options
