"""What the table offers and says under the house rules."""

import pytest
from hypothesis import given

from chickenyard.core.seats import Seat, players_at
from chickenyard.games.chickenfoot.ui.scene import scene

from ...playing import games, play_randomly
from ...shim import Shim
from .test_house_rules import FITTING_YARD, dealt
from .test_rules import OPENING, table


def shown(view):
    names = ["Ann", "Bo", "Cy", *"DEFGHIJKLM"][: view.rules.players]
    return scene(view, players_at([Seat(name=name) for name in names]))


def after_a_draw(yard, laying):
    game = table([], ["2-1", "7-1"], yard, laying=laying)
    game.play("draw")
    return game


@given(games("chickenfoot", 40))
def test_the_offers_are_the_legal_moves_and_every_other_tile_says_why_not(game):
    for step in range(8):
        view = game.view(game.to_move)
        if not view.round_is_over:
            offers, hand = shown(view)["offers"], shown(view)["hand"]
            assert [offer["action"] for offer in offers] == game.legal_moves()
            offered = {offer.get("piece") for offer in offers}
            assert all((piece["id"] in offered) != ("refusal" in piece) for piece in hand)
        play_randomly(game, 1, step)


@pytest.mark.parametrize(
    ("laying", "prompt"),
    [
        ("must", "Ann, start a train with a nine."),
        ("may-keep", "Ann, start a train with a nine. You may pass instead."),
        ("wait", "Ann, your new tile must wait, so pass."),
    ],
)
def test_the_prompt_after_a_drawn_tile_that_fits(laying, prompt):
    assert str(shown(after_a_draw("9-1 1-0 2-0 3-0", laying).view(0))["prompt"]) == prompt


def test_a_free_player_is_told_that_they_may_draw():
    view = table([], ["9-1", "7-1"], laying="free").view(0)
    assert str(shown(view)["prompt"]).endswith("You may draw first.")


@pytest.mark.parametrize("laying", ["may-keep", "wait", "free"])
def test_nobody_else_can_tell_whether_a_drawn_tile_fits(laying):
    fits, does_not = after_a_draw("9-1 1-0 2-0 3-0", laying), after_a_draw(FITTING_YARD, laying)
    for _ in range(2):
        for seat in (None, 1):
            assert shown(fits.view(seat)) == shown(does_not.view(seat))
        if fits.to_move == 0:
            fits.play("pass")
            does_not.play("pass")


@pytest.mark.parametrize(
    ("opening", "places", "said", "drawers"),
    [
        ("draw", {15: "9-9"}, "Cy was dealt the double nine.", 0),
        ("draw", {21: "9-9"}, "Ann drew the double nine from the yard.", 1),
        ("draw", {23: "9-9"}, "Cy drew the double nine, the last of 3 draws.", 3),
        ("highest", {8: "6-6"}, "Bo was dealt the double six.", 0),
        ("highest", {21: "1-1"}, "Ann drew the double one from the yard.", 1),
    ],
)
def test_the_table_tells_how_the_double_was_found(monkeypatch, opening, places, said, drawers):
    told = shown(dealt(monkeypatch, places, opening=opening))
    assert str(told["last_move"]) == said
    assert [cue["motion"] for cue in told["cues"]] == ["carry"] * drawers + ["arrive"]


def test_the_end_of_a_round_explains_its_points_and_the_end_of_the_match():
    game = table(OPENING, ["4-4", "6-0"], out_on_double=50, blank=25, play_to=50)
    game.play("4-4 on 9-4")
    end = shown(game.view(None))
    assert [str(hand["title"]) for hand in end["shown_hands"]] == [
        "Ann: 50 points",
        "Bo: 31 points",
    ]
    assert str(end["prompt"]) == (
        "Ann laid the last tile. Going out on a double costs 50 points. "
        "Ann reached 50, which ends the match."
    )
    assert list(map(str, end["scoresheet"]["rows"][-1])) == ["Total, to 50", "50", "31"]


def test_the_scoresheet_names_each_round_by_its_own_centre():
    shim = Shim("game=chickenfoot&seats=easy,easy&opening=highest&hand_size=3&rounds=3&seed=1")
    shim.advance_until(lambda reply: reply["turn"] == "over")
    view = shim.game.view(None)
    rows = shown(view)["scoresheet"]["rows"][:-1]
    assert [row[0] for row in rows] == list(map(str, view.centres)) != ["9-9", "8-8", "7-7"]


def test_undo_takes_back_a_lay_but_not_the_draw_before_it():
    shim = Shim("game=chickenfoot&seats=human,medium&laying=free&seed=3")
    shim.advance_until(lambda reply: reply["turn"] == "your-move")
    shim.ask("act", action="draw")
    drawn = shim.game.moves
    shim.ask("act", action=shim.game.legal_moves()[0])
    shim.ask("undo")
    assert (shim.game.moves, shim.actions[0]) == (drawn, "pass")
    assert not shim.can_undo
