import json
import re

import pytest

from ..nodes import by_id, tagged, text_of
from ..shim import Shim, new_storage

HOT_SEAT = "game=chickenfoot&seats=human,medium,human&seed=3&rounds=2"
SOLO = "game=chickenfoot&seats=human,medium&seed=3&rounds=2"


def is_over(table):
    return table["turn"] == "over"


def can_undo(table):
    return "action" in by_id(table, "undo")


def is_curtained(table):
    return "data-curtain" in table["screen"]["attributes"]


def can_lay(table):
    return any("piece" in offer for offer in table["stage"]["offers"])


def test_no_reply_holds_a_tile_that_its_viewer_has_not_seen():
    shim, curtains = Shim(HOT_SEAT), 0
    while not is_over(shim.table):
        table, truth = json.loads(json.dumps(shim.table)), shim.game.face_up_view()
        hidden = set(truth.shown_yard)
        for seat, hand in enumerate(truth.shown_hands):
            if not truth.round_is_over and seat != shim.state["table"]["lifted"]:
                hidden |= set(hand)
        for node in tagged(table, "tbody"):
            node.clear()  # the scoresheet names each earlier round's double
        text = json.dumps({**table, "position": None})
        assert not set(re.findall(r"\d+-\d+", text)) & set(map(str, hidden))
        assert not [tile for tile in hidden if f'"{tile.spoken}' in text]
        curtains += is_curtained(table)
        shim.advance()
    assert curtains > 10


def test_the_curtain_must_be_lifted_and_comes_back_when_a_game_is_opened():
    shim = Shim(HOT_SEAT)
    shim.advance_until(lambda table: is_curtained(table))
    shim.ask("act", action=shim.game.legal_moves()[0])
    assert shim.toast == "Lift the curtain first."
    assert "hint" not in shim.ask("hint")
    assert shim.advance()["stage"]["hand"]
    dropped = shim.ask("act", action="drop the curtain")["table"]
    assert (is_curtained(dropped), dropped["stage"]["hand"]) == (True, [])
    shim.advance()
    assert is_curtained(shim.open(text=shim.save)["table"])


@pytest.mark.parametrize("address", [SOLO, "game=chacha&seats=human,human,hard&seed=1"])
def test_there_is_no_curtain_where_none_is_needed(address):
    shim = Shim(address)
    assert is_over(shim.advance_until(lambda table: is_curtained(table) or is_over(table)))


@pytest.mark.parametrize("game", ["chacha", "chickenfoot&rounds=2"])
def test_bots_alone_never_wait_for_a_person(game):
    shim = Shim(f"game={game}&seats=medium,easy&seed=1")
    assert is_over(shim.advance_until(lambda table: table["turn"] != "busy"))


def test_a_second_tap_is_dropped():
    shim = Shim("game=chacha&seats=human,human&seed=1")
    position = shim.table["position"]
    shim.ask("act", action="flip 0")
    shim.ask("act", action="flip 0", position=position)
    assert shim.toast == "The table has moved on."
    assert shim.game.moves == ("flip 0",)


def test_a_dead_foot_is_announced_and_played_out_with_no_tap():
    shim = Shim("game=chickenfoot&seats=human,human&seed=3")
    shim.advance_until(lambda table: "left for this foot" in shim.prompt)
    assert re.fullmatch(r"No \w+ are left for this foot\.", shim.prompt)
    assert (shim.table["turn"], shim.table["pause"]) == ("busy", "look")
    shim.advance()  # The whole yard goes in one step.
    assert shim.actions == ["deal"]
    assert shim.prompt.startswith("Blocked. No ")


def test_undo_takes_back_a_tile_and_the_bots_replies():
    shim = Shim(SOLO)
    before = shim.advance_until(can_lay)
    assert not shim.can_undo
    shim.advance()
    assert shim.advance_until(can_lay)["moves"] == before["moves"] + 2
    after = shim.ask("undo")["table"]
    assert (after["moves"], after["stage"]["hand"]) == (before["moves"], before["stage"]["hand"])
    shim.open(text=shim.save)
    assert shim.undo_note == "Undo was used 1 time."


def test_undo_never_crosses_a_persons_draw_a_deal_or_a_flip():
    for move in ("draw", "deal"):
        shim = Shim(SOLO)
        shim.advance_until(lambda _table, shim=shim, move=move: shim.actions == [move])
        assert not can_undo(shim.advance())
        shim.ask("undo")
        assert shim.toast == "There is nothing to take back."
    assert not can_undo(Shim("game=chacha").advance())


def test_undo_among_people_goes_back_only_to_the_last_who_moved_and_behind_the_curtain():
    shim = Shim("game=chickenfoot&seats=human,human&seed=3")
    shim.advance_until(lambda table: table["moves"] == 2)
    table = shim.ask("undo")["table"]
    assert (table["moves"], is_curtained(table)) == (1, True)
    assert not can_undo(table)


def reopened(shim):
    """As a reload would."""
    return Shim(storage=shim.storage).ask("resume", id=shim.entry["id"])["table"]


