"""The form's questions, a family's sets of rules, and Our rules."""

import re

import pytest
from hypothesis import given

from chickenyard.core.options import settle_form
from chickenyard.games import GAMES

from ..mangling import PASTED
from ..playing import FACTS, Shim, games, tagged, text_of, walk
from ..storage.device import Device
from .test_screens import shown

FOOT = "chickenfoot-0"


class Family:
    """A device's settings, changed through the form as the shim would."""

    def __init__(self, card=FOOT):
        self.card, self.settings = card, {}

    def describe(self, name="setup"):
        topic = {"name": name, "card": self.card}
        return Shim().ask("describe", topic=topic, facts=FACTS, settings=self.settings)

    def control(self, name):
        return next(n for n in walk(self.describe()) if n.get("attributes", {}).get("id") == name)

    def choose(self, name, label):
        control = self.control(name)
        labels = [text_of([option]) for option in control["children"]]
        return self.change(control["action"]["outcomes"][labels.index(label)])

    def type(self, name, text):
        action = self.control(name)["action"]
        return self.change([(action["path"], text), *action["also"]])

    def press(self, label, within=None):
        buttons = tagged(within or self.describe(), "button")
        [button] = [n for n in buttons if label in (text_of([n]), n["attributes"].get("title"))]
        return self.change(button["action"]["outcomes"][0])

    def change(self, changes):
        for (_, *path, last), value in changes:
            holder = self.settings
            for key in path:
                holder[key] = holder.get(key) or {}
                holder = holder[key]
            holder[last] = value
        return self

    def keep(self, name):
        return self.press("Name and keep").type("set-name", name)

    @property
    def options(self):
        shim = Shim()
        shim.open(card=self.card, settings=self.settings)
        return dict(shim.game.options)

    @property
    def sets(self):
        return [text_of([each]) for each in self.control("option-preset")["children"]][5:]

    @property
    def link(self):
        return text_of(tagged(self.describe("rules-link"), "textarea"))


def test_the_questions_come_in_groups_and_each_is_explained():
    form = Family().describe()
    headings = [text_of([each]) for each in tagged(form, "h3")]
    assert headings == ["House rules", "Starting", "Drawing", "Scoring", "Ending"]
    for game in GAMES.values():
        assert all(str(option.explanation) for option in game.options if option.is_house_rule)


@pytest.mark.parametrize(("typed", "points"), [("13", 13), (" 100", 100), ("", 0)])
def test_any_number_of_points_can_be_typed(typed, points):
    assert Family().type("option-double_blank", typed).options["double_blank"] == points


@pytest.mark.parametrize("typed", ["101", "-1", "5x", "2.5"])
def test_a_wrong_number_is_named_and_nothing_starts(typed):
    form = Family().type("option-double_blank", typed).describe()
    assert "a whole number from 0 to 100" in text_of(tagged(form, "p"))
    assert not [node for node in walk(form) if node.get("do") == "open"]


def test_a_family_keeps_several_sets_and_changes_and_removes_them():
    family = Family().choose("option-preset", "Traditional").keep("Nana's")
    family.choose("option-laying", "Waits if just drawn").keep("Strict")
    assert family.sets == ["Nana's", "Strict"]
    assert family.choose("option-preset", "Nana's").options["laying"] == "must"
    family.type("option-blank", "5").press("Keep as “Nana's”")
    assert sorted(family.sets) == ["Nana's", "Strict"]
    assert family.choose("option-preset", "Strict").options["blank"] == 0
    assert family.choose("option-preset", "Nana's").options["blank"] == 5
    assert family.press("Stop keeping these rules").sets == ["Strict", "Our own"]


def test_keeping_the_same_rules_again_keeps_their_name():
    family = Family().choose("option-preset", "Quick").keep("Nana's")
    assert family.choose("option-preset", "Quick").press("Name and keep").sets == ["Nana's"]


def test_a_set_follows_the_number_of_players_and_serves_the_pad():
    family = Family().choose("option-preset", "Traditional").keep("Ours")
    family.change([(("settings", f"setup:{FOOT}", "chosen", "players"), 8)])
    assert (family.options["hand_size"], family.options["trains"], family.sets) == (5, 4, ["Ours"])
    family.card = "chickenfoot-pad-0"
    assert (family.options["players"], family.options["double_blank"]) == (2, 50)
    assert "for 2 players: Ours." in text_of(tagged(family.describe("setup-rules"), "p"))


@pytest.mark.parametrize("mangle", PASTED.values(), ids=PASTED)
def test_a_set_travels_as_a_link_with_its_name(mangle):
    name = "Mum & <Dad>'s 100% é"
    sender = (
        Family().choose("option-preset", "Traditional").type("option-play_to", "250").keep(name)
    )
    device, receiver = Device(), Family()
    device.open(text=mangle(sender.link))
    notice = device.shim.panels["keeping"]
    assert name in text_of([shown(notice[0], {})])
    receiver.press("Keep them", notice).press("Keep them", notice)
    assert (receiver.sets, receiver.options) == ([name], sender.options)


def test_a_link_seats_as_many_as_its_rules_need():
    family = Family("chacha-1").change([(("settings", "setup:chacha-1", "chosen", "players"), 6)])
    shim = Shim()
    shim.open(text=family.choose("option-feathers_to_win", "5").keep("Five").link)
    assert (shim.game.players, shim.game.options["feathers_to_win"]) == (5, 5)


@pytest.mark.parametrize("stored", [5, [], {"a": 5}, {"a": {"name": [], "rules": {"draw": []}}}])
def test_damaged_sets_do_no_harm(stored):
    family = Family()
    family.settings["rules:chickenfoot"] = stored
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
        [text_of([each]) for each in tagged(shim.describe(topic), "p")]
        for topic in ("lessons", "rules")
    )
    assert rules[1:] == lessons[:-2]
    assert lessons[3].startswith(
        "If nothing fits, draw from the yard until a tile does. Then you may lay it, or keep it"
    )
