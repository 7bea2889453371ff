"""Every game can be found again, whatever storage does."""

import json

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    from_more,
    moves,
    settle,
    share,
    to_saved,
    wait_for,
)
from chickenyard_dev.browser.storage import stored_game, stored_games
from chickenyard_site.tools import ROOT

from .test_keeping import FOOT
from .touching import link_to, played


def button(page, name):
    return page.get_by_role("button", name=name).first


def play_on(page, seed=1):
    autoplay(page, moves=moves(page) + 4, seed=seed)
    return moves(page)


def link_from(page):
    share(page)
    link = page.locator("#link-text").input_value()
    page.keyboard.press("Escape")
    return link.replace("#", "?speed=instant#")


def visit(page, address):
    page.goto("about:blank")
    page.goto(address)
    settle(page)


def test_a_game_goes_to_another_device_and_back_and_is_found_from_the_menu(menu, new_page, host):
    home, away = menu, new_page()
    home.locator('[data-card^="chickenfoot"]').click()
    settle(home)
    first, link = play_on(home), link_from(home)
    visit(away, link)
    assert "#save=" in away.url
    later = play_on(away)
    assert "#save=" not in away.url
    share(away, "File")
    with away.expect_download() as download:
        button(away, "Save to a file").click()
    assert download.value.suggested_filename == "Chicken-Foot-Red-Blue.json"
    to_saved(home)
    home.get_by_label("Open a file").set_input_files(download.value.path())
    expect(home.locator("html")).to_have_attribute("data-moves", str(later))
    for page in (home, away):
        page.goto("about:blank")
        page.goto(f"{host.url}?speed=instant")
        button(page, "Continue").click()
        assert (settle(page), moves(page), len(stored_games(page))) == ("your-move", later, 1)

    visit(home, link)
    assert (moves(home), "#save=" in home.url) == (later, False)
    button(home, f"Go back to move {first}").click()
    expect(home.locator("html")).to_have_attribute("data-moves", str(first))


def test_saved_counts_a_cards_other_games_which_can_be_removed_and_brought_back(menu):
    for seed in (1, 2):
        button(menu, "Saved").click()
        expect(menu.get_by_label("Or paste a link")).to_have_value("")
        menu.get_by_label("Or paste a link").fill(link_to(played(8, seed=seed)))
        button(menu, "Open the link").click()
        settle(menu)
        assert stored_game(menu).seed == seed
        play_on(menu)
        button(menu, "Menu").click()
    expect(menu.locator("#menu .count")).to_have_text("1")
    button(menu, "Saved").click()
    rows = menu.locator("#saved-list li")
    expect(rows.first).to_contain_text("Red and BlueRound 1 of 10")
    assert rows.first.locator(".picture use").count() > 2
    rows.first.get_by_label("Remove").click()
    expect(button(menu, "Undo")).to_be_focused()
    assert len(stored_games(menu)) == 1
    button(menu, "Undo").click()
    expect(rows.get_by_label("Remove")).to_have_count(2)
    rows.last.get_by_label("Remove").click()
    expect(button(menu, "Undo")).to_be_focused()
    menu.reload()
    wait_for(menu, "menu")
    assert [json.loads(each["save"])["seed"] for each in stored_games(menu)] == [2]
    expect(menu.locator("#menu .count")).to_have_count(0)


def test_a_link_goes_to_the_share_sheet_and_into_a_qr_code(new_page, host):
    page = new_page()
    page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it; }"
    )
    visit(page, f"{host.url}?{FOOT}&speed=instant")
    share(page)
    page.get_by_role("button", name="Share", exact=True).click()
    link = page.locator("#link-text").input_value()
    assert page.evaluate("shared") == {"url": link}
    page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text() + ";0")
    assert page.get_by_role("img", name="QR code").evaluate(SCAN) == link


