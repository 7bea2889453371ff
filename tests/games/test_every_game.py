"""The properties that every registered game must have."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chickenyard
from chickenyard.core.seats import Seat, players_at
from chickenyard.games import GAMES
from chickenyard.storage import links
from chickenyard.storage.saves import GameRecord

from ..playing import games, play_randomly
from . import invariants

pytestmark = pytest.mark.parametrize("name", GAMES)


def views(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


@given(data=st.data())
def test_pieces_are_conserved(name, data):
    game = data.draw(games(name))
    for step in range(40):
        invariants.CHECK_CONSERVED[name](game)
        play_randomly(game, 1, step)


@given(data=st.data())
def test_every_listed_move_plays(name, data):
    game = data.draw(games(name, 80))
    assert bool(game.legal_moves()) == (game.result is None) == (game.to_move is not None)
    for move in game.legal_moves():
        copy = game.rewound(len(game.moves))
        copy.play(move)
        assert copy.moves == (*game.moves, move)


@settings(max_examples=12)
@given(data=st.data())
def test_every_other_move_is_refused_and_changes_nothing(name, data):
    game = data.draw(games(name))
    before = (views(game), game.face_up_view(), game.moves)
    accepted = []
    for move in sorted(set(invariants.MOVES[name]) - set(game.legal_moves())):
        try:
            game.play(move)
        except chickenyard.IllegalMove:
            continue
        accepted.append(move)
    assert accepted == []
    assert (views(game), game.face_up_view(), game.moves) == before


@given(data=st.data())
def test_a_save_and_a_link_give_the_same_game(name, data):
    game = data.draw(games(name))
    copies = [
        chickenyard.loads(chickenyard.dumps(game)),
        links.read(links.write(GameRecord(game))).game,
    ]
    for each in (game, *copies):
        play_randomly(each, 100)
    for copy in copies:
        assert (views(copy), copy.result) == (views(game), game.result)


@given(data=st.data())
def test_hidden_things_change_no_view_scene_or_bot(name, data):
    game, kind = data.draw(games(name, 60)), GAMES[name]
    seat = data.draw(st.sampled_from([game.to_move or 0, 0]))

    def all_that_shows():
        view = game.view(seat)
        bots = [chickenyard.bot(name, level, seed=1) for level in kind.bots]
        choices = [bot.choose(view) for bot in bots] if view.legal_moves else []
        return view, kind.scene(view, players_at([Seat()] * game.players)), choices

    before = all_that_shows()
    invariants.STIR[name](game, seat, Random(1))
    assert all_that_shows() == before


def test_the_stirring_does_change_what_is_hidden(name):
    game = chickenyard.new(name, players=2, seed=1)
    before = game.face_up_view()
    invariants.STIR[name](game, 0, Random(1))
    assert game.face_up_view() != before


@given(data=st.data())
def test_a_view_is_immutable_and_offers_only_its_own_moves(name, data):
    game = data.draw(games(name))
    for view in views(game):
        hash(view)  # fails on any list, set or dict inside
        is_mover = view.seat is not None and view.seat == game.to_move
        assert list(view.legal_moves) == (game.legal_moves() if is_mover else [])
        with pytest.raises(AttributeError):
            view.seat = 1


@given(data=st.data())
def test_every_bot_plays_legally_under_any_options(name, data):
    game = data.draw(games(name))
    for level in GAMES[name].bots:
        bot = chickenyard.bot(name, level, seed=2)
        for _ in range(3):
            if not game.result:
                move = bot.choose(game.view(game.to_move))
                assert move in game.legal_moves()
                game.play(move)


def test_every_preset_has_lessons_and_plays_to_a_winner(name):
    kind = GAMES[name]
    for preset in kind.presets:
        game = play_randomly(chickenyard.new(name, players=2, seed=3, preset=preset.name))
        assert game.result.winners
        shorthands = {name for option in kind.options for name in option.shorthands}
        for rule, value in preset.options.items():
            assert value in shorthands or game.options[rule] == value
        assert all(lesson["text"] and lesson["picture"] for lesson in kind.lessons(game.options))
