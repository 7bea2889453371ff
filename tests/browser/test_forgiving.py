"""Gestures, drops and hints do what was meant. All at normal speed."""

import re

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    centre,
    moves,
    seat,
    set_up,
    settle,
    to_house_rules,
    wait_for_the_camera,
)
from chickenyard_dev.browser.storage import stored_game

from .touching import (
    PHONE,
    QUICK,
    SMALL_PHONE,
    Hand,
    are_apart,
    finger_drag,
    link_to,
    piece,
    played,
    touch,
)


def width(page):
    return piece(page, "table-9-9").bounding_box()["width"]


def test_a_pinch_zooms_between_the_fingers(touch_table):
    page = touch_table(link_to(played(8)), PHONE)
    tile, before = page.locator("#view .latest"), width(page)
    x, y = centre(tile)
    touch(page, *([(x - 15 - n, y), (x + 15 + n, y)] for n in range(0, 31, 3)))
    assert width(page) == pytest.approx(3 * before, rel=0.15)
    assert centre(tile) == pytest.approx((x, y), abs=10)


def test_a_call_out_stands_still_under_a_finger(touch_table):
    page = touch_table(f"{QUICK}&speed=fast", PHONE)
    assert autoplay(page, until="#callout p") == "your-move"
    hand, callout = Hand(page), page.locator("#callout p")
    expect(callout).to_have_css("animation-play-state", "running")
    hand.down(centre(page.locator("[data-offer]").first))
    expect(callout).to_have_css("animation-play-state", "paused")
    hand.up()
    expect(page.locator("[data-pressed]")).to_have_count(0)


def test_the_pointing_hand_stands_still_under_a_finger(touch_table):
    page = touch_table("game=chacha&preset=little-ones&seed=7", PHONE)
    hand, guide = Hand(page), page.locator(".guide .face").first
    expect(guide).to_have_css("animation-play-state", "running")
    hand.down(centre(page.locator("[data-offer]").first))
    expect(guide).to_have_css("animation-play-state", "paused")
    hand.up()


def test_a_wheel_zooms_in_proportion_and_keys_pan_and_zoom(touch_table):
    page = touch_table(QUICK, PHONE)
    before, spot = width(page), centre(piece(page, "table-9-9"))
    page.mouse.move(*spot)
    for _ in range(12):
        page.mouse.wheel(0, -1)
    page.wait_for_timeout(100)
    assert 1.01 < width(page) / before < 1.05
    page.locator("[data-offer]").first.focus()
    page.keyboard.press("+")
    assert width(page) / before == pytest.approx(1.28, abs=0.02)
    page.keyboard.press("Shift+ArrowRight")
    assert centre(piece(page, "table-9-9")) == pytest.approx((spot[0] - 60, spot[1]), abs=2)
    page.keyboard.press("0")
    wait_for_the_camera(page)
    assert width(page) == pytest.approx(before)


def test_a_drop_counts_only_on_what_can_be_seen(touch_table):
    page = touch_table(QUICK, PHONE)
    tile, hand = page.locator("#hand [data-playable]").first, page.locator("#hand").bounding_box()
    start, stage = centre(tile), page.locator("#stage").bounding_box()
    finger_drag(page, start, (70, hand["y"] - 6))
    # With the table pushed just out of sight, a drop at the edge is close to the end.
    page.mouse.move(*centre(page.locator("#view .end")))
    for _ in range(2):
        page.mouse.wheel(0, -200)
    wait_for_the_camera(page)
    x, y = centre(page.locator("#view .end"))
    edge = stage["y"]
    finger_drag(page, (x, y), (x, edge - 30))
    assert edge - 50 < centre(page.locator("#view .end"))[1] < edge
    finger_drag(page, start, (x, edge + 20))
    assert (settle(page), moves(page)) == ("your-move", 0)


def test_any_slot_and_the_double_itself_take_the_tile(touch_table):
    page = touch_table(QUICK + "&seats=human,human", PHONE)
    for laid, target in enumerate(("slot-3", "table-9-9"), 1):
        page.wait_for_timeout(1200)
        page.locator("#curtain button").tap()
        settle(page)
        wait_for_the_camera(page)
        finger_drag(
            page, centre(page.locator("#hand [data-offer]").first), centre(piece(page, target))
        )
        expect(page.locator("html")).to_have_attribute("data-moves", str(laid))
        settle(page)


def test_a_swipe_scrolls_a_long_hand_and_lays_nothing(touch_table):
    page = touch_table(QUICK + "&hand_size=26", SMALL_PHONE)
    hand, before = page.locator("#hand[data-scrolls]"), moves(page)
    x, y = centre(page.locator("#hand [data-playable]").first)
    finger_drag(page, (x, y), (x, y - 150))
    page.wait_for_timeout(300)
    assert hand.evaluate("(e) => e.scrollTop") > 0
    assert (settle(page), moves(page)) == ("your-move", before)


def test_a_hint_is_followed_by_a_tap_on_its_tile_and_escape_returns_to_it(touch_table):
    game = next(each for each in map(played, range(6, 30)) if len(each.legal_moves()) > 8)
    page = touch_table(link_to(game), PHONE)
    hint, tile = page.get_by_role("button", name="Hint"), page.locator("#hand [data-selected]")
    hint.tap()
    expect(tile).to_be_focused()
    name = tile.get_attribute("data-piece")
    end = page.locator("#view .end[data-hinted]")
    move = f"{name[5:]} on {end.get_attribute('data-piece')[4:]}"
    assert are_apart(page.locator("#toast p").bounding_box(), page.locator("#lens").bounding_box())
    page.keyboard.press("ArrowUp")
    expect(tile).not_to_be_focused()
    page.keyboard.press("Escape")
    expect(piece(page, name)).to_be_focused()
    hint.tap()
    tile.tap()
    expect(page.locator("html")).not_to_have_attribute("data-moves", str(len(game.moves)))
    settle(page)
    assert stored_game(page).moves[len(game.moves)] == move


def test_set_up_says_when_people_do_not_fit_and_keeps_their_names(menu):
    set_up(menu)
    seat(menu, 6)
    menu.get_by_label("Orange's name").fill("Sixth")
    to_house_rules(menu)
    menu.get_by_label("Play by").select_option("little-ones")
    expect(menu.locator("dialog [role=alert]")).to_contain_text(re.compile("only 5 players"))
    expect(menu.locator("dialog [role=alert]")).to_be_in_viewport()
    menu.get_by_role("button", name="Players").click()
    expect(menu.locator(".nest")).to_have_count(5)
    to_house_rules(menu)
    menu.get_by_label("Play by").select_option("classic")
    menu.get_by_role("button", name="Players").click()
    expect(menu.get_by_label("Orange's name")).to_have_value("Sixth")
