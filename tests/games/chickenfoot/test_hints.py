"""Each kind of reason is held against the hidden hands, and against what follows."""

from collections import Counter
from pathlib import Path

import pytest

import chickenyard
from chickenyard.games.chickenfoot.ai.hints import hint
from chickenyard.games.chickenfoot.rules.options import LAYINGS
from chickenyard.games.chickenfoot.rules.tiles import Tile
from chickenyard.games.chickenfoot.words import plural, words

from ...playing import play_randomly
from .test_bots import at_a_lay
from .test_rules import OPENING, table

NAMES = ["0", "1", "2", "3"]
SAMPLE = Path(__file__).parents[2] / "samples" / "false-hint.json"


def endings(game, move):
    """The round's end after the move, played on in a few ways."""
    for seed in range(4):
        copy = game.rewound(len(game.moves))
        copy.play(move)
        while not copy.view(None).round_is_over:
            play_randomly(copy, 1, seed)
        yield copy.view(None)


def is_true(reason, game, move):
    view, truth = game.view(game.to_move), game.face_up_view()
    lays = view.board.lays(view.hand)
    lay = next(each for each in lays if str(each) == move)
    number, points = lay.exposed, view.rules.points
    rest = [tile for tile in view.hand if tile != lay.tile]
    held = sum(number in tile for tile in rest)
    if "numbers" in reason.values:
        assert reason.values["numbers"] == plural(number)

    def is_the_last_foot(end):
        return end.board.double == lay.tile and end.board.owed > 0

    match reason.id.removeprefix("reason."):
        case "last":
            return rest == []
        case "only":
            return {each.tile for each in lays} == {lay.tile}
        case "blocks":
            return all(is_the_last_foot(end) and all(end.hand_sizes) for end in endings(game, move))
        case "ends":
            return all(map(is_the_last_foot, endings(game, move)))
        case "holds-all":
            others = set(view.tiles_off_the_table()) - set(view.hand)
            return held > 0 and not any(number in tile for tile in others)
        case "drew" | "passed":
            return (
                sum(number in tile for tile in truth.shown_hands[int(reason.values["name"])]) <= 1
            )
        case "double":
            return lay.tile.is_double
        case "opens":
            return Tile(number, number) in rest
        case "heaviest":
            return (
                reason.values["count"]
                == points(lay.tile)
                == max(points(each.tile) for each in lays)
            )
        case "follows":
            return reason.values["count"] == held
        case "sheds":
            return reason.values["count"] == points(lay.tile)


def test_every_kind_of_reason_is_given_and_is_true():
    given = Counter()
    for seed in range(70, 110):
        options = {"preset": "little-ones"} if seed % 8 else {"rounds": 1}
        game = chickenyard.new("chickenfoot", players=2 + seed % 3, seed=seed, **options)
        while at_a_lay(game):
            move, message = hint(game.view(game.to_move), NAMES)
            reason = message.values["reason"]
            assert is_true(reason, game, move), (seed, str(message))
            given[reason.id] += 1
            game.play(move)
    assert set(given) == {name for name in words.english if name.startswith("reason.")}


def test_a_player_who_is_about_to_go_out_is_not_told_that_the_round_blocks():
    game = chickenyard.loads(SAMPLE.read_bytes())
    assert str(hint(game.view(game.to_move), NAMES).reason).endswith("so the round ends there.")


@pytest.mark.parametrize("laying", LAYINGS)
def test_hints_are_legal_and_true_against_a_player_who_keeps_tiles(laying):
    options = {"preset": "traditional", "domino_set": 6, "rounds": 4, "blank": 9}
    game = chickenyard.new("chickenfoot", players=2, seed=1, laying=laying, **options)
    while not game.result:
        view = game.view(0)
        if view.legal_moves and not view.round_is_over:
            move, message = hint(view, NAMES)
            assert move in view.legal_moves
            if message.id == "hint.lay":
                assert is_true(message.values["reason"], game, move)
            else:
                assert bool(view.board.lays(view.hand)) == (message.id == "hint.wait")
        play_randomly(game, 1, len(game.moves))


def test_a_hint_may_be_to_draw_although_a_tile_fits():
    game = table(OPENING, ["4-4", "7-1"], laying="free", out_on_double=50)
    move, reason = hint(game.view(0), NAMES)
    assert (move, str(reason)[-25:]) == ("draw", "would cost you 50 points.")
