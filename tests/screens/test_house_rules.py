"""The form's questions, a family's sets of rules, and Our rules."""

import re

import pytest
from hypothesis import given

from chickenyard.core.options import settle_form
from chickenyard.games import GAMES

from ..mangling import PASTED
from ..nodes import by_id, tagged, text_of, walk
from ..playing import games
from ..shim import FACTS, Shim

FOOT = "chickenfoot-0"


class Family(Shim):
    """A device whose set-up form is open."""

    def __init__(self, card=FOOT):
        super().__init__()
        self.card = card

    def describe(self, name="house-rules"):
        return self.show(name, card=self.card)

    def control(self, name):
        return by_id(self.describe(), name)

    def shows(self, name):
        control = self.control(name)
        [label] = [n for n in control["children"] if n["attributes"]["value"] == control["value"]]
        return text_of([label])

    def choose(self, name, label):
        options = self.control(name)["children"]
        [value] = [each["attributes"]["value"] for each in options if text_of([each]) == label]
        return self.type(name, value)

    def type(self, name, text):
        self.do(self.control(name)["action"], value=text)
        return self

    def tap(self, label):
        self.describe()
        self.press(label)
        return self

    def seat(self, players):
        self.ask("choose-option", card=self.card, option="players", value=str(players))
        return self

    def keep(self, name):
        return self.tap("Name and keep").type("set-name", name)

    @property
    def options(self):
        self.start(self.card)
        return dict(self.game.options)

    @property
    def sets(self):
        return [text_of([each]) for each in self.control("option-preset")["children"]][5:]

    @property
    def link(self):
        return text_of(tagged(self.describe("rules-link"), "textarea"))


def test_the_questions_come_in_groups_and_each_is_explained():
    form = Family().describe()
    headings = [text_of([each]) for each in tagged(form, "h3")]
    assert headings == ["Starting", "Drawing", "Scoring", "Ending"]
    for game in GAMES.values():
        assert all(str(option.explanation) for option in game.options if option.is_house_rule)


@pytest.mark.parametrize(("typed", "points"), [("13", 13), (" 100", 100), ("", 0)])
def test_any_number_of_points_can_be_typed(typed, points):
    assert Family().type("option-double_blank", typed).options["double_blank"] == points


@pytest.mark.parametrize("typed", ["101", "-1", "5x", "2.5"])
def test_a_wrong_number_is_named_and_nothing_starts(typed):
    family = Family().type("option-double_blank", typed)
    form = family.describe()
    assert "a whole number from 0 to 100" in text_of(tagged(form, "p"))
    assert not [node for node in walk(form) if node.get("op") == "new"]
    assert "table" not in family.ask("new", card=FOOT)  # a tap that was quicker than the form


def test_a_family_keeps_several_sets_and_changes_and_removes_them():
    family = Family().choose("option-preset", "Traditional").keep("Nana's")
    family.choose("option-laying", "Waits if just drawn").keep("Strict")
    assert family.sets == ["Nana's", "Strict"]
    assert family.choose("option-preset", "Nana's").options["laying"] == "must"
    family.type("option-blank", "5").tap("Keep as “Nana's”")
    assert sorted(family.sets) == ["Nana's", "Strict"]
    assert family.choose("option-preset", "Strict").options["blank"] == 0
    assert family.choose("option-preset", "Nana's").options["blank"] == 5
    assert family.tap("Stop keeping these rules").sets == ["Strict", "Our own rules"]


def test_keeping_the_same_rules_again_keeps_their_name():
    family = Family().choose("option-preset", "Quick").keep("Nana's")
    assert family.choose("option-preset", "Quick").tap("Name and keep").sets == ["Nana's"]


def test_a_set_follows_the_number_of_players_and_serves_the_pad():
    family = Family().choose("option-preset", "Traditional").keep("Ours")
    family.seat(8)
    assert (family.options["hand_size"], family.options["trains"], family.sets) == (5, 4, ["Ours"])
    family.card = "chickenfoot-pad-0"
    assert (family.options["players"], family.options["double_blank"]) == (2, 50)
    assert "for 2 players: Ours." in text_of(tagged(family.describe("rules-to-print"), "p"))


