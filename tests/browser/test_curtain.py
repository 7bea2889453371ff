"""The curtain is never lifted by a slip of the last player's finger."""

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, centre, moves, settle

from .touching import Hand, are_apart, mouse_drag

SIZES = [
    *((320, 568), (360, 640), (640, 360), (568, 320)),  # phones
    *((700, 620), (600, 560)),  # frames in a blog post
    *((820, 1180), (1180, 820), (900, 600), (1280, 800)),  # tablets and laptops
]
# Every offer lies in one of these, wherever the camera is, and so does the hand.
PLAYING_AREAS = "#stage, #hand, #strip, #say button, #tools button"


def shared(players):
    seats = ",".join(["human"] * players)
    return f"game=chickenfoot&seats={seats}&seed=1&rounds=2&domino_set={9 if players < 9 else 15}"


def curtain(page):
    return page.locator("#curtain button")


def at_every_size(page, selector):
    """Measure all that is visible of a selector, in each window."""
    boxes = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        visible = page.locator(selector).filter(visible=True)
        boxes[width, height] = [each.bounding_box() for each in visible.all()]
    return boxes


def assert_apart(buttons, areas):
    for size in SIZES:
        [button] = buttons[size]
        assert min(button["width"], button["height"]) >= 44, size
        assert areas[size]
        assert [area for area in areas[size] if not are_apart(button, area)] == [], size


@pytest.mark.parametrize("players", [2, 3, 6, 13])
def test_the_button_is_clear_of_the_last_players_offers_and_of_the_next_hand(open_table, players):
    page = open_table(shared(players))
    curtain(page).click()
    expect(page.locator("#hand")).to_be_visible()
    before = at_every_size(page, PLAYING_AREAS)
    autoplay(page, until="#curtain button")
    buttons = at_every_size(page, "#curtain button")
    assert_apart(buttons, before)
    curtain(page).click()
    expect(page.locator("#hand")).to_be_visible()
    assert_apart(buttons, at_every_size(page, PLAYING_AREAS))

    autoplay(page, until="[data-sheet]")
    next_round = at_every_size(page, "[data-offer]")
    autoplay(page, moves=moves(page) + 1)
    assert_apart(at_every_size(page, "#curtain button"), next_round)


def test_a_swipe_or_a_near_miss_does_not_lift_it_and_a_tap_that_wobbles_does(open_table):
    page = open_table(shared(3), size="tablet", has_touch=True)
    hand, (x, y) = Hand(page), centre(curtain(page))
    for slides in ([(200, 0)], [(30, 0)], [(0, 40)], [(80, 0), (-80, 0)]):
        hand.down((x, y))
        for slide in slides:
            hand.slide(*slide)
        hand.up()
        settle(page)
        expect(curtain(page)).to_be_visible()
    hand.tap((x, page.locator("#stage").bounding_box()["y"] + 2))
    mouse_drag(page, (x, y), (x + 100, y))
    settle(page)
    expect(page.locator("#hand [data-piece]")).to_have_count(0)

    hand.tap((x, y), slide=(6, 6))
    expect(page.locator("#hand [data-offer]").first).to_be_visible()
