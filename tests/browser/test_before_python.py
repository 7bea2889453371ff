"""The screens that the build made: they work while Python is on its way, and if it never comes."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import autoplay, moves, set_up, settle, state, wait_for
from chickenyard_dev.browser.hosts import hang_up
from chickenyard_dev.browser.storage import stored_games
from chickenyard_site.server import Handler


@pytest.fixture
def python_may_come(host):
    gate = threading.Event()

    def hold(handler):
        gate.wait()
        Handler.do_GET(handler)

    host.faults["runtime/wasm"] = hold
    yield gate.set
    gate.set()


@pytest.fixture
def page(new_page, host):
    """On a device that has a race under way, and has cached nothing."""
    page = new_page(service_workers="block")
    page.add_init_script("Object.defineProperty(window, 'caches', { get() { throw Error() } })")
    page.context.route("**/runtime/*", lambda route: route.continue_())  # This disables the cache.
    page.goto(f"{host.url}?speed=instant")
    page.locator('[data-card="chacha-1"]').click()
    autoplay(page, moves=6)
    page.get_by_role("button", name="Menu").click()
    wait_for(page, "menu")
    host.log.clear()
    return page


def test_a_dialog_shows_progress_and_opens_when_python_comes(new_page, host, python_may_come):
    page = new_page()
    page.goto(host.url)
    page.get_by_role("button", name="Settings").click()
    expect(page.locator("#loading-dialog")).to_contain_text("Fetching the games")
    page.keyboard.press("Escape")
    set_up(page)
    expect(page.locator("#loading-dialog")).to_be_visible()
    python_may_come()
    expect(page.locator("#nests")).to_be_visible()
    expect(page.get_by_label("Speed")).to_have_count(0)


def test_the_menu_offers_continue_and_a_tap_on_it_is_kept(page, host, python_may_come):
    (before,) = stored_games(page)
    page.reload()
    page.get_by_role("button", name="Continue").click()
    assert state(page) != "menu"
    python_may_come()
    expect(page.locator("html")).to_have_attribute("data-moves", str(before["moves"]))
    assert (settle(page), moves(page)) == ("your-move", before["moves"])


def test_the_library_and_the_wheel_wait_for_the_webassembly(new_page, host, python_may_come):
    def fetched():
        paths = [path for path, _ in host.log]
        return re.findall(r"runtime/(wasm|stdlib|wheel)", " ".join(paths))

    page = new_page()
    page.goto(f"{host.url}?game=chacha")
    page.wait_for_timeout(1000)
    assert fetched() == []
    python_may_come()
    assert settle(page) == "your-move"
    assert fetched() == ["wasm", "stdlib", "wheel"]


def test_everything_is_backed_up_if_python_never_comes(page, host, complaints):
    (game,) = stored_games(page)
    host.faults["runtime/wasm"] = hang_up
    page.reload()
    wait_for(page, "error")
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    assert json.loads(download.value.path().read_text())["games"] == {game["id"]: game}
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
