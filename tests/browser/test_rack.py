"""Arranging one's own hand, and choosing a tile while the others play."""

from playwright.sync_api import expect

from chickenyard_dev.browser.driving import centre, moves, settle

from .touching import finger_drag

TABLE = "game=chickenfoot&seats=human,medium&seed=3&hand_size=12"
WIDE_CHOICE = "game=chickenfoot&seats=human,medium&seed=1"


def order(page):
    return page.locator("#hand .piece").evaluate_all("(all) => all.map((e) => e.dataset.piece)")


def place(page, index):
    return expect(page.locator("#hand .piece").nth(index))


def test_any_tile_is_dragged_to_another_place_and_stays_there(touch_table):
    page = touch_table(TABLE, "phone")
    before, played, tiles = order(page), moves(page), page.locator("#hand .piece")
    finger_drag(page, centre(tiles.nth(0)), centre(tiles.nth(3)))
    place(page, 3).to_have_attribute("data-piece", before[0])
    page.reload()
    settle(page)
    assert order(page) == [*before[1:4], before[0], *before[4:]]
    assert moves(page) == played


def test_the_keyboard_reaches_and_carries_every_tile(open_table):
    page = open_table(TABLE)
    before = order(page)
    page.locator("[data-offer]").first.focus()
    for _ in before:
        page.keyboard.press(",")
    for index in (1, 2):
        page.keyboard.press(">")
        place(page, index).to_have_attribute("data-piece", before[0])
        place(page, index).to_be_focused()


def test_a_tile_that_is_tapped_while_the_bot_plays_is_chosen_and_not_played(touch_table):
    page = touch_table(f"{WIDE_CHOICE}&speed=slow", "phone")
    first, second = (
        page.locator(f"[data-piece={each.get_attribute('data-piece')}]")
        for each in page.locator("#hand [data-offer]").all()[:2]
    )
    first.tap()
    first.wait_for(state="detached")
    second.tap()
    expect(second).to_have_attribute("data-wished", "")
    settle(page)
    expect(second).to_have_attribute("data-selected", "")
