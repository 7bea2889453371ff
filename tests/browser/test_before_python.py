"""The screens that the build made: they work while Python is on its way, and if it never comes."""

import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import moves, seat, settle, state, stored_game, wait_for
from chickenyard_dev.browser.hosts import FOLDER, hang_up
from chickenyard_site.server import Handler

SAVE = (Path(__file__).parent.parent / "samples" / "v1-chacha.json").read_text()
# As version 1 stored them.
RECORD = {"stamp": "1", "card": "chacha-1", "address": "", "guest": False, "over": False}
RECORDS = [
    {**RECORD, "id": "good", "save": SAVE, "moves": 40, "time": 1_700_000_000_000},
    {**RECORD, "id": "bad", "save": "{", "moves": 3, "time": 1_700_000_999_000, "problem": "Cut."},
]
SETTINGS = {
    "numerals": True,
    "setup:chickenfoot-0": {
        "chosen": {"players": 3, "domino_set": 12},
        "seats": [None, {"player": "human", "name": "Nana"}],
    },
}
STORE = """async ([name, records, settings]) => {
  for (const key in settings) localStorage.setItem(name + key, JSON.stringify(settings[key]));
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    records.forEach((record) => games.put(record));
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
}"""


@pytest.fixture
def page(new_page, host):
    """On a device that has played before."""
    page = new_page()
    page.goto(f"{host.url}notices.html")
    page.evaluate(STORE, [f"chicken-yard:/{FOLDER}", RECORDS, SETTINGS])
    return page


@pytest.fixture
def python_may_come(host):
    gate = threading.Event()

    def hold(handler):
        gate.wait()
        Handler.do_GET(handler)

    host.faults["runtime/wasm"] = hold
    yield gate.set
    gate.set()


def exported(page, row):
    page.get_by_role("button", name="Saved").click()
    with page.expect_download() as download:
        page.locator("#saved li", has_text=row).get_by_label("Save to a file").click()
    page.keyboard.press("Escape")
    return download.value.path().read_text()


def test_the_form_takes_edits_and_keeps_its_caret_when_python_settles_it(
    page, host, python_may_come
):
    page.goto(f"{host.url}?speed=instant")
    page.get_by_role("button", name="Set up players and rules: Chicken Foot").click()
    expect(page.get_by_label("Tiles in a hand")).to_have_value("15")
    page.get_by_label("Preset").select_option("family")
    seat(page, 4)
    expect(page.get_by_label("Tiles in a hand")).to_have_value("11")
    page.get_by_label("Rounds").select_option("2")
    page.get_by_label("Who plays Green").select_option("hard")
    name = page.get_by_label("Blue's name")
    name.click()
    for key in ("End", "ArrowLeft", "n"):
        page.keyboard.press(key)

    python_may_come()
    expect(page.get_by_label("Preset")).to_have_value("own")
    page.keyboard.press("i")
    expect(name).to_have_value("Nannia")
    page.get_by_role("button", name="Start", exact=True).click()
    settle(page)
    options = stored_game(page).options
    assert [options[each] for each in ("players", "domino_set", "trains", "rounds")] == [4, 9, 6, 2]
    expect(page.locator("#seats")).to_contain_text("Nannia")


def test_settings_and_saved_work_and_a_tap_on_continue_is_kept(page, host, python_may_come):
    page.goto(host.url)
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_label("Dominoes show")).to_have_value("true")
    page.get_by_label("Dominoes show").select_option("Pips")
    assert page.get_attribute("html", "data-numerals") is None
    page.keyboard.press("Escape")
    assert exported(page, "Set aside") == "{"
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#progress-text")).to_contain_text("Fetching the games")
    assert state(page) == "loading"

    python_may_come()
    assert settle(page) == "your-move"
    assert moves(page) >= 40
    expect(page.locator("#seats")).to_contain_text("matched bot")


def test_the_library_and_the_wheel_wait_for_the_webassembly(page, host, python_may_come):
    def fetched():
        paths = [path for path, _ in host.log]
        return re.findall(r"runtime/(wasm|stdlib|wheel)", " ".join(paths))

    page.goto(f"{host.url}?game=chacha")
    page.wait_for_timeout(1000)
    assert fetched() == []
    python_may_come()
    assert settle(page) == "your-move"
    assert fetched() == ["wasm", "stdlib", "wheel"]


def test_games_are_exported_if_python_never_comes(page, host, complaints):
    host.faults["runtime/wasm"] = hang_up
    page.goto(host.url)
    wait_for(page, "error")
    page.get_by_role("button", name="Menu").click()
    assert exported(page, "At move 40") == SAVE
    complaints.clear()


@pytest.mark.parametrize(
    ("missing", "cause"),
    [("WebAssembly", "WebAssembly, which is switched off"), ("DecompressionStream", "too old")],
)
def test_a_browser_that_cannot_run_it_is_told(new_page, host, missing, cause):
    page = new_page()
    page.add_init_script(f"delete window.{missing}")
    page.goto(host.url)
    wait_for(page, "error")
    expect(page.get_by_role("alert")).to_contain_text(cause)
