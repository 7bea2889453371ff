"""The score pad, as the page drives it."""

import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chickenyard
from chickenyard.errors import IllegalMove, InvalidSave
from chickenyard.games.chickenfoot.rules.options import HouseRules
from chickenyard.games.chickenfoot.rules.pad.entries import MAX_ENTRIES
from chickenyard.games.chickenfoot.rules.pad.hands import could_score
from chickenyard.games.chickenfoot.rules.tiles import Tile, full_set
from chickenyard.storage import links, saves

from ...nodes import by_id, tagged, text_of
from ...playing import games
from ...shim import Shim

CARD = "chickenfoot-pad-0"


def settings(names=("Ann", "Bob", "Cy"), **rules):
    people = {"chosen": {"players": len(names)}, "seats": [{"name": name} for name in names]}
    return {f"setup:{CARD}": people, "setup:chickenfoot-0": {"chosen": rules}}


class Pad(Shim):
    def __init__(self, *names, **rules):
        super().__init__()
        self.start(CARD, **settings(*([names] if names else []), **rules))

    def edit(self, control, value=""):
        self.ask("edit", control=control, value=value)
        return self

    def act(self, action, **typed):
        for control, value in typed.items():
            self.edit(control, value)
        assert "toast" not in self.ask("act", action=action), self.toast
        return self

    def refusal_of(self, action):
        self.ask("act", action=action)
        return self.toast

    def enter(self, *scores, cell=None):
        for score in scores:
            if cell:
                self.edit("cell", cell)
            for digit in str(score):
                self.edit("digit", digit)
            self.act("enter")
        return self

    @property
    def sheet(self):
        return self.game.view(None)

    @property
    def totals(self):
        return [person.total for person in self.sheet.people]

    @property
    def text(self):
        return text_of(tagged(self.show("scores"), "textarea"))


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ({}, "Find the double nine. Then each player draws 14 tiles.", "double eight"),
        (
            {"opening": "draw", "hand_size": "seven-or-fewer", "domino_set": 12},
            "Each player draws 7 tiles. Whoever holds the double twelve opens.",
            "double eleven",
        ),
    ],
)
def test_it_says_what_each_round_needs_under_the_familys_rules(rules, first, second):
    pad = Pad(**rules)
    assert pad.prompt == first
    assert second in pad.enter(0, 5, 9).prompt


def test_under_highest_it_keeps_track_of_the_doubles_that_have_opened():
    pad = Pad(opening="highest").act("centre 1 7")
    assert "double seven opens" in pad.prompt
    wanted = pad.enter(0, 5, 9).sheet.doubles_wanted(2)
    assert [double.high for double in wanted] == [9, 8, 6, 5, 4, 3, 2, 1, 0]
    assert "cannot open round 2" in pad.refusal_of("centre 2 7")


def test_tiles_are_counted_with_the_blanks_penalties():
    pad = Pad(double_blank=50, blank=25)
    for tile in ("0-0", "9-4", "6-0", "9-4"):
        pad.edit("tile", tile)
    pad.act("count")
    assert pad.totals == [81, 0, 0]


def test_a_total_that_no_hand_could_have_is_questioned_until_it_is_kept_or_changed():
    pad = Pad(rounds=1).enter(0, 5, 999)
    assert "No hand could have 999" in text_of(tagged(pad.part("form"), "p"))
    assert pad.table["turn"] == "your-move"
    assert Pad(rounds=1).enter(0, 5, 999, 99).totals == [0, 5, 99]
    assert pad.act("confirm").table["turn"] == "over"
    assert pad.totals == [0, 5, 999]


def test_the_possible_totals_are_exactly_those_of_some_hand():
    options = {"players": 5, "domino_set": 6, "hand_size": 5, "blank": 25, "double_blank": 50}
    rules = HouseRules.of(chickenyard.new("chickenfoot", **options).options)
    points = [rules.points(tile) for tile in full_set(6)[:-1]]
    # Five were dealt, and the yard has two, of which one is kept.
    totals = {sum(hand) for size in range(7) for hand in combinations(points, size)}
    assert {total for total in range(400) if could_score(total, rules, Tile(6, 6))} == totals
    assert 1 not in totals


@given(game=games("chickenfoot"))
def test_no_score_of_a_real_round_is_questioned(game):
    view = game.view(None)
    if view.scores:
        assert all(could_score(points, view.rules, None) for points in view.scores[-1])
    assert not could_score(9999, view.rules, None)


def test_any_entry_can_be_corrected_even_the_one_that_ended_the_match():
    pad = Pad(play_to=100).enter(10, 20, 30, 0, 5, 90)
    assert (pad.table["turn"], pad.prompt) == ("over", "Ann wins with the lowest total!")
    assert "ending" not in pad.update  # no fanfare, and no step towards a child's bedtime
    assert pad.enter(40, cell="1 0").prompt == "Bob wins with the lowest total!"
    assert pad.enter(9, cell="2 2").table["turn"] == "your-move"
    assert (pad.totals, pad.sheet.round) == ([40, 25, 39], 3)


