"""Learning from a lost round, and the deal of the day."""

from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, from_card, moves, settle
from chickenyard_dev.browser.storage import stored_games

from .test_house_rules import button


def test_a_round_is_reviewed_and_tried_again_and_the_real_game_is_untouched(open_table):
    page = open_table("game=chickenfoot&seed=3", size="phone")
    autoplay(page, until="[data-sheet]")
    before, ended = stored_games(page), moves(page)
    button(page, "Review").click()
    page.keyboard.press("Escape")  # it can be left at any moment
    button(page, "Review").click()
    expect(page.locator(".moment")).to_have_count(3)
    expect(page.locator(".slip p.better").first).to_be_attached()
    button(page, "Try again from here").first.click()
    page.get_by_text("A second try").wait_for()
    assert (settle(page), moves(page) < ended) == ("your-move", True)
    assert autoplay(page, seed=2) == "over"
    button(page, "Back to the real game").click()
    expect(button(page, "Next round")).to_be_visible()
    assert (moves(page), stored_games(page)) == (ended, before)


def test_todays_deal_keeps_its_hints_through_a_reload_and_enters_the_record(menu):
    page, other_tab = menu, menu.context.new_page()
    other_tab.goto(f"{page.url}&game=chacha&pictures=6")
    settle(other_tab)
    page.bring_to_front()
    button(page, "Settings").click()
    page.get_by_label("Count the dominoes").select_option("On")
    page.keyboard.press("Escape")
    from_card(page, "Today's deal")
    settle(page)
    expect(page.locator("#counts li")).to_have_count(10)
    button(page, "Hint").click()
    page.locator("#toast p").wait_for()
    page.reload()
    assert autoplay(page) == "over"
    button(page, "My result").click()
    today = page.evaluate("new Date().toLocaleDateString('en-CA')")
    expect(page.locator("#daily-text")).to_contain_text(f"daily={today}&daily_par=")
    expect(page.locator("#daily-text")).to_contain_text("1 hint.")

    other_tab.bring_to_front()
    assert autoplay(other_tab) == "over"
    for name in ("Menu", "Saved", "Our record"):
        button(other_tab, name).click()
    expect(other_tab.locator("#record table")).to_have_count(3)
    with other_tab.expect_download() as download:
        button(other_tab, "Export").click()
    assert len(download.value.path().read_text().splitlines()) == 3
    button(other_tab, "Clear").click()
    button(other_tab, "Clear it").click()
    expect(other_tab.locator("#record")).to_contain_text("No match has been finished")
