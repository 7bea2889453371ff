"""The other side of each guard: a quick tap that is meant counts. All at normal speed."""

import pytest
from playwright.sync_api import expect

import chickenyard
from chickenyard_dev.browser.driving import centre, moves, settle, wait_for
from chickenyard_dev.browser.storage import stored_game

from .touching import (
    GAPS,
    PHONE,
    REST,
    TABLET,
    link_to,
    piece,
    tap_in_time,
    with_a_choice_of_ends,
)

LITTLE = "game=chacha&preset=little-ones&seed=7&seats=human,human"
MEANT_GAPS = (100, 450, 1000, 2000)  # These are milliseconds between two taps that are both meant.


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_moves(page, count):
    expect(page.locator("html")).to_have_attribute("data-moves", str(count))


def when_ready(page, locator):
    """Find a control's place as soon as the table takes a move."""
    return lambda: settle(page) and centre(locator)


def test_a_child_who_taps_one_tile_after_another_never_holds_up_a_turn(touch_table):
    page = touch_table(LITTLE, PHONE)
    spots = [centre(piece(page, f"tile-{number}")) for number in range(6)]
    turns = 0
    for tap in range(20):
        turns += page.get_attribute("html", "data-state") == "your-move"
        tap_in_time(page, (0, spots[tap % 6]))
        page.wait_for_timeout(600)
    settle(page)
    assert moves(page) >= turns >= 3


def test_a_child_who_pats_her_chicken_does_not_block_her_fathers_turn(touch_table):
    page = touch_table(LITTLE, PHONE)
    chicken = centre(piece(page, "chicken-0"))
    for flips, gap in enumerate(MEANT_GAPS, 1):
        settle(page)
        tile = centre(piece(page, f"tile-{flips}"))
        tap_in_time(page, (0, chicken), (300, chicken), (gap, tile))
        expect_moves(page, flips)


def test_a_tile_that_is_drummed_on_looks_deaf_and_its_neighbour_answers(touch_table):
    page = touch_table(LITTLE, PHONE)
    drummed = piece(page, "tile-0")
    spot = centre(drummed)
    tap_in_time(page, *[(500, spot)] * 9)
    assert (page.get_attribute("html", "data-state"), moves(page)) == ("your-move", 1)
    assert page.locator("[data-deaf]").evaluate_all("all => all.map(e => e.dataset.piece)") == [
        "tile-0"
    ]
    tap_in_time(page, (0, spot), (100, centre(piece(page, "tile-1"))))
    expect_moves(page, 2)


def before_a_draw_and_a_pass():
    for seed in range(100):
        game = chickenyard.new("chickenfoot", players=2, seed=seed, hand_size=5, laying="may-keep")
        while not game.result:
            if game.to_move == 0 and game.legal_moves() == ["draw"]:
                drawn = game.copy()
                drawn.play("draw")
                if drawn.to_move == 0 and drawn.legal_moves()[1:] == ["pass"]:
                    return game
            game.play(game.legal_moves()[0])
    raise AssertionError("No deal has a draw that is followed by a pass by choice.")


@pytest.mark.parametrize("gap", MEANT_GAPS)
def test_pass_counts_soon_after_draw_and_a_second_tap_on_draw_does_not_pass(touch_table, gap):
    game = before_a_draw_and_a_pass()
    page = touch_table(link_to(game), PHONE)
    draw = centre(button(page, "Draw"))
    tap_in_time(page, (0, draw), (min(gap, 1000), draw))
    expect_moves(page, len(game.moves) + 1)
    tap_in_time(page, (0, draw), (gap, when_ready(page, button(page, "Pass"))))
    expect(button(page, "Pass")).to_have_count(0)
    settle(page)
    assert stored_game(page).moves[len(game.moves) :][:2] == ("draw", "pass")


def test_an_end_counts_soon_after_its_tile_by_key_and_by_finger(touch_table):
    page = touch_table("game=chickenfoot&seats=human,medium&seed=4&speed=fast", TABLET)
    end = page.locator("[data-offer]").first
    for gap, is_by_key in ((100, True), (450, True), (100, False), (1000, False)):
        name, tile = with_a_choice_of_ends(page)
        before = moves(page)
        if is_by_key:
            tile.focus()
            page.keyboard.press("Enter")
            page.wait_for_timeout(gap)
            page.keyboard.press("Enter")
        else:
            tap_in_time(page, (0, centre(tile)), (gap, when_ready(page, end)))
        expect(piece(page, f"hand-{name}")).to_have_count(0)
        settle(page)
        assert stored_game(page).moves[before].startswith(name)


def test_a_correction_on_the_pad_keeps_its_first_digit(touch_table):
    page = touch_table("game=chickenfoot-pad&seats=human,human", PHONE)
    button(page, "Done").tap()
    page.locator("#keys").wait_for()
    page.keyboard.type("11\n")
    for gap, points in zip(MEANT_GAPS, ("25", "31", "12", "23"), strict=True):
        button(page, "Sheet").tap()
        page.locator("#pad-sheet").wait_for()
        cell = centre(page.locator("#pad-sheet button").first)
        keys = [when_ready(page, button(page, key)) for key in (*points, "Enter")]
        tap_in_time(page, (0, cell), *((gap, key) for key in keys))
        expect(page.locator("#pad-totals b").first).to_have_text(points)


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_double_tap_on_the_empty_nest_seats_one_person_and_a_meant_tap_removes_them(
    new_page, host, size
):
    page = new_page(size, has_touch=True)
    page.goto(host.url)
    wait_for(page, "menu")
    button(page, "Set up: Little ones").tap()
    page.locator("#empty-nest").wait_for()
    page.wait_for_timeout(REST)
    for gap in GAPS:
        nest = centre(page.locator("#empty-nest"))
        tap_in_time(page, (0, nest), (gap, nest))
        expect(page.locator(".nest .player")).to_have_text(["Person", "Playmate", "Person"])
        expect(page.locator(".picker")).to_have_count(0)
        tap_in_time(page, (0, centre(button(page, "Take Yellow away"))))
        expect(page.locator(".nest")).to_have_count(2)
        page.wait_for_timeout(REST)
