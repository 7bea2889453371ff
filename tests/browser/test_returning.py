"""A return visit draws the stored scene, and keeps a tap, while Python is held back."""

import json

import pytest
from playwright.sync_api import expect

import chickenyard
from chickenyard_dev.browser.driving import autoplay, from_more, moves, settle, wait_for
from chickenyard_dev.browser.hosts import hang_up
from chickenyard_dev.browser.storage import read_store, stored_games

from .touching import SHARED

RACE = "game=chacha&seed=2&seats=human,human"
# A worker gets no message until `release()`.
HOLD = """
const released = new Promise((resolve) => (window.release = resolve));
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) { released.then(() => post.call(this, data)); };
"""


def scene_of(page):
    """That of the move on the screen, once it is stored."""
    for _ in range(200):
        for screen in read_store(page, "screens").values():
            if "table" in screen and screen["table"]["moves"] == moves(page):
                return screen["table"]
        page.wait_for_timeout(50)
    raise AssertionError("no scene was stored")


def pieces(page):
    return page.locator("[data-piece]").evaluate_all("(all) => all.map((e) => e.dataset.piece)")


@pytest.fixture
def left_at(open_table):
    def play(address, **distance):
        page = open_table(address)
        autoplay(page, **distance)
        scene_of(page)
        page.add_init_script(HOLD)
        return page

    return play


@pytest.mark.parametrize("way_back", ["reload", "address"])
def test_a_tap_made_before_python_is_up_is_played_once(left_at, host, way_back):
    page = left_at(RACE, moves=4)
    drawn = pieces(page)
    if way_back == "reload":
        page.reload()
    else:
        page.goto("about:blank")
        page.goto(f"{host.url}?{RACE}&speed=instant")
    wait_for(page, "your-move")
    assert (pieces(page), moves(page)) == (drawn, 4)
    page.locator("[data-offer]").nth(3).dblclick()
    wait_for(page, "busy")
    page.evaluate("release()")
    assert (settle(page), moves(page)) == ("your-move", 5)
    (record,) = stored_games(page)
    assert chickenyard.loads(record["save"]).moves[4:] == ("flip 3",)


def test_continue_draws_it_too(new_page, host):
    page = new_page()
    page.goto(f"{host.url}?speed=instant")
    page.locator('[data-card^="chickenfoot"]').click()
    autoplay(page, moves=6)
    drawn = pieces(page)
    scene_of(page)
    page.add_init_script(HOLD)
    page.goto(host.url)
    page.get_by_role("button", name="Continue").click()
    wait_for(page, "your-move")
    assert pieces(page) == drawn


def test_a_shared_hand_comes_back_behind_its_curtain(left_at):
    page = left_at(SHARED, until="#hand .piece")
    page.wait_for_timeout(500)  # for the scene that is stored while the hand is on show
    hand = [name.removeprefix("hand-") for name in pieces(page) if name.startswith("hand-")]
    stored = scene_of(page)
    assert len(hand) > 10
    assert '"seed"' not in json.dumps(stored)
    assert not any(f"hand-{tile}" in json.dumps(stored) for tile in hand)
    page.reload()
    wait_for(page, "your-move")
    assert page.locator("#hand .piece").count() == 0
    page.evaluate("release()")
    from_more(page, "Settings")
    page.locator("#language").select_option("de")
    page.keyboard.press("Escape")
    lift = page.get_by_role("button", name="Ich bin")
    expect(lift).to_be_visible()
    assert page.locator("#hand .piece").count() == 0
    lift.click()
    expect(page.locator("#hand .piece")).to_have_count(len(hand))


def test_it_does_not_give_the_last_flip_away(left_at):
    stored = scene_of(left_at(RACE, moves=1))
    assert (stored["stage"]["cues"], stored["stage"]["announcement"]) == ([], "")


@pytest.mark.parametrize("other", ["language", "build"])
def test_a_scene_from_another_build_or_language_is_not_used(new_page, host, second_site, other):
    page = new_page(service_workers="block")
    address = f"{host.url}?{RACE}&speed=instant"
    page.goto(address)
    autoplay(page, moves=4)
    scene_of(page)
    page.add_init_script(HOLD)
    if other == "build":
        host.deploy(second_site)
    page.goto(address + ("&lang=fr" if other == "language" else "&fresh"))
    page.get_by_text("On réveille" if other == "language" else "Waking the chickens").wait_for()
    assert pieces(page) == []
    page.evaluate("release()")
    assert (settle(page), moves(page)) == ("your-move", 4)


def test_a_return_visit_decodes_no_brotli_and_mends_a_damaged_copy(menu, host):
    names = "async () => (await (await caches.open((await caches.keys())[0])).keys())"
    menu.add_init_script("""window.opened = [];
      const match = caches.match.bind(caches);
      caches.match = (path, options) => (opened.push(path), match(path, options));""")
    menu.reload()
    menu.get_by_text("Ready to play offline").wait_for()
    opened = menu.evaluate("opened.join()")
    assert "wasm" in opened
    assert "decoder" not in opened

    menu.evaluate(f"""async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      const request = (await ({names})()).find(({{ url }}) => url.includes("stdlib"));
      const kept = await cache.match(request);
      const bytes = new Uint8Array(await kept.arrayBuffer());
      bytes[100000] ^= 1;
      await cache.put(request, new Response(bytes, kept));
    }}""")
    host.log.clear()
    menu.goto(f"{host.url}?{RACE}")
    assert settle(menu) == "your-move"
    assert [path.split("/")[-1][:6] for path, _ in host.log if "runtime/" in path] == ["stdlib"]


def test_a_page_that_is_starting_keeps_its_files_when_an_update_drops_them(menu, host):
    menu.add_init_script("""const compile = WebAssembly.compileStreaming;
      WebAssembly.compileStreaming = async (response) => {
        const cache = await caches.open((await caches.keys())[0]);
        for (const request of await cache.keys()) await cache.delete(request);
        window.isDropped = true;
        return compile(response);
      };""")
    menu.context.new_cdp_session(menu).send("Network.clearBrowserCache")
    host.faults["runtime/wheel"] = hang_up
    menu.goto(f"{host.url}?{RACE}")
    assert settle(menu) == "your-move"
    assert menu.evaluate("isDropped")
