"""What a person who writes a bot uses."""

import copy
import re
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chickenyard
from chickenyard import BotFailure, InvalidSave, InvalidSetup
from chickenyard.games import GAMES
from chickenyard.games.chickenfoot.ui.coaching.counts import shown_lacks
from chickenyard.library import matches
from chickenyard.storage import links

from .nodes import text_of
from .playing import games, play_randomly
from .shim import Shim

every_game = pytest.mark.parametrize("name", GAMES)


def a_view(data, name):
    game = data.draw(games(name))
    return game, game.view(data.draw(st.none() | st.integers(0, game.players - 1)))


@every_game
@given(data=st.data())
def test_a_sample_has_the_same_view_and_plays_on_by_itself(name, data):
    game, view = a_view(data, name)
    guess = chickenyard.sample(view, 1)
    assert (guess.view(view.seat), guess.result, guess.options) == (view, game.result, game.options)
    before, twin = guess.face_up_view(), copy.copy(guess)
    play_randomly(twin, 150)
    assert guess.face_up_view() == before
    assert play_randomly(guess, 150).face_up_view() == twin.face_up_view()


@given(data=st.data())
def test_a_sample_holds_every_tile_once_and_none_that_a_seat_has_shown_it_lacks(data):
    _, view = a_view(data, "chickenfoot")
    shown = chickenyard.sample(view, 2).face_up_view()
    assert sorted(sum(shown.shown_hands, shown.shown_yard)) == view.tiles_off_the_table()
    for seat, numbers in shown_lacks(view).items():
        assert all(numbers.isdisjoint(tile) for tile in shown.shown_hands[seat])


@every_game
def test_a_sample_and_a_print_are_the_same_whatever_is_hidden(name):
    game = play_randomly(chickenyard.new(name, 5, players=3), 6)
    view = game.view(0)
    others = [chickenyard.sample(view, seed) for seed in (1, 2)]
    assert len({each.face_up_view() for each in (game, *others)}) == 3
    for other in others:
        again = chickenyard.sample(other.view(0), 9)
        assert again.face_up_view() == chickenyard.sample(view, 9).face_up_view()
        assert (str(other), str(other.view(0))) == (str(game), str(view))
        assert other.view(0)._repr_svg_() == view._repr_svg_()


@every_game
@given(data=st.data())
def test_anything_prints_short_and_draws(name, data):
    game, view = a_view(data, name)
    for shown in (game, view, game.face_up_view()):
        assert len(str(shown).splitlines()) < 32
        assert ElementTree.fromstring(shown._repr_svg_()).findall(".//{*}text")
    assert len(str(view)) < 1600


def test_a_sample_refuses_to_be_saved():
    guess = chickenyard.sample(chickenyard.new("chacha", players=2).view(0))
    for attempt in (
        chickenyard.dumps,
        type(guess).rewound,
        lambda g: chickenyard.link(g, "https://a/"),
    ):
        with pytest.raises(InvalidSave, match="A sample cannot be saved"):
            attempt(guess)


def test_mistakes_get_errors_that_say_what_was_wrong():
    race, foot = (chickenyard.new(name, 7, players=2) for name in GAMES)
    assert race.seed == 7
    for attempt, error, message in [
        (lambda: chickenyard.dumps(None), InvalidSave, "Only a game can be saved, not None"),
        (lambda: race.rewound("2"), TypeError, "whole number of moves, not '2'"),
        (lambda: chickenyard.sample(race), InvalidSetup, "needs a view"),
        (lambda: chickenyard.link(race, "example.org"), InvalidSetup, "site's address"),
        (lambda: chickenyard.arena("chacha", ["easy"]), InvalidSetup, "from 2 to 6"),
        (lambda: chickenyard.arena("chacha", ["easy", First]), InvalidSetup, "MyBot()"),
        (lambda: chickenyard.arena("chacha", ["easy", "hrad"]), InvalidSetup, "no bot 'hrad'"),
        (
            lambda: chickenyard.bot("chacha", "easy", 1).choose(foot.view(0)),
            InvalidSetup,
            "plays chacha, and was given ChickenFootView",
        ),
    ]:
        with pytest.raises(error, match=re.escape(message)):
            attempt()


class First:
    def __init__(self):
        self.seats = []

    def choose(self, view):
        self.seats += [view.seat] * (view.seat not in self.seats[-1:])
        return view.legal_moves[0]


def test_the_arena_plays_each_deal_from_every_seat():
    mine = First()
    standing = chickenyard.arena("chickenfoot", [mine, First(), First()], 5, seed=1, rounds=1)
    assert mine.seats == [0, 1, 2, 0, 1, 2]
    assert standing.shares == pytest.approx([1 / 3] * 3)
    assert standing.margins == pytest.approx([0] * 3)
    assert all(low < 1 / 3 < high for low, high in standing.intervals)


@every_game
def test_the_arena_repeats_and_finds_the_better_bot(name):
    short = {"preset": "little-ones"}
    one, other = (chickenyard.arena(name, ["random", "medium"], 30, 1, **short) for _ in range(2))
    assert one.shares == other.shares
    assert (one.shares[1] > 0.6, one.margins[1] > 0, sum(one.shares)) == (True, True, 1)
    assert re.search(r"medium +[\d.]+% +[\d.]+% to [\d.]+% +\+[\d.]+ +[\d.]+", str(one))


def test_bots_that_would_never_finish_share_the_match(monkeypatch):
    monkeypatch.setattr(matches, "MOST_MOVES", 200)
    standing = chickenyard.arena("chacha", [First(), First()], 2, seed=1)
    assert (standing.shares, standing.unfinished) == ((0.5, 0.5), 2)


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_shows_only_on_a_terminal(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    chickenyard.arena("chickenfoot", ["easy", "easy"], 2, rounds=1)
    assert ("Match 2 of 2" in capsys.readouterr().err) is is_terminal


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda _, view: view.hand[99], "raised IndexError"),
        (lambda *_: "9-9 on 9-9", "do not hold"),
    ],
)
def test_a_failing_bot_is_named_with_a_save_of_the_position(choose, cause):
    with pytest.raises(BotFailure, match=f"Faulty, in seat 1, .*{cause}") as caught:
        chickenyard.arena("chickenfoot", ["easy", type("Faulty", (), {"choose": choose})()], seed=1)
    assert (caught.value.bot, chickenyard.loads(caught.value.save).to_move) == ("Faulty", 1)


def test_a_link_opens_its_position_and_a_level_that_the_site_lacks_gets_a_stand_in():
    game = play_randomly(chickenyard.new("chickenfoot", 3, players=2, rounds=1), 12)
    link = chickenyard.link(game, "https://example.org/games/", seats=["human", "carlo"])
    assert link.startswith("https://example.org/games/#save=")
    assert links.read(link).game.moves == game.moves
    shim = Shim()
    shim.open(text=link)
    assert "no bot “carlo”, so the bot Skilled plays" in text_of(shim.part("keeping"))
    shim.advance_until(lambda table: table["turn"] == "over")
    assert shim.setup["seats"][1]["player"] == "carlo"
    assert "not 'carlo'" in Shim().open(address="game=chickenfoot&seats=human,carlo")["refusal"]