def test_somebody_joins_late_at_a_chosen_score_and_hands_get_smaller():
    pad = Pad().enter(10, 20, 30).act("add", **{"new-name": " Di "})
    assert pad.prompt == "At what score does Di join?"
    assert "draws 11 tiles" in pad.act("points 30").prompt
    assert pad.enter(1, 2, 3, 4).text.splitlines() == [
        "Round\tAnn\tBob\tCy\tDi",
        "Joined at\t\t\t\t30",
        "1\t10\t20\t30\t",
        "2\t1\t2\t3\t4",
        "Total\t11\t22\t33\t34",
    ]
    assert "Ann, Bob, Cy and Di" in text_of(tagged(pad.show("saved"), "li"))


def test_whoever_joins_while_a_round_is_being_written_down_plays_from_the_next():
    pad = Pad().enter(10).act("add").enter(7, 20, 30)
    assert (pad.totals, pad.sheet.round) == ([10, 20, 30, 7], 2)


def test_whoever_leaves_keeps_their_column_and_cannot_win():
    pad = Pad(rounds=2).enter(0, 20, 30).act("leave 0")
    assert "draws 21 tiles" in pad.prompt
    assert "two players must stay" in pad.refusal_of("leave 1")
    assert pad.enter(5, 5).prompt == "Bob wins with the lowest total!"
    assert pad.text.splitlines()[-2:] == ["2\tleft\t5\t5", "Total\t0\t25\t35"]
    assert "Bob wins" in pad.undo_note


def test_traditional_hands_follow_the_number_of_people():
    pad = Pad(*"ABCDEF", hand_size="seven-or-fewer", trains=4)
    sizes = [pad.act(entry).sheet.rules(1) for entry in ("add", "leave 6", "leave 5")]
    assert [(rules.hand_size, rules.trains) for rules in sizes] == [(6, 4), (7, 4), (7, 4)]


def test_thirteen_fit_and_no_more():
    pad = Pad(*"ABCDEFGHIJKLM", domino_set=15).enter(*range(13))
    assert pad.totals == list(range(13))
    assert "room for 13" in pad.refusal_of("add")


def test_a_match_can_be_stopped_early_and_taken_up_again():
    pad = Pad().enter(3, 2, 1).act("stop")
    assert (pad.entry["over"], pad.prompt) == (True, "Cy wins with the lowest total!")
    assert not pad.act("resume").entry["over"]


def test_playing_again_seats_the_people_as_they_are_now():
    pad = Pad().act("done", **{"name-1": "Bo", "new-name": "Di"})
    pad.enter(1, 2, 3, 4).act("leave 0")
    pad.ask("again", deal="new")
    assert [seat["name"] for seat in pad.setup["seats"]] == ["Bo", "Cy", "Di"]
    assert pad.setup["moves"] == []


def test_names_stay_text_in_a_spreadsheet():
    pad = Pad("=1+1", "@é", "3-4", '"a', "Zoë").act("add", **{"new-name": "a\t=b\n+c"})
    assert pad.text.splitlines()[0] == "Round\t'=1+1\t'@é\t'3-4\t'\"a\tZoë\ta =b +c"


def test_it_travels_as_a_link_and_updates_the_pad_that_it_came_from():
    here = Shim()
    here.start(CARD, **settings())
    there = Pad()
    there.open(text=here.link)
    there.enter(1, 2, 3).act("add", **{"new-name": "Zoë & Jo"})
    here.open(text=there.link)
    assert [record["save"] for record in here.games.values()] == [there.save]
    assert there.setup["version"] == saves.VERSION


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["score 1 7 5"], "no player 7"),
        (["score 3 0 5"], "no score in round 3"),
        (["score 1 0 -5"], "not an entry"),
        (["flip 3"], "not an entry"),
        ([7], "short piece of text"),
        (["join " + "a" * 41], "at most 40"),
        (["confirm"] * (MAX_ENTRIES + 1), "2,000 entries"),
    ],
)
def test_a_bad_pad_is_refused_with_its_cause(entries, cause):
    with pytest.raises(InvalidSave, match=cause):
        chickenyard.loads(json.dumps({**Pad().setup, "moves": entries}))


SMALL = st.integers(0, 4)
ENTRIES = st.one_of(
    st.builds("score {} {} {}".format, SMALL, SMALL, st.sampled_from([0, 40, 999])),
    st.builds("{} {}".format, st.sampled_from(["leave", "stay", "centre 1", "points"]), SMALL),
    st.sampled_from(["join", "stop", "resume", "confirm", "points 0", "points 40", "name 0 A"]),
)


