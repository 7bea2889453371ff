"""A family's own rules, on the screen and at a real table."""

import re

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    centre,
    from_card,
    set_up,
    settle,
    to_house_rules,
)
from chickenyard_dev.browser.storage import stored_game, stored_games

from .touching import PHONE, Hand


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def printed_pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_traditional_is_set_up_named_played_printed_and_sent(menu, new_page):
    page = menu
    set_up(page)
    to_house_rules(page)
    page.get_by_label("Play by").select_option("Traditional")
    expect(page.get_by_label("Points for the double blank")).to_have_value("50")
    page.get_by_label("Points for any other blank").fill("5")
    expect(page.get_by_label("Play by")).to_have_value("own")
    button(page, "Name and keep").click()
    page.get_by_label("Name of these rules").press_sequentially("Nana's")
    button(page, "Share").click()
    link = page.locator("#link-text").input_value()
    button(page, "Close").click()
    button(page, "Start").click()
    settle(page)
    autoplay(page, until="[data-sheet]")
    game = stored_game(page)
    assert len(game.view(None).scores) == 1
    assert [game.options[name] for name in ("opening", "hand_size", "blank")] == ["draw", 7, 5]

    button(page, "How to play").click()
    button(page, "Our rules").click()
    expect(page.locator("#our-rules")).to_contain_text("for 2 players: Nana's")
    page.evaluate("() => { window.print = () => (window.wasPrinted = true) }")
    button(page, "Print").click()
    assert (page.evaluate("wasPrinted"), printed_pages(page, "A4")) == (True, 1)

    other = new_page()
    other.goto(link)
    button(other, "Keep them").click()
    button(other, "Menu").click()
    set_up(other)
    to_house_rules(other)
    expect(other.get_by_label("Name of these rules")).to_have_value("Nana's")


def test_the_longest_rules_print_whole_on_one_page(open_table):
    page = open_table(
        "game=chickenfoot&domino_set=15&opening=highest&rounds=31&laying=free&blank=25"
        "&draw=until-playable&double_blank=100&out_on_double=100&play_to=2000"
    )
    button(page, "How to play").click()
    button(page, "Our rules").click()
    page.locator("#our-rules").wait_for()
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [1, 1]
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 710, "height": 950})  # Letter, within its margins
    expect(page.get_by_text("The lowest total wins.").last).to_be_in_viewport(ratio=1)


class Pad:
    """By touch, at normal speed."""

    def __init__(self, page):
        self.page, self.hand = page, Hand(page)

    def tap(self, name):
        self.hand.tap(centre(button(self.page, name)))

    def enter(self, *scores):
        for score in scores:
            for digit in str(score):
                self.tap(digit)
            settle(self.page)
            self.tap("Enter")

    def expect_totals(self, *totals):
        expect(self.page.locator("#pad-totals b")).to_have_text(list(map(str, totals)))
        settle(self.page)


