"""The gate, the child lock and bedtime."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from chickenyard.screens.parents import PASSWORD
from chickenyard_dev.browser.driving import autoplay, centre, from_more, moves, settle, wait_for
from chickenyard_dev.browser.storage import stored_game, stored_games

from .touching import PHONE, QUICK, Hand, piece

WATCH = """() => {
  window.escapes = [];
  new MutationObserver(() => {
    const away = "dialog:not(#coop), [data-state=menu], [data-state=error], [data-replay]";
    if (document.querySelector(away)) escapes.push(document.documentElement.dataset.state);
  }).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
}"""


def pass_the_gate(page):
    page.get_by_role("button", name="For parents").last.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_label("type this number")).to_be_focused()
    page.keyboard.type(PASSWORD)
    expect(page.get_by_label("Child lock")).to_be_focused()


@pytest.fixture
def locked(new_page, host):
    def go(speed, limit="No limit"):
        page = new_page(PHONE, has_touch=True)
        page.goto(f"{host.url}?speed={speed}")
        pass_the_gate(page)
        expect(page.get_by_label("Child lock")).to_have_value("false")
        page.get_by_label("Child lock").select_option("On")
        page.get_by_label("Games a day").select_option(label=limit)
        page.keyboard.press("Escape")
        page.get_by_text("Ready to play offline").wait_for()
        expect(page.locator("#menu .padlock")).to_be_visible()
        page.wait_for_timeout(300)  # for the limit, which shows nowhere
        page.reload()
        wait_for(page, "menu")
        return page

    return go


def test_the_locked_menu_has_only_its_cards_the_coop_and_a_padlock_that_must_be_held(locked):
    page = locked("normal")
    expect(page.get_by_role("button")).to_have_count(4)
    hand, padlock = Hand(page), centre(page.locator("#menu .padlock"))
    for held in (0, 0, 900):
        hand.tap(padlock, held=held)
    expect(page.get_by_text("hold for two seconds")).to_be_visible()
    for finger, offset in enumerate((-8, 8)):
        hand.down((padlock[0] + offset, padlock[1]), finger)
    hand.up(0)
    hand.up(1)
    page.wait_for_timeout(2200)
    expect(page.locator("dialog")).to_have_count(0)
    hand.tap(padlock, held=2400)
    page.get_by_label("type this number").fill("471")
    expect(page.get_by_label("Child lock")).to_have_count(0)
    page.get_by_label("type this number").fill(PASSWORD)
    page.get_by_label("Child lock").select_option("Off")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Settings")).to_be_visible()


@pytest.mark.parametrize(("speed", "short", "full"), [("instant", 300, 2000), ("normal", 60, 150)])
def test_random_touches_never_leave_a_locked_game(locked, soak, speed, short, full):
    """With no pauses the touches get through whole games, and so meet every state of the table."""
    page = locked(speed)
    page.locator('[data-card="chacha-0"]').tap()
    settle(page)
    page.evaluate(WATCH)
    first, address = stored_games(page)[0]["id"], page.url
    hand, rng = Hand(page), Random(1)
    touches = soak(short, full)
    for _ in range(touches):
        spot = (rng.uniform(1, PHONE["width"] - 1), rng.uniform(1, PHONE["height"] - 1))
        is_sliding = rng.random() < 0.1
        hand.tap(spot, slide=(rng.uniform(-60, 60), rng.uniform(-60, 60)) if is_sliding else None)
    settle(page)
    assert (page.evaluate("escapes"), page.url) == ([], address)
    games = stored_games(page)
    assert first in [game["id"] for game in games]
    assert sum(game["moves"] for game in games) > (touches / 20 if speed == "instant" else 0)


def test_at_the_limit_the_chickens_go_to_bed_until_a_parent_wakes_them(locked):
    page = locked("instant", limit="2")
    bed = page.get_by_role("button", name="gone to bed")
    page.locator('[data-card="chacha-0"]').tap()
    autoplay(page)
    page.get_by_role("button", name="Play again").tap()
    wait_for(page, "your-move")
    autoplay(page)
    expect(bed).to_be_visible()
    expect(page.get_by_role("status").filter(has_text="gone to bed")).to_be_visible()
    expect(page.get_by_role("button", name="Play again")).to_have_count(0)
    for visit in (page.reload, lambda: page.goto(f"{page.url}&game=chacha")):
        visit()
        wait_for(page, "menu")
        expect(bed).to_be_visible()
        expect(page.locator("[data-card]")).to_have_count(0)
    pass_the_gate(page)
    page.get_by_role("button", name="One more today").tap()
    expect(page.get_by_text("1 game is left today.")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator('[data-card="chacha-0"]').tap()
    assert (settle(page), moves(page)) == ("your-move", 0)


@pytest.mark.own_profile
def test_tomorrow_the_chickens_are_awake(locked):
    page = locked("instant", limit="1")
    page.locator('[data-card="chacha-0"]').tap()
    autoplay(page)
    page.get_by_role("button", name="gone to bed").wait_for()
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    page.goto(f"{page.url}&lang=en")
    page.locator('[data-card="chacha-0"]').tap()
    assert (settle(page), moves(page)) == ("your-move", 0)


def test_keys_play_nothing_under_the_night_screen(locked):
    page = locked("instant", limit="1")
    page.locator('[data-card="chacha-0"]').tap()
    autoplay(page)
    page.get_by_role("button", name="gone to bed").wait_for()
    last = moves(page)
    for _ in range(3):
        page.keyboard.press("Enter")
    assert (settle(page), moves(page), len(stored_games(page))) == ("over", last, 1)


def test_under_the_lock_back_stays_at_the_table(locked):
    page = locked("normal")
    page.locator('[data-card="chacha-0"]').tap()
    settle(page)
    page.evaluate(WATCH)
    for _ in range(3):
        page.evaluate("history.back()")
        page.wait_for_timeout(400)
    piece(page, "tile-0").tap()
    expect(page.locator("html")).not_to_have_attribute("data-moves", "0")
    assert page.evaluate("escapes") == []


def test_locking_at_a_domino_table_leads_to_the_childs_menu_and_forward_does_not_return(open_table):
    page = open_table(QUICK)
    from_more(page, "For parents")
    page.get_by_label("type this number").fill(PASSWORD)
    page.get_by_label("Child lock").select_option("On")
    wait_for(page, "menu")
    page.keyboard.press("Escape")
    page.evaluate("history.forward()")
    page.wait_for_timeout(1000)
    wait_for(page, "menu")
    expect(page.locator("[data-card]")).to_have_count(2)


def test_a_flip_that_a_reload_cut_short_is_shown_again(touch_table):
    page = touch_table("game=chacha&preset=little-ones&seed=7&seats=human,human", PHONE)
    face = piece(page, "tile-0").locator('[href="#art-tile-face"]')
    piece(page, "tile-0").tap()
    face.wait_for()
    page.reload()
    face.wait_for()
    assert (settle(page), stored_game(page).moves) == ("your-move", ("flip 0",))
    page.reload()
    assert (settle(page), face.count()) == ("your-move", 0)
