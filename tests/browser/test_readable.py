"""The domino table can be read, and looks like a table. All at normal speed."""

import json
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chickenyard
from chickenyard_dev.browser.driving import (
    autoplay,
    from_more,
    moves,
    settle,
    state,
    to_house_rules,
    to_saved,
    wait_for_the_camera,
)
from chickenyard_dev.browser.storage import stored_game

from .touching import (
    PHONE,
    QUICK,
    SMALL_PHONE,
    are_apart,
    finger_drag,
    link_to,
    piece,
    played,
    touch,
)

SAMPLE = Path(__file__).parent.parent / "samples" / "false-hint.json"
PANELS = ("#bar", "#seats", "#stage", "#say", "#tools", "#tray")
SCALE = "(view) => Math.hypot(...['a', 'b'].map((n) => new DOMMatrix(view.style.transform)[n]))"


def tile_length(page):
    return 100 * page.locator("#view").evaluate(SCALE)


def is_inside(inner, outer):
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[size] - inner[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_large_table_is_closed_in_on_and_one_tap_shows_it_all(touch_table):
    page = touch_table(link_to(played(60, domino_set=15, players=4)), PHONE)
    stage = page.locator("#stage").bounding_box()
    assert tile_length(page) >= 44
    assert is_inside(page.locator("#view .latest").bounding_box(), stage)
    page.get_by_role("button", name="Fit the table").tap()
    wait_for_the_camera(page)
    assert tile_length(page) < 44
    assert all(
        is_inside(tile.bounding_box(), stage) for tile in page.locator("#view .domino").all()
    )
    page.get_by_role("button", name="Follow the play").tap()
    assert tile_length(page) >= 44


def test_a_table_appears_in_place_and_a_zoomed_view_keeps_the_play_in_sight(touch_table):
    page = touch_table(link_to(played(14)), PHONE)
    page.reload()
    settle(page)
    assert page.locator("#view").evaluate("(view) => view.getAnimations().length") == 0
    touch(page, *([(180 - n, 300), (220 + n, 300)] for n in range(0, 21, 4)))
    finger_drag(page, (40, 150), (350, 400))
    zoomed = tile_length(page)
    autoplay(page, moves=moves(page) + 1)
    wait_for_the_camera(page)
    assert tile_length(page) == pytest.approx(zoomed)
    latest = page.locator("#view .latest").bounding_box()
    assert is_inside(latest, page.locator("#stage").bounding_box())


def test_the_table_cannot_be_panned_out_of_sight(touch_table):
    page = touch_table(link_to(played(20)), PHONE)
    stage = page.locator("#stage").bounding_box()
    for _ in range(5):
        finger_drag(page, (40, 150), (350, 380))
    tiles = page.locator("[data-piece^=table-]").all()
    assert any(is_inside(tile.bounding_box(), stage) for tile in tiles)


def test_markers_take_a_finger_but_bury_no_tile(touch_table):
    page = touch_table(link_to(chickenyard.loads(SAMPLE.read_bytes())), PHONE)
    piece(page, "hand-8-1").tap()
    targets = page.locator("#view .end[data-target]").all()
    assert len(targets) > 4
    for target in targets:
        assert target.bounding_box()["width"] >= 44
        assert target.locator(".disc").bounding_box()["width"] < 0.6 * tile_length(page)


def test_a_whole_default_hand_is_in_view(touch_table):
    page = touch_table(QUICK, SMALL_PHONE)
    for size in (SMALL_PHONE, {"width": 380, "height": 600}):
        page.set_viewport_size(size)
        wait_for_the_camera(page)
        tiles = page.locator("#hand .piece").all()
        hand = page.locator("#hand").bounding_box()
        assert len(tiles) == 21
        assert is_inside(hand, {"x": 0, "y": 0, **size}), size
        assert all(is_inside(tile.bounding_box(), hand) for tile in tiles), size


def test_totals_come_first_and_can_be_read_with_thirteen_long_names(touch_table):
    game = played(999, domino_set=15, players=13, rounds=1)
    seats = [
        {"player": "easy", "name": f"{n} Great-great-grandmother Wilhelmina"} for n in range(13)
    ]
    page = touch_table(QUICK, PHONE)
    to_saved(page)
    save = json.dumps({**json.loads(chickenyard.dumps(game)), "seats": seats})
    page.get_by_label("Or paste a link").fill(save)
    page.get_by_role("button", name="Open the link").tap()
    totals = page.locator("#sheet > :first-child b")
    expect(totals).to_have_text([str(total) for total in game.view(None).totals])
    sheet = page.locator("#sheet").bounding_box()
    assert all(is_inside(total.bounding_box(), sheet) for total in totals.all())


@pytest.mark.parametrize("address", [QUICK + "&players=4", "game=chacha&players=4&starter=0"])
def test_the_largest_text_and_forced_colours_leave_a_useful_table(touch_table, address):
    page = touch_table(address, {"width": 360, "height": 640}, forced_colors="active")
    autoplay(page, moves=moves(page) + 1)  # The offer of a lesson goes with the first move.
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    wait_for_the_camera(page)
    boxes = [box for name in PANELS if (box := page.locator(name).bounding_box())]
    assert all(are_apart(one, other) for one, other in combinations(boxes, 2))
    bar = [each.bounding_box() for each in page.locator("#bar button, #facts li").all()]
    assert all(are_apart(one, other) for one, other in combinations(bar, 2))
    assert page.locator("#stage").bounding_box()["height"] > 240
    assert page.locator("#stage").evaluate("(e) => getComputedStyle(e).forcedColorAdjust") == "none"
    assert page.locator("meta[name=darkreader-lock]").count() == 1


def test_the_menu_and_the_form_stay_usable_with_the_largest_text(touch_table):
    page = touch_table(QUICK, {"width": 360, "height": 640})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    autoplay(page, moves=moves(page) + 1)
    page.get_by_role("button", name="Menu").tap()
    new_game = page.get_by_role("button", name="New game: Chicken Foot")
    assert are_apart(page.get_by_text("Continue").bounding_box(), new_game.bounding_box())
    new_game.tap()
    to_house_rules(page)
    for control in page.locator("dialog .field select").all():
        assert control.bounding_box()["width"] > 170
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport(ratio=1)


def test_the_search_for_the_double_is_shown_and_a_tap_skips_it(new_page, host):
    page = new_page(PHONE, has_touch=True)
    page.goto(f"{host.url}?{QUICK}&speed=slow")
    page.locator(".carried").first.wait_for(state="attached")
    assert state(page) == "busy"
    page.touchscreen.tap(200, 200)
    assert (state(page), moves(page)) == ("your-move", 0)
    expect(piece(page, "table-9-9")).to_have_css("opacity", "1")


def test_the_yard_the_racks_the_marks_and_the_log_follow_the_game(touch_table):
    game = played(20, players=3, hand_size=8)
    page = touch_table(link_to(game), PHONE)
    autoplay(page, moves=moves(page) + 1)
    view = stored_game(page).view(0)
    assert view.yard_size < 30
    expect(page.locator("#pile use")).to_have_count(view.yard_size)
    assert [rack.locator("use").count() for rack in page.locator(".rack").all()] == list(
        view.hand_sizes
    )
    for seat in (1, 2):
        latest = [event.lay.tile for event in view.history if event.lay and event.seat == seat][-1]
        expect(page.locator(f"#view .coat-{seat}")).to_have_attribute(
            "data-piece", f"table-{latest}"
        )
    from_more(page, "Moves of this round")
    expect(page.locator("#log li", has_text="laid")).to_have_count(len(view.board.laid))