@pytest.fixture
def pad(new_page, host):
    page = new_page(PHONE, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto(host.url)
    from_card(page, "Score pad")
    page.get_by_label("Red's name").fill("Nana")
    page.get_by_label("Blue's name").fill("=Joe")
    button(page, "Done").tap()
    expect(page.locator("#whose")).to_contain_text("Nana")
    settle(page)
    return Pad(page)


def test_ten_rounds_on_a_phone_with_a_correction_a_late_player_and_a_reload(pad):
    page = pad.page
    for played in (1, 2, 3):
        pad.enter(11)
        pad.expect_totals(11 * played, 20 * played - 20)
        pad.enter(20)
        pad.expect_totals(11 * played, 20 * played)
    expect(page.locator("#prompt")).to_contain_text("double six")

    pad.tap("Sheet")
    pad.tap("Nana, round 2: 11")
    pad.enter(0)
    pad.expect_totals(22, 60)

    page.wait_for_timeout(1200)
    pad.tap("Players")
    page.get_by_label("Another player").fill("Mia")
    pad.tap("Add")
    pad.expect_totals(22, 60, 0)
    page.wait_for_timeout(1200)
    pad.tap("Highest: 60")
    pad.expect_totals(22, 60, 60)

    page.reload()
    pad.expect_totals(22, 60, 60)
    expect(page.locator("#prompt")).to_contain_text("draws 14 tiles")
    button(page, "Menu").tap()
    from_card(page, "Score pad Continue")
    pad.expect_totals(22, 60, 60)

    totals = [22, 60, 60]
    for _ in range(7):
        for seat, score in enumerate((9, 0, 5)):
            pad.enter(score)
            totals[seat] += score
            expect(page.locator("#points", has_text=str(score))).to_have_count(0)
            pad.expect_totals(*totals)
    expect(page.locator("#prompt")).to_have_text("=Joe wins with the lowest total!")
    expect(page.locator("#pad-totals .leader")).to_contain_text("=Joe")

    button(page, "Print or copy").tap()
    button(page, "Copy").tap()
    expect(page.get_by_text("Copied.")).to_be_visible()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (lines[0], lines[-1], len(lines)) == ("Round\tNana\t'=Joe\tMia", "Total\t85\t60\t95", 13)
    assert printed_pages(page, "A4") == 1


def test_a_second_tap_on_enter_scores_nobody_and_tiles_are_counted_as_they_are_tapped(pad):
    page = pad.page
    pad.tap("7")
    for pause in (60, 400, 400):
        pad.tap("Enter")
        page.wait_for_timeout(pause)
    pad.expect_totals(7, 0)
    expect(page.locator("#whose")).to_contain_text("=Joe")

    pad.tap("Tiles")
    for tile in ("nine-four", "eight-six", "double nine", "eight-six"):
        pad.tap(tile)
    expect(page.locator("#points")).to_have_text("31")
    for _ in range(2):  # the second finds "None left" in its place
        pad.hand.tap((PHONE["width"] / 2, PHONE["height"] - 25))
        page.wait_for_timeout(450)
    pad.expect_totals(7, 31)
    assert stored_game(page).moves[-1] == "score 1 1 31"


def test_a_keyboard_types_scores(pad):
    for key in ("4", "9", "Backspace", "2", "Enter"):
        pad.page.keyboard.press(key)
    pad.expect_totals(42, 0)


def test_a_pad_in_a_forgotten_tab_catches_up_before_it_scores(pad):
    forgotten = pad.page.context.new_page()
    forgotten.add_init_script("BroadcastChannel = class { postMessage() {} }")  # It hears nothing.
    forgotten.goto(pad.page.url)
    from_card(forgotten, "Score pad Continue")
    expect(forgotten.locator("#whose")).to_contain_text("Nana")
    forgotten.get_by_text("Ready to play offline").wait_for(state="attached")
    pad.enter(11)
    pad.expect_totals(11, 0)
    pad.enter(20)
    pad.expect_totals(11, 20)

    forgotten.keyboard.press("5")
    Pad(forgotten).expect_totals(11, 20)
    assert len(stored_games(forgotten)) == 1


@pytest.mark.parametrize("way_out", ["Enter", "Sheet", "reload"])
def test_a_name_that_was_typed_on_the_pad_is_never_lost(pad, way_out):
    page = pad.page
    page.wait_for_timeout(1200)
    pad.tap("Players")
    name = page.locator("#form input").first
    name.fill("")
    name.press_sequentially("Oma")
    page.wait_for_timeout(1200)
    if way_out == "reload":
        page.reload()
        expect(name).to_have_value("Oma")
    if way_out == "Enter":
        name.press("Enter")
    else:
        pad.tap("Sheet")
    expect(page.locator("#pad-totals")).to_contain_text("Oma")


def test_typing_100_into_an_empty_penalty_gives_100(menu):
    set_up(menu)
    to_house_rules(menu)
    field = menu.get_by_label("Points for the double blank")
    field.click()
    field.press_sequentially("100", delay=30)
    button(menu, "Start").click()
    settle(menu)
    assert stored_game(menu).options["double_blank"] == 100


def test_on_a_touch_screen_the_name_is_typed_into_its_own_field(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.goto(host.url)
    set_up(page)
    to_house_rules(page)
    penalty = page.get_by_label("Points for the double blank")
    penalty.fill("5o")
    expect(page.get_by_text("To start, correct")).to_be_in_viewport()
    penalty.fill("50")
    expect(page.get_by_text("To start, correct")).to_have_count(0)
    page.wait_for_timeout(1200)
    button(page, "Name and keep").tap()
    name = page.get_by_label("Name of these rules")
    expect(name).to_be_focused()
    page.keyboard.type("Lake house")
    expect(page.get_by_label("Play by").locator("option:checked")).to_have_text("Lake house")
    expect(penalty).to_have_value("50")