SCAN = """(code) => {
  const side = code.width * 4;
  const paper = new OffscreenCanvas(side, side).getContext("2d");
  paper.imageSmoothingEnabled = false;
  paper.fillStyle = getComputedStyle(code).backgroundColor;
  paper.fillRect(0, 0, side, side);
  paper.drawImage(code, 0, 0, side, side);
  return jsQR(paper.getImageData(0, 0, side, side).data, side, side).data;
}"""
CONNECTIONS = """
  window.connections = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    connections.add(this);
    return transaction.apply(this, given);
  };
"""
# Another connection keeps the store busy, so that the page's write waits and then commits.
BLOCK = """async (milliseconds) => {
  const request = indexedDB.open(`chicken-yard:${location.pathname}store`);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const store = request.result.transaction("games", "readwrite").objectStore("games");
  const end = Date.now() + milliseconds;
  const spin = () => Date.now() < end && (store.count().onsuccess = spin);
  spin();
}"""


def test_a_dropped_connection_loses_no_move(new_page, host):
    page = new_page()
    page.add_init_script(CONNECTIONS)
    visit(page, f"{host.url}?game=chacha&seats=human,human&speed=instant")
    drop = "connections.forEach((each) => each.close())"
    page.evaluate(drop)
    autoplay(page, moves=1)
    assert stored_games(page)[0]["moves"] == 1
    page.evaluate(drop)
    button(page, "Menu").click()
    expect(button(page, "Continue")).to_be_visible()


def test_a_slow_write_does_not_fork_the_game(open_table):
    page = open_table("game=chacha&seats=human,human")
    page.evaluate(BLOCK, 4000)
    autoplay(page, moves=1)
    expect(page.locator("#unsaved")).to_be_visible()
    autoplay(page, moves=3)
    assert [each["moves"] for each in stored_games(page)] == [3]
    expect(page.locator("#unsaved, #toast p")).to_have_count(0)


@pytest.mark.parametrize("embed", [0, 1])
def test_with_no_storage_a_game_lives_through_the_menu_and_the_player_is_told(
    new_page, host, embed
):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { get() { throw Error() } })")
    page.goto(f"{host.url}?{FOOT}&speed=instant&embed={embed}")
    if embed:
        button(page, "Play").click()
    settle(page)
    reached = play_on(page)
    expect(page.locator("#unsaved")).to_contain_text("not keeping your game")
    button(page, "Menu").click()
    button(page, "Continue").click()
    assert (settle(page), moves(page)) == ("your-move", reached)


def test_the_screen_stays_on_in_a_game_and_lasting_storage_waits_for_one_to_keep(new_page, host):
    page = new_page()
    page.add_init_script("""
      window.asked = [];
      navigator.storage.persist = async () => asked.push("persist");
      const release = () => asked.push("off");
      navigator.wakeLock.request = async () => (asked.push("on"), { release });
      window.setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
    """)
    page.goto(f"{host.url}?speed=instant")
    page.get_by_text("Ready to play offline").wait_for()
    assert page.evaluate("asked") == []
    page.locator('[data-card="chacha-0"]').click()
    settle(page)
    page.evaluate("setHidden(true)")
    page.evaluate("setHidden(false)")
    autoplay(page)
    assert page.evaluate("asked") == ["on", "off", "on", "persist", "off"]


def test_a_fast_double_click_on_home_stays_on_the_site(open_table, host):
    page = open_table(FOOT)
    button(page, "Menu").evaluate("(home) => (home.click(), home.click())")
    wait_for(page, "menu")
    page.wait_for_timeout(500)
    assert page.url.startswith(host.url)


def test_a_changed_setting_outlasts_a_reload_of_an_address_that_set_it(open_table):
    page = open_table(FOOT, speed="fast")
    from_more(page, "Settings")
    page.get_by_label("Speed").select_option("slow")
    expect(page.locator("html")).to_have_css("--tempo", "1.6")
    page.reload()
    settle(page)
    from_more(page, "Settings")
    expect(page.get_by_label("Speed")).to_have_value("slow")
