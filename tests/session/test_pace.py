"""Moves that need no tap, and a hand that its owner has arranged."""

from ..shim import Shim

SOLO = "game=chickenfoot&seats=human,medium&seed=3&rounds=2"


def hand(shim):
    return [piece["id"] for piece in shim.table["stage"]["hand"]]


def taps_of(shim):
    taps = []
    while shim.table["turn"] != "over":
        taps += shim.actions[:1] if shim.table["turn"] == "your-move" else []
        shim.advance()
    return taps


def test_a_forced_pass_plays_itself_and_a_setting_draws_too_with_the_same_moves():
    usual, drawing = Shim(SOLO), Shim(SOLO)
    drawing.ask("set", name="draws-for-me", value="true")
    taps = taps_of(usual)
    own = [move for at, move in enumerate(usual.game.moves) if usual.game.mover(at) == 0]
    assert ("draw" in taps, "pass" in taps, "pass" in own) == (True, False, True)
    assert {"draw", "pass"}.isdisjoint(taps_of(drawing))
    assert drawing.game.moves == usual.game.moves


def test_a_drawn_tile_is_seen_before_the_pass_and_a_pass_by_choice_is_tapped():
    shim = Shim(SOLO)
    shim.advance_until(lambda _: shim.game.to_move == 0 and shim.game.legal_moves() == ["pass"])
    assert (shim.table["turn"], shim.table["pause"]) == ("busy", "look")
    keeper = Shim(f"{SOLO}&laying=may-keep&hand_size=4")
    keeper.advance_until(lambda _: "pass" in keeper.actions)
    assert len(keeper.actions) > 1


def test_nothing_plays_itself_behind_the_curtain():
    shim = Shim("game=chickenfoot&seats=human,human&seed=3&rounds=1&hand_size=4")
    shim.ask("set", name="draws-for-me", value="true")
    shim.advance_until(lambda _: shim.has_flag("curtain") and shim.game.legal_moves() == ["draw"])
    assert shim.table["turn"] == "your-move"
    assert shim.advance()["turn"] == "busy"


def test_an_arranged_hand_holds_through_draws_turns_and_a_reload_until_the_next_deal():
    shim = Shim(f"{SOLO}&hand_size=7").play(0)
    order = hand(shim)[::-1]
    shim.ask("arrange", pieces=[*order, "hand-nonsense"])
    shim.advance_until(lambda _: set(hand(shim)) - set(order))
    *kept, drawn = hand(shim)
    assert kept == [each for each in order if each in kept]
    assert drawn not in order
    reloaded = Shim(SOLO + "&hand_size=7", storage=shim.storage)
    assert hand(reloaded) == hand(shim)
    shim.advance_until(lambda _: "deal" in shim.game.moves)
    assert hand(shim) == sorted(hand(shim), reverse=True)


def test_sorting_ends_an_arrangement():
    shim = Shim(SOLO).play(0)
    usual = hand(shim)
    shim.ask("arrange", pieces=usual[::-1])
    for _ in range(4):
        shim.ask("sort")
    assert hand(shim) == usual
