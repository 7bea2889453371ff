from pathlib import Path

import pytest

import chickenyard
from chickenyard.games.chickenfoot.ai.hints import hint
from chickenyard.games.chickenfoot.rules.options import LAYINGS

from ...playing import play_randomly
from .test_rules import OPENING, table

NAMES = ["Seat 0", "Seat 1", "Seat 2", "Seat 3"]
SAMPLE = Path(__file__).parents[2] / "samples" / "false-hint.json"


def test_a_player_who_is_about_to_go_out_is_not_told_that_the_round_blocks():
    game = chickenyard.loads(SAMPLE.read_bytes())
    assert str(hint(game.view(game.to_move), NAMES).reason).endswith("so the round ends there.")


@pytest.mark.parametrize("laying", LAYINGS)
def test_a_hint_is_the_first_advice_and_says_what_to_do(laying):
    options = {"preset": "traditional", "domino_set": 6, "rounds": 2, "blank": 9}
    game = chickenyard.new("chickenfoot", players=2, seed=1, laying=laying, **options)
    while not game.result:
        view = game.view(0)
        if view.legal_moves and not view.round_is_over:
            move, message = hint(view, NAMES)
            first = chickenyard.advise(view)[0]
            assert move == first.move
            assert str(message).endswith(first.reason)
            assert str(message).lower().startswith("lay" if " on " in move else move)
            if view.legal_moves == ("pass",):
                assert bool(view.board.lays(view.hand)) == (message.id == "hint.wait")
        play_randomly(game, 1, len(game.moves))


@pytest.mark.parametrize(
    ("hand", "reason"), [("4-1", "It is your last tile."), ("4-1 2-1", "the only tile that fits.")]
)
def test_a_lay_that_is_no_choice_says_so(hand, reason):
    assert str(hint(table(OPENING, [hand, "7-1"]).view(0), NAMES).reason).endswith(reason)


def test_a_hint_may_be_to_draw_although_a_tile_fits():
    game = table(OPENING, ["4-4", "7-1"], hand_size=1, laying="free", out_on_double=50)
    move, reason = hint(game.view(0), NAMES)
    assert (move, str(reason)[-25:]) == ("draw", "would cost you 50 points.")