@pytest.mark.parametrize("mangle", PASTED.values(), ids=PASTED)
def test_a_set_travels_as_a_link_with_its_name(mangle):
    name = "Mum & <Dad>'s 100% é"
    sender = (
        Family().choose("option-preset", "Traditional").type("option-play_to", "250").keep(name)
    )
    receiver = Family()
    receiver.open(text=mangle(sender.link))
    assert name in receiver.notice
    receiver.press("Keep them")
    receiver.ask("keep-offered-rules")
    assert "is kept" in receiver.notice
    assert (receiver.sets, receiver.options) == ([name], sender.options)


def test_a_link_seats_as_many_as_its_rules_need():
    family = Family("chacha-1").seat(6)
    shim = Shim()
    shim.open(text=family.choose("option-feathers_to_win", "5").keep("Five").link)
    assert (shim.game.players, shim.game.options["feathers_to_win"]) == (5, 5)


@pytest.mark.parametrize("stored", [5, [], {"a": 5}, {"a": {"name": [], "rules": {"draw": []}}}])
def test_damaged_sets_do_no_harm(stored):
    family = Family()
    family.put_setting("rules:chickenfoot", stored)
    assert family.choose("option-preset", "Quick").options["rounds"] == 3
    assert "game=chickenfoot" in family.link


def rules_text(options):
    return [str(lesson["text"]) for lesson in GAMES["chickenfoot"].lessons(options)]


@given(game=games("chickenfoot", 0))
def test_our_rules_says_every_rule_in_force_in_whole_sentences(game):
    text = rules_text(game.options)
    assert all(re.fullmatch(r"([A-Z][^.{}]+\. ?)+", lesson) for lesson in text)
    options = GAMES["chickenfoot"].options
    for option in options:
        for value in list(option.choices_given(game.options).values)[:4]:
            if option.is_house_rule and value != game.options[option.name]:
                other = settle_form(options, {**game.options, option.name: value})
                assert rules_text(other) != text, option.name


def test_how_to_play_and_our_rules_have_one_source():
    shim = Shim("game=chickenfoot&draw=until-playable&laying=may-keep")
    lessons, rules = (
        [text_of([each]) for each in tagged(shim.show(topic), "p")]
        for topic in ("lessons", "rules")
    )
    assert rules[1:] == lessons[:-2]
    assert lessons[4].startswith(
        "If nothing fits, draw from the yard until a tile does. Then you may lay it, or keep it"
    )


def test_what_the_form_shows_is_what_is_kept():
    family = Family()
    assert family.shows("option-trains") == "By the number of players: 4"
    family.choose("option-trains", "4").keep("Four trains")
    assert (family.seat(6).options["trains"], family.shows("option-preset")) == (4, "Four trains")

    family.choose("option-preset", "Classic").choose("option-hand_size", "7").keep("Seven tiles")
    assert Shim(family.link.removeprefix(FACTS["address"])).game.options["hand_size"] == 7
    family.choose("option-hand_size", "By the number of players: 7")
    assert (family.shows("option-preset"), family.seat(2).options["hand_size"]) == ("Classic", 21)


def test_a_set_that_was_stored_without_a_number_goes_by_the_players_and_says_so():
    family = Family().seat(6)
    stored = {"set-1": {"name": "Old", "rules": {"players": None, "double_blank": 50}}}
    family.put_setting("rules:chickenfoot", stored)
    assert family.choose("option-preset", "Old").options["trains"] == 6
    assert family.shows("option-trains") == "By the number of players: 6"


def test_a_penalty_of_0_is_only_a_placeholder_and_the_field_cuts_no_number_short():
    field = Family().control("option-double_blank")
    assert (field["value"], field["attributes"]["placeholder"]) == ("", "0")
    assert field["attributes"]["maxlength"] > len("0100")


def test_rules_are_not_said_to_be_kept_where_nothing_can_be_stored():
    receiver = Shim(is_unsaved=True)
    receiver.open(text=Family().choose("option-preset", "Quick").keep("Nana").link)
    receiver.press("Keep them")
    assert "is kept" not in receiver.notice
    assert "not keeping" in text_of(receiver.part("unsaved"))