@given(entries=st.lists(ENTRIES, min_size=30, max_size=60), rounds=st.integers(1, 3))
def test_any_entries_leave_a_pad_that_shows_and_travels(entries, rounds):
    pad = Pad(rounds=rounds, play_to=100, opening="highest")
    for entry in entries:
        pad.ask("act", action=entry)
    saved = saves.read(pad.save)
    assert links.read(links.write(saved)).game.view(None) == pad.sheet
    assert bool(pad.sheet.next_cell) != bool(saved.game.result)
    assert "refusal" not in pad.show("rules")


def test_a_pad_has_no_bots_and_refuses_a_bad_entry_unchanged():
    pad = Pad().game
    with pytest.raises(IllegalMove):
        pad.play("stop")
    assert pad.moves == ()
    table = Pad()
    assert table.edit("name-0", "Al").refusal_of("score 9 0 5")
    assert table.setup["moves"] == []
    with pytest.raises(chickenyard.errors.InvalidSetup, match="no game"):
        chickenyard.bot(pad.name, "easy")


def names_on(pad):
    return [text_of([name]) for name in tagged(by_id(pad.table, "pad-totals"), "bdi")]


def test_a_typed_name_outlasts_enter_another_tab_and_a_reload():
    pad = Pad().edit("tab", "people").edit("name-0", "Al")
    pad.do(tagged(pad.table, "input")[0]["on_enter"])
    pad.edit("name-1", "Bo").edit("new-name", "Di").edit("tab", "sheet").edit("tab", "people")
    assert names_on(pad) == ["Al", "Bo", "Cy"]
    pad.edit("name-2", "Cyd")
    reloaded = Shim(storage=pad.storage)
    reloaded.ask("play", card=CARD)
    assert [field["value"] for field in tagged(reloaded.table, "input")] == ["", "", "Cyd", "Di"]
    reloaded.press("Done")
    assert names_on(reloaded) == ["Al", "Bo", "Cyd", "Di"]


def test_digits_outlast_a_reload_and_an_empty_enter_scores_nobody():
    pad = Pad().act("enter").edit("digit", "4").edit("digit", "9").edit("erase").edit("digit", "2")
    reloaded = Shim(storage=pad.storage)
    reloaded.ask("play", card=CARD)
    reloaded.press("Enter")
    assert reloaded.setup["moves"] == ["score 1 0 42"]


def test_a_correction_to_999_on_a_finished_pad_shows_its_warning_on_every_tab():
    pad = Pad(rounds=1).enter(0, 5, 9).enter(999, cell="1 1")
    for tab in ("keypad", "tiles", "sheet", "people"):
        assert "No hand could have 999" in text_of(pad.part("question"))
        pad.edit("tab", tab)
    assert pad.press("Keep 999")["table"]["turn"] == "over"


def test_somebody_who_sat_out_plays_from_the_next_round_and_cannot_win_by_it():
    pad = Pad().enter(5, 6, 7).act("leave 2").enter(10, 10, 10, 10).act("back 2")
    assert (pad.sheet.round, pad.sheet.next_cell.person) == (4, 0)
    pad.enter(1, 2, 3)
    assert (pad.totals, pad.sheet.leaders) == ([26, 28, 10], (0,))
    pad.enter(4, cell="2 2").enter(4, cell="3 2")
    assert (pad.totals, pad.sheet.leaders) == ([26, 28, 18], (2,))


def test_a_stored_pad_on_which_somebody_stayed_keeps_the_scores_of_their_missed_rounds():
    scores = ["score 1 0 5", "score 1 1 6", "score 1 2 7", "leave 2", "score 2 0 1", "score 2 1 2"]
    old = {**Pad().setup, "version": 2, "moves": [*scores, "stay 2", "score 2 2 30"]}
    sheet = chickenyard.loads(json.dumps(old)).view(None)
    assert ([person.total for person in sheet.people], sheet.round) == ([6, 8, 37], 3)


def test_an_eleventh_person_is_offered_a_larger_set_and_the_names_are_kept():
    pad = Pad(*"ABCDEFGHI").act("join Jo").edit("tab", "people")
    pad.press("For more, change to: Double-twelve")
    pad.act("join Kim")
    assert pad.game.options["domino_set"] == 12
    assert pad.text.split()[1:12] == [*"ABCDEFGHI", "Jo", "Kim"]
    assert len(pad.games) == 1


def test_the_rules_can_be_changed_until_the_first_score():
    pad = Pad().edit("tab", "people")
    pad.press("House rules")
    pad.ask("choose-option", card=CARD, option="rounds", value="3")
    pad.press("Use on this pad")
    assert (pad.sheet.rounds, pad.text.split()[1:4]) == (3, ["Ann", "Bob", "Cy"])

    pad.edit("tab", "keys").enter(5).edit("tab", "people")
    assert "House rules" not in text_of([pad.table["screen"]])
    pad.ask("choose-option", card=CARD, option="rounds", value="5")
    pad.ask("change-rules", to="form")
    assert (pad.sheet.rounds, pad.totals) == (3, [5, 0, 0])
