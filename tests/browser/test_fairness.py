"""No slip shows another person's hand or plays for them. All at normal speed."""

from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, centre, moves, settle
from chickenyard_dev.browser.storage import stored_game

from .touching import (
    GAPS,
    PHONE,
    QUICK,
    REST,
    SHARED,
    TABLET,
    are_apart,
    link_to,
    piece,
    played,
    twice,
    with_a_choice_of_ends,
)


def hand(page):
    return page.locator("#hand .piece")


def lift(page):
    page.locator("#curtain button").tap()
    settle(page)
    page.wait_for_timeout(REST)


def test_second_taps_on_the_curtain_and_on_the_hand_do_nothing(touch_table):
    page = touch_table(SHARED + "&trains=8", TABLET)
    for gap in GAPS:
        before, button = moves(page), page.locator("#curtain button")
        curtain = button.bounding_box()
        twice(page, centre(button), gap)
        assert (moves(page), hand(page).count() > 0) == (before, True)
        assert are_apart(curtain, page.locator("#hand").bounding_box())
        while not page.locator("#curtain button").count():
            before = moves(page)
            twice(page, centre(page.locator("[data-offer]").first), gap)
            settle(page)
            # A forced pass plays itself.
            assert stored_game(page).moves[before + 1 :] in ((), ("pass",))
            assert moves(page) > before
        assert hand(page).count() == 0


def test_a_second_tap_leaves_a_chosen_tile_chosen_and_a_later_one_puts_it_back(touch_table):
    page = touch_table("game=chickenfoot&seats=human,medium&seed=4", TABLET)
    _, tile = with_a_choice_of_ends(page)
    for gap in GAPS:
        twice(page, centre(tile), gap)
        assert tile.get_attribute("aria-pressed") == "true"
        tile.tap()
        page.wait_for_timeout(REST)
        assert tile.get_attribute("aria-pressed") is None


def test_a_held_enter_and_a_slow_double_click_act_once(touch_table):
    page = touch_table(SHARED, TABLET)
    page.locator("#curtain button").focus()
    for laid, is_shown in ((0, True), (1, False)):
        for _ in range(20):
            page.keyboard.down("Enter")
            page.wait_for_timeout(90)
        page.keyboard.up("Enter")
        assert (moves(page), hand(page).count() > 0) == (laid, is_shown)
        page.wait_for_timeout(REST)
    page.keyboard.press("Enter")
    page.wait_for_timeout(500)
    page.keyboard.press("Enter")
    assert (settle(page), moves(page), hand(page).count() > 0) == ("your-move", 1, True)


def test_the_curtain_drops_again_and_undo_stays_with_its_owner(touch_table):
    page = touch_table(SHARED, TABLET)
    undo = page.get_by_role("button", name="Undo")
    lift(page)
    piece(page, "hand-9-8").tap()
    expect(undo).to_be_enabled()
    lift(page)
    expect(undo).to_be_disabled()
    page.get_by_role("button", name="Hide my hand").tap()
    expect(hand(page)).to_have_count(0)
    page.reload()
    assert (settle(page), moves(page)) == ("your-move", 1)
    expect(undo).to_be_disabled()


def test_two_taps_on_undo_take_back_one_turn_and_a_reload_adds_none(touch_table):
    page = touch_table(QUICK, PHONE)
    undo = page.get_by_role("button", name="Undo")
    autoplay(page, moves=2)
    for gap in (100, 330, 1000):
        before = moves(page)
        autoplay(page, moves=before + 1)
        twice(page, centre(undo), gap)
        assert moves(page) == before
    page.reload()
    settle(page)
    expect(undo).to_be_disabled()


def test_a_replays_buttons_stay_quick_and_still(touch_table):
    page = touch_table(link_to(played(999, rounds=2)), {"width": 320, "height": 568})
    page.get_by_role("button", name="Replay", exact=True).tap()
    on = page.get_by_role("button", name="Move on")
    box, spot = on.bounding_box(), centre(on)
    page.wait_for_timeout(REST)
    for _ in range(8):
        page.touchscreen.tap(*spot)
    expect(page.locator("#replay-number")).to_contain_text("Move 8 of")
    slider = page.get_by_label("Moves played")
    last = int(slider.get_attribute("max"))
    for move in (*range(9, last, 7), last):
        slider.fill(str(move))
        expect(page.locator("#replay-number")).to_have_text(f"Move {move} of {last}")
        assert on.bounding_box() == box
        assert page.locator("#stage").bounding_box()["height"] > 200
