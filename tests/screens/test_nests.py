"""Seating players in the set-up form."""

import pytest

from ..nodes import by_id, tagged, text_of, walk
from ..shim import Shim


class Form(Shim):
    def __init__(self, card, *names):
        super().__init__()
        self.card = card
        self.show("setup", card=card)
        for seat, name in enumerate(names):
            if seat >= len(self.names):
                self.press("Add a player")
            self.do(tagged(self.dialog, "input")[seat]["action"], value=name)

    @property
    def names(self):
        return [field["value"] for field in tagged(self.dialog, "input")]

    @property
    def focus(self):
        [focused] = [each for each in walk(self.dialog) if "data-focus" in each]
        return focused["aria-label"]

    def begin(self):
        self.press("Start")
        return self.setup["seats"]


def test_the_first_page_has_the_players_the_rules_name_and_no_dropdown():
    form = Form("chickenfoot-0")
    assert tagged(form.dialog, "select") == []
    assert text_of([by_id(form.dialog, "to-rules")]).split() == ["Rules:", "Classic"]


def test_one_tap_adds_a_person_to_a_childs_game():
    form = Form("chacha-0")
    form.press("Add a player")
    assert form.focus == "Choose another chicken for Yellow"
    assert [seat["player"] for seat in form.begin()] == ["human", "matched", "human"]


def test_two_taps_put_a_person_in_the_bots_place():
    form = Form("chacha-0")
    form.press("Who plays Blue: Playmate")
    form.press("Person", nth=-1)
    assert form.focus == "Who plays Blue: Person"
    assert [seat["player"] for seat in form.begin()] == ["human", "human"]


def test_a_tap_on_a_chicken_chooses_a_chicken_and_nothing_else():
    form = Form("chacha-0", "Mia")
    form.press("Choose another chicken for Red")
    form.press("Green")
    assert form.focus == "Choose another chicken for Green"
    assert form.begin()[0] == {"player": "human", "name": "Mia", "chicken": 3}


@pytest.mark.parametrize(
    ("colour", "names", "focus"),
    [
        ("Red", ["Bob", "Cy"], "Blue"),
        ("Blue", ["Ann", "Cy"], "Yellow"),
        ("Yellow", ["Ann", "Bob"], "Blue"),
    ],
)
def test_any_seat_can_be_removed_and_a_slip_loses_no_name(colour, names, focus):
    form = Form("chickenfoot-0", "Ann", "Bob", "Cy")
    form.press(f"Take {colour} away")
    assert (form.names, form.focus) == (names, f"Choose another chicken for {focus}")
    form.press("Add a player")
    assert sorted(form.names) == ["Ann", "Bob", "Cy"]


def test_the_starter_stays_the_same_child_when_an_earlier_seat_goes():
    form = Form("chacha-0", "Ann", "Bob", "Cy")
    form.press("Yellow is the youngest, and goes first")
    form.press("Take Red away")
    seats = form.begin()
    assert seats[form.setup["options"]["starter"]]["name"] == "Cy"


def test_an_eleventh_person_is_offered_a_larger_set():
    form = Form("chickenfoot-pad-0", *"ABCDEFGHIJ")
    form.press("For one more player, change to: Double-twelve")
    assert form.names == [*"ABCDEFGHIJ", ""]


def test_a_question_with_one_answer_is_not_asked():
    def questions(form):
        rules = form.show("house-rules", card=form.card)
        return [each["attributes"]["id"] for each in tagged(rules, "select")]

    assert "option-feathers_to_win" not in questions(Form("chacha-1"))
    assert "option-feathers_to_win" in questions(Form("chacha-1", "Ann", "Bob", "Cy"))
