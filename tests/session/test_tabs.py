"""Two tabs of one device, and two viewers of one match."""

import json

import pytest

import chickenyard
from chickenyard.core.seats import Seat
from chickenyard.errors import IllegalMove
from chickenyard.presentation.text import to_json
from chickenyard.session.display import table_update
from chickenyard.session.match import Match
from chickenyard.session.modes.play import Play
from chickenyard.session.viewer import Viewer
from chickenyard.storage.device import Device
from chickenyard.storage.saves import GameRecord

from ..shim import Shim

PAD = "chickenfoot-pad-0"


def second_tab(first):
    tab = Shim(storage=first.storage)
    tab.ask("resume", id=first.entry["id"])
    return tab


def test_a_forgotten_tab_catches_up_before_it_acts_and_forks_no_pad():
    pad = Shim()
    pad.ask("play", card=PAD)
    forgotten = second_tab(pad)
    for points in (10, 20, 30):
        pad.ask("act", action=f"points {points}")
    forgotten.ask("act", action="points 7")
    assert (forgotten.toast, forgotten.save) == ("The table has moved on.", pad.save)
    forgotten.ask("act", action="points 7")
    assert [game["moves"] for game in pad.games.values()] == [4]


def test_a_tab_follows_an_undo_in_another():
    first = Shim("game=chickenfoot&seed=3").play(3)
    other = second_tab(first)
    moves = first.ask("undo")["table"]["moves"]
    assert other.ask("refresh")["table"]["moves"] == moves
    assert len(first.games) == 1


def test_a_match_that_is_finished_in_two_tabs_counts_once():
    first = Shim("game=chacha&pictures=6&seed=3").play(2)
    first.put_setting("games-a-day", 3)
    other = second_tab(first)
    first.play(9999)
    assert other.ask("act", action=other.actions[0])["table"]["turn"] == "over"
    assert (len(first.games), len(first.storage["results"])) == (1, 1)
    assert first.storage["settings"]["today"]["value"]["left"] == 2


def test_moves_that_were_shown_and_never_stored_are_kept_beside_another_tabs():
    first = Shim("game=chacha&seats=human,human&seed=3").play(2)
    other, name = second_tab(first), first.entry["id"]
    theirs = other.play(2, choice=1).entry
    first.storage = json.loads(json.dumps({**first.storage, "games": {name: first.entry}}))
    first.play().facts["is_unsaved"] = True
    first.games[name] = theirs
    first.ask("refresh")
    assert sorted(game["moves"] for game in first.games.values()) == [3, 4]


def test_two_viewers_of_one_match_each_see_and_move_only_their_own_seat():
    game = chickenyard.new("chickenfoot", players=3, seed=3, rounds=1)
    match = Match(GameRecord(game, (Seat(), Seat("medium"), Seat())))
    screens = {seat: Play(Viewer(match, [seat])) for seat in (0, 2)}
    moved = set()
    while not match.game.result:
        for seat, screen in screens.items():
            update = json.loads(to_json(table_update(screen, Device(), "move")))
            hand = {piece["id"] for piece in update["stage"]["hand"]}
            assert hand == {f"hand-{tile}" for tile in match.game.view(seat).hand}
            if not match.plays_itself and match.game.to_move != seat:
                assert (update["turn"], update["stage"]["offers"]) == ("waiting", [])
                with pytest.raises(IllegalMove, match="not your move"):
                    screen.act(match.game.legal_moves()[0])
                with pytest.raises(IllegalMove, match="no hint"):
                    match.hint(seat, ["A", "B", "C"])
            assert screen.can_undo == (match.undoing_seat == seat)
        if match.plays_itself:
            match.step()
        else:
            moved.add(match.game.to_move)
            screens[match.game.to_move].act(match.game.legal_moves()[0])
    assert moved == {0, 2}
