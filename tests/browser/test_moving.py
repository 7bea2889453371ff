"""A family's things move whole: from an earlier release, and to another browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chickenyard.storage import saves
from chickenyard_dev.browser.driving import (
    autoplay,
    moves,
    set_up,
    settle,
    to_house_rules,
    wait_for,
)
from chickenyard_dev.browser.hosts import FOLDER
from chickenyard_dev.browser.storage import read_store, stored_games

SAMPLES = Path(__file__).parent.parent / "samples"
FORMAT_1 = json.loads((SAMPLES / "v1-records.json").read_text())
FORMAT_2 = json.loads((SAMPLES / "v2-storage.json").read_text())

STORE_AS_RELEASED = """async ([name, { games, local_storage: texts }]) => {
  for (const key in texts) localStorage.setItem(name + key, texts[key]);
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    games.forEach((game) => store.put(game));
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
}"""
FILL_LOCAL_STORAGE = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; count++) {
    try { localStorage.setItem(count, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
SLOW_DATABASE = """
const listen = IDBOpenDBRequest.prototype.addEventListener;
IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
  const late = (event) => setTimeout(() => listener(event), 7000);
  listen.call(this, type, type === "success" ? late : listener);
};
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def upgraded(new_page, host):
    def open_menu(stored):
        page = new_page()
        page.goto(f"{host.url}notices.html")
        page.evaluate(STORE_AS_RELEASED, [f"chicken-yard:/{FOLDER}", stored])
        page.goto(f"{host.url}?lang=en&speed=instant")
        expect(page.get_by_role("button", name="Continue").first).to_be_visible()
        return page

    return open_menu


def everything(page):
    """Restore writes each save in the current format, so that is how they are compared."""
    games = read_store(page, "games")
    for game in games.values():
        record = saves.read(game["save"])
        game |= {"save": saves.write(record), "options": dict(record.game.options)}
    return [games, read_store(page, "settings"), read_store(page, "results")]


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Restore").click()
    chooser.value.set_files({"name": "backup.txt", "mimeType": "text/plain", "buffer": content})


def test_format_1_is_put_in_order_and_a_damaged_game_can_be_removed(upgraded):
    page = upgraded({"games": [*FORMAT_1, {"id": "junk"}], "local_storage": {}})
    button(page, "Saved").click()
    rows = page.locator("#saved-list li")
    expect(rows).to_have_count(5)
    expect(rows.last).to_contain_text("wins with all the feathers")
    rows.filter(has_text="Set aside").get_by_label("Remove").click()
    expect(button(page, "Undo")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Continue")).to_have_count(2)
    page.reload()
    button(page, "Saved").click()
    expect(rows).to_have_count(4)


def test_format_2_is_taken_over_and_moves_to_a_new_browser_in_one_file(upgraded, new_page, host):
    old = upgraded(FORMAT_2)
    assert {game["id"] for game in stored_games(old)} == {game["id"] for game in FORMAT_2["games"]}
    assert old.evaluate("Object.keys(localStorage)") == [f"chicken-yard:/{FOLDER}lang"]
    button(old, "Saved").click()
    with old.expect_download() as download:
        button(old, "Back up everything").click()
    backup = download.value.path().read_bytes()

    new = new_page()
    new.goto(f"{host.url}?lang=en")
    button(new, "Saved").click()
    restore(new, backup[: len(backup) // 2])
    expect(new.locator("#open-error")).to_contain_text("cut short")
    assert everything(new) == [{}, {}, {}]
    for said in ("11 games", "already"):
        restore(new, backup.decode().encode("utf-16"))
        expect(new.locator("#restored")).to_contain_text(said)
        assert everything(new) == everything(old)
    new.goto(host.url)
    expect(new.locator("html")).to_have_attribute("lang", "de")
    expect(new.locator("[data-card]", has_text="Weiter")).to_have_count(3)


def test_rules_and_results_are_kept_though_local_storage_is_full(menu):
    menu.evaluate(FILL_LOCAL_STORAGE)
    set_up(menu)
    to_house_rules(menu)
    menu.get_by_label("Rounds").select_option("1")
    button(menu, "Name and keep").click()
    menu.get_by_label("Name of these rules").press_sequentially("Nana")
    button(menu, "Start").click()
    assert autoplay(menu) == "over"
    assert len(read_store(menu, "results")) == 1
    button(menu, "Menu").click()
    wait_for(menu, "menu")
    menu.reload()
    set_up(menu)
    to_house_rules(menu)
    expect(menu.get_by_label("Name of these rules")).to_have_value("Nana")


def test_a_tap_on_play_continues_the_game_that_a_slow_database_has_not_yet_given(menu):
    card = menu.locator('[data-card^="chickenfoot"]')
    card.click()
    autoplay(menu, moves=6)
    (game,) = stored_games(menu)
    button(menu, "Menu").click()
    wait_for(menu, "menu")
    menu.add_init_script(SLOW_DATABASE)
    menu.reload()
    wait_for(menu, "menu")
    expect(menu.get_by_role("button", name="Continue")).to_have_count(0)
    card.click()
    assert (settle(menu), moves(menu)) == ("your-move", game["moves"])
    button(menu, "Menu").click()
    expect(menu.get_by_role("button", name="Continue")).to_have_count(1)
    assert len(stored_games(menu)) == 1