def test_undo_works_once_and_a_reload_neither_loses_nor_revives_it():
    shim = Shim(SOLO)
    shim.advance_until(lambda table: table["moves"] > 5 and table["turn"] == "your-move")
    assert can_undo(reopened(shim))
    assert not can_undo(shim.ask("undo"))
    assert not can_undo(reopened(shim))


def test_whoever_lifts_the_curtain_cannot_undo_the_tile_before():
    shim = Shim("game=chickenfoot&seats=human,human,human&seed=1")
    assert can_undo(shim.advance_until(lambda table: table["moves"] == 1))
    assert not can_undo(shim.advance())
    assert not can_undo(shim.ask("act", action="drop the curtain"))
    assert not can_undo(reopened(shim))


@pytest.mark.parametrize("seed", range(6))
def test_undo_never_works_once_hands_are_shown_whatever_is_claimed(seed):
    shim = Shim(f"game=chickenfoot&preset=little-ones&seed={seed}")
    while not is_over(shim.table):
        table = shim.advance()
        if shim.has_flag("sheet"):
            assert not can_undo(table)
            for claim in (*range(table["moves"] + 1), -1, "0"):
                storage = {**new_storage(), "games": {"a": {**shim.entry, "undoable": claim}}}
                assert not can_undo(Shim(storage=storage).ask("resume", id="a"))


def test_the_log_tells_only_of_the_moves_that_have_been_shown():
    shim = Shim(SOLO)
    shim.advance_until(lambda table: table["moves"] == 1)
    shim.ask("think")
    assert len(tagged(shim.show("log"), "li")) == 2
    shim.advance()
    lines = [text_of([line]) for line in tagged(shim.show("log"), "li")]
    assert [line.split(" ", 1)[1] for line in lines] == [
        *(f"laid {move}." for move in shim.game.moves[1::-1]),
        "found the double nine.",
    ]


def test_a_double_and_a_last_tile_are_called_out():
    shim, heard = Shim("game=chickenfoot&seats=easy,easy,easy,easy&seed=2&rounds=3"), set()
    while not is_over(shim.advance()):
        view, callout = shim.game.view(None), text_of(shim.part("callout"))
        event = view.history[-1]
        is_news = bool(event.lay) and not view.round_is_over
        assert ("Chicken foot!" in callout) == (is_news and event.lay.tile.is_double)
        assert ("one tile left" in callout) == (is_news and view.hand_sizes[event.seat] == 1)
        heard |= set(callout.split())
    assert {"foot!", "left!"} <= heard


def test_opening_a_game_does_not_show_its_last_flip_again():
    shim = Shim("game=chacha&seats=human,human&seed=1")
    assert shim.advance()["stage"]["cues"]
    scene = shim.open(text=shim.save)["table"]["stage"]
    assert (scene["cues"], scene["announcement"], scene["request"]) == ([], "", shim.prompt)


def test_only_a_finished_game_is_replayed_and_then_face_up():
    shim = Shim(SOLO)
    shim.ask("replay", value="0")
    assert shim.toast == "Only a finished game can be replayed."
    shim.advance_until(is_over)
    end = shim.save
    shim.ask("replay", value="0")
    hands = shim.part("sheet")[2]["children"]
    assert [len(hand["children"][1:]) for hand in hands] == [21, 21, 12]
    assert shim.save == end
    shim.ask("again", deal="same")
    assert (shim.table["moves"], shim.game.seed) == (0, 3)


def test_a_refused_file_leaves_the_game_in_hand():
    shim = Shim(SOLO)
    assert "refusal" in shim.open(text="{")
    assert shim.advance()["moves"] == 1


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("game=chess", "no game 'chess'"),
        ("game=chacha&seed=abc", "seed must be"),
        ("game=chacha&seats=human,wizard", "seats must each be human, matched"),
        ("game=chacha&seats=human", "seats lists too few or too many"),
        ("game=chacha&seats=human,easy&players=3", "seats lists 2, but players is 3"),
        ("game=chacha&pictures=5", "pictures must be from 6 to 12"),
        ("game=chickenfoot&trians=6", "gives 'trians'. Did you mean trains?"),
        ("game=chickenfoot&keep_last=maybe", "keep_last must be true or false"),
        ("game=chacha&speed=warp", "speed must be slow, normal, fast or instant, not 'warp'"),
        ("embed=yes", "embed must be 0 or 1"),
        ("gme=chacha", "Did you mean game?"),
        ("game=chacha&seed=1&seed=2", "gives 'seed' twice"),
    ],
)
def test_a_bad_parameter_is_named(address, message):
    assert message in Shim().open(address=address)["refusal"]


def test_an_address_gives_options_and_may_carry_other_sites_tags():
    setup = Shim("?game=chickenfoot&players=3&keep_last=False&fbclid=x&utm_source=y").setup
    assert [seat["player"] for seat in setup["seats"]] == ["human", "medium", "medium"]
    assert setup["options"]["keep_last"] is False


def test_the_lessons_follow_the_house_rules():
    def text(address):
        return text_of(Shim(address).show("lessons")["children"])

    family = text("game=chickenfoot&preset=family")
    assert "six trains" in family
    assert "double blank counts 50" in family
    assert "stay there" not in family
    assert "The Playmate adapts" in text("game=chacha")
