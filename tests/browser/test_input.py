"""Touch, mouse and keyboard on the Chicken Foot table."""

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, centre, from_more, moves, settle
from chickenyard_dev.browser.storage import stored_game

from .touching import finger_drag, mouse_drag, touch, with_a_choice_of_ends

FOOT = "game=chickenfoot&seats=human,medium&seed=4"


@pytest.mark.parametrize("drag", [mouse_drag, finger_drag])
def test_a_tile_is_dragged_to_the_end_of_ones_choice(open_table, drag):
    page = open_table(FOOT, has_touch=True)
    name, tile = with_a_choice_of_ends(page)
    move = [move for move in stored_game(page).legal_moves() if move.startswith(name)][-1]
    before = moves(page)
    drag(page, centre(tile), centre(page.locator(f'[data-piece="end-{move.split()[-1]}"]')))
    expect(page.locator("html")).not_to_have_attribute("data-moves", str(before))
    settle(page)
    assert stored_game(page).moves[before] == move


@pytest.mark.parametrize("address", [FOOT, "game=chacha&seats=human,human"])
def test_a_piece_answers_a_finger_as_it_lands_and_lets_go_if_no_tap_follows(open_table, address):
    page = open_table(address, has_touch=True)
    autoplay(page, until=".piece[data-offer]")
    piece, before = page.locator(".piece[data-offer]").first, moves(page)
    look = "(e) => [getComputedStyle(e).background, getComputedStyle(e.firstChild).scale]"
    at_rest, (x, y) = piece.evaluate(look), centre(piece)
    session = page.context.new_cdp_session(page)
    for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchCancel", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert (piece.evaluate(look) != at_rest) == bool(fingers)
    assert moves(page) == before


@pytest.mark.parametrize("address", [FOOT, "game=chacha&seats=human,human"])
def test_a_piece_that_is_pressed_at_its_very_edge_stays_under_the_pointer(open_table, address):
    page = open_table(address)
    autoplay(page, until=".piece[data-offer]")
    box = page.locator(".piece[data-offer]").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 2
    under = f"document.elementFromPoint({x}, {y}).closest('[data-pressed]') !== null"
    page.mouse.move(x, y)
    page.mouse.down()
    assert page.evaluate(under)


def test_an_end_out_of_view_leaves_its_offer_to_the_strip(open_table):
    page = open_table(FOOT, size="phone")
    _, tile = with_a_choice_of_ends(page)
    before = moves(page)
    tile.click()
    expect(page.locator("#view [data-offer]").first).to_be_visible()
    assert page.locator("#hand [data-offer]").count() == 0
    page.mouse.move(*centre(page.locator("#view .centre")))
    for _ in range(4):
        page.mouse.wheel(0, -200)
    expect(page.locator("#view [data-offer]")).to_have_count(0)
    assert moves(page) == before
    page.locator("#strip [data-offer]").first.click()
    settle(page)
    assert moves(page) > before


def test_pan_pinch_and_wheel_take_over_make_no_move_and_are_undone_by_fit(open_table):
    page = open_table(FOOT, has_touch=True)
    _, tile = with_a_choice_of_ends(page)
    before = moves(page)
    tile.click()
    middle, fit = page.locator("#view .centre"), page.get_by_role("button", name="Fit the table")
    fitted = middle.bounding_box()
    x, y = centre(page.locator("#view [data-offer]").first)
    gestures = [
        lambda: mouse_drag(page, (x, y), (x + 40, y + 10)),
        lambda: touch(page, *([(x - n, y), (x + 20 + n, y)] for n in range(0, 60, 10))),
        lambda: (page.mouse.move(x, y), page.mouse.wheel(0, -200)),
    ]
    for gesture in gestures:
        gesture()
        expect(fit).to_be_visible()
        page.wait_for_timeout(100)
        assert middle.bounding_box() != fitted
        assert moves(page) == before
        fit.click()
        page.wait_for_timeout(100)
        assert middle.bounding_box() == pytest.approx(fitted)


def test_a_tile_that_does_not_fit_says_why(open_table):
    page = open_table(FOOT)
    page.locator("#hand [data-refused]").first.click()
    expect(page.locator("#toast")).to_contain_text("The double nine needs three more trains first")


def test_sorting_numerals_and_mute_are_remembered(open_table):
    page = open_table(FOOT)

    def order():
        return page.locator("#hand .piece").evaluate_all("all => all.map(each => each.ariaLabel)")

    first = order()
    page.get_by_role("button", name="Sort the hand").click()
    expect(page.locator("#hand .piece").first).not_to_have_attribute("aria-label", first[0])
    second = order()
    page.get_by_role("button", name="Mute").click()
    from_more(page, "Settings")
    page.get_by_label("Dominoes show").select_option("Numerals")
    expect(page.locator("html")).to_have_attribute("data-numerals", "")
    page.reload()
    settle(page)
    assert order() == second
    expect(page.locator("#hand .numeral").first).to_be_visible()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    "address",
    [
        "game=chacha&pictures=6&seed=2",
        "game=chickenfoot&seats=human,human&domino_set=6&rounds=2&seed=1",
    ],
)
def test_a_whole_game_by_keyboard_never_loses_the_focus(open_table, address):
    page = open_table(address)
    while not page.locator("[data-offer]:focus").count():
        page.keyboard.press("Tab")
    turn = 0
    while settle(page) == "your-move":
        page.keyboard.press(["ArrowRight", "ArrowDown", "ArrowRight", "ArrowLeft"][turn % 4])
        assert page.locator("[data-offer]:focus-visible").count() == 1
        page.keyboard.press("Enter" if turn % 2 else "Space")
        turn += 1
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_each_move_is_announced_once(open_table):
    page = open_table(FOOT)
    page.evaluate("""() => {
      window.said = [];
      const note = ({ addedNodes }) => addedNodes.forEach((node) => said.push(node.textContent));
      new MutationObserver((changes) => changes.forEach(note))
        .observe(document.querySelector("[aria-live]"), { childList: true });
    }""")
    before = moves(page)
    autoplay(page, moves=15)
    said, played = page.evaluate("said"), stored_game(page).moves[before:]
    said = [text for text in said if not text.startswith("Red, ")]  # those ask for a move
    assert len(said) == len(played)
    assert all(move in text for move, text in zip(played, said, strict=True) if " on " in move)
