"""Nothing short of a confirmed "start again" costs a game."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error, expect

import chickenyard
from chickenyard_dev.browser.driving import (
    autoplay,
    chromium_options,
    from_more,
    moves,
    seat,
    set_up,
    settle,
    share,
    state,
    to_saved,
    wait_for,
)
from chickenyard_dev.browser.storage import stored_game, stored_games, write_store

FOOT = "game=chickenfoot&seats=human,medium&seed=4"
SAMPLES = Path(__file__).parent.parent / "samples"


def open_file(page, content):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Open a file").set_input_files(file)


def test_a_reload_a_new_tab_and_back_all_come_to_the_same_move(open_table):
    page = open_table("game=chickenfoot&seats=human,human&seed=4")
    autoplay(page, moves=9)
    page.locator("[data-offer]").click()
    settle(page)
    page.reload()
    assert (settle(page), moves(page)) == ("your-move", 9)
    expect(page.locator("#prompt")).to_contain_text("Pass to")

    address, tab = page.url, page.context.new_page()
    page.close()
    tab.goto(address)
    assert (settle(tab), moves(tab)) == ("your-move", 9)
    tab.go_back()
    tab.get_by_role("button", name="Continue").click()
    assert (settle(tab), moves(tab)) == ("your-move", 9)


def test_a_killed_browser_comes_back_to_the_same_move(playwright, host, tmp_path):
    def launch():
        context = playwright.chromium.launch_persistent_context(tmp_path, **chromium_options())
        context.pages[0].goto(f"{host.url}?{FOOT}&speed=instant")
        return context, context.pages[0]

    context, page = launch()
    autoplay(page, moves=20)
    before = moves(page)
    info = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with context.expect_event("close"):
        for process in info["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    context, page = launch()
    with context:
        assert (settle(page), moves(page)) == ("your-move", before)


def test_starting_anew_asks_first(menu):
    menu.locator('[data-card^="chickenfoot"]').click()
    autoplay(menu, moves=6)
    seed = stored_game(menu).seed
    for answer, is_same_game in (("Keep playing", True), ("Start again", False)):
        menu.get_by_role("button", name="Menu").click()
        menu.get_by_role("button", name="New game").click()
        menu.get_by_role("button", name="Start", exact=True).click()
        menu.get_by_role("button", name=answer).click()
        settle(menu)
        assert (stored_game(menu).seed == seed) is is_same_game
    assert len(stored_games(menu)) == 1


def test_a_file_and_a_link_carry_the_game_and_overwrite_nothing(open_table):
    sender, receiver = open_table(FOOT), open_table("game=chickenfoot&seed=9")
    autoplay(sender, moves=30)
    autoplay(receiver, moves=moves(receiver) + 1)
    own = stored_games(receiver)[0]
    share(sender, "File")
    with sender.expect_download() as download:
        sender.get_by_role("button", name="Save to a file").click()
    sender.keyboard.press("Escape")
    share(sender)
    expect(sender.locator("#share")).to_contain_text("works on this device only")

    receiver.goto(sender.locator("#share textarea").input_value() + ".")
    assert (settle(receiver), moves(receiver)) == ("your-move", moves(sender))
    to_saved(receiver)
    open_file(receiver, download.value.path().read_text().encode("utf-16"))
    expect(receiver.locator("#saved")).to_be_hidden()
    assert (settle(receiver), moves(receiver)) == ("your-move", moves(sender))
    assert own in stored_games(receiver)
    receiver.go_back()
    receiver.get_by_role("button", name="Continue").click()
    assert (settle(receiver), moves(receiver)) == ("your-move", own["moves"])


def test_a_bad_file_is_explained_and_the_game_in_hand_goes_on(open_table):
    page = open_table(FOOT)
    save = json.loads(stored_games(page)[0]["save"])
    to_saved(page)
    for content, message in [
        (json.dumps({**save, "moves": ["pass"]}).encode(), "Move 1, 'pass', cannot be played"),
        (b"\xff\xd8\xff\xe0 a photo", "not a Chicken Yard save"),
        (b"", "empty"),
        (b'{"a":' + b"[" * 5_000_000, "nested"),
        (b" " * 16_000_001, "too large"),
    ]:
        open_file(page, content)
        expect(page.locator("#open-error")).to_contain_text(message)
    page.locator("#saved-list").get_by_role("button", name="Open").click()
    autoplay(page, moves=6)
    assert stored_game(page).seed == 4


def test_a_finished_game_is_replayed_face_up_and_dealt_again(menu):
    menu.get_by_role("button", name="Saved").click()
    menu.get_by_label("Or paste a link").fill((SAMPLES / "v1-chickenfoot.link").read_text())
    menu.get_by_role("button", name="Open the link").click()
    wait_for(menu, "over")
    menu.get_by_role("button", name="Replay", exact=True).click()
    tiles = menu.locator("#sheet [role=img]")
    expect(tiles).to_have_count(54)
    menu.get_by_role("button", name="Move on").click()
    expect(tiles).to_have_count(53)
    menu.get_by_role("button", name="Move back").click()
    expect(tiles).to_have_count(54)
    menu.get_by_role("button", name="End replay").click()
    from_more(menu, "Play the same deal again")
    wait_for(menu, "your-move")
    assert (stored_game(menu).seed, moves(menu) < 3) == (20261225, True)


@pytest.mark.parametrize(
    ("save", "message"),
    [('{"format": "chicken-yard", "version": 99}', "newer version"), ('{"forma', "cut short")],
)
def test_a_stored_game_that_cannot_be_read_is_set_aside_untouched(open_table, save, message):
    page = open_table(FOOT)
    (game,) = stored_games(page)
    write_store(page, "games", {game["id"]: {**game, "save": save}})
    page.reload()
    wait_for(page, "error")
    expect(page.locator("#failure-text")).to_contain_text(message)
    page.get_by_role("button", name="Menu").click()
    page.locator('[data-card^="chickenfoot"]').click()
    settle(page)
    to_saved(page)
    with page.expect_download() as download:
        page.locator("#saved li", has_text="Set aside").get_by_label("Save to a file").click()
    assert download.value.path().read_text() == save


@pytest.mark.parametrize(
    "fault",
    [
        """for (const name of ["indexedDB", "localStorage", "caches"])
             Object.defineProperty(window, name, { get() { throw new Error("denied"); } });""",
        """IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
             throw new DOMException("full", "QuotaExceededError");
           };""",
    ],
    ids=["denied", "full"],
)
def test_without_storage_play_goes_on_and_the_file_is_offered(new_page, host, fault):
    page = new_page()
    page.add_init_script(fault)
    page.goto(f"{host.url}?{FOOT}&speed=instant")
    autoplay(page, moves=10)
    with page.expect_download() as download:
        page.locator("#unsaved").get_by_role("button").click()
    assert len(chickenyard.loads(download.value.path().read_bytes()).moves) == moves(page)


def test_a_second_tab_catches_up_and_the_game_stays_one(open_table):
    one = open_table(FOOT)
    other = one.context.new_page()
    other.goto(one.url)
    settle(other)
    for page, watching, move in ((one, other, 10), (other, one, 20)):
        autoplay(page, moves=move)
        expect(watching.locator("html")).to_have_attribute("data-moves", str(moves(page)))
    assert [game["moves"] for game in stored_games(one)] == [moves(one)]


def test_names_stay_text_and_the_policy_stops_scripts(menu, complaints):
    names = ["<img src=x onerror=alert(1)>", "\"'&amp; 🐔", "سلمى"]
    set_up(menu)
    seat(menu, 3)
    for colour, name in zip(("Red", "Blue", "Yellow"), names, strict=True):
        menu.get_by_label(f"{colour}'s name").fill(name)
    menu.get_by_role("button", name="Start", exact=True).click()
    autoplay(menu, until="[data-sheet]")
    share(menu)
    menu.goto(menu.locator("#share textarea").input_value())
    settle(menu)
    shown = menu.locator("#sheet thead th").all_text_contents()[1:]
    assert [name.strip("\u2068\u2069") for name in shown] == names
    assert menu.locator("img").count() == 0

    with suppress(Error):
        menu.add_script_tag(content="window.hasRun = true")
    assert menu.evaluate("window.hasRun") is None
    assert "Content Security Policy" in complaints.pop()


def test_a_worker_that_hangs_is_replaced(open_table):
    page = open_table(FOOT)
    before = moves(page)
    page.workers[0].evaluate("self.onmessage = () => { for (;;); }; 0")
    page.locator("[data-offer]").first.click()
    assert (settle(page), moves(page)) == ("your-move", before + 2)


# Dies after some requests: either before playing the move, or after it but before replying.
DOOM = """([requests, isAfterMove]) => {
  const [answer, reply] = [self.onmessage, self.postMessage];
  const die = () => setTimeout(() => { throw new Error("killed by the test"); });
  if (isAfterMove) self.postMessage = (message) => (requests-- > 0 ? reply(message) : die());
  else self.onmessage = (event) => (requests-- > 0 ? answer(event) : die());
}"""
# Always the last offer, which no camera affects, so a game with faults must equal one without.
PLAY_ON = """([moves, delay]) => new Promise((resolve, reject) => {
  const root = document.documentElement;
  const look = () => {
    if (root.dataset.state === "error") return reject(new Error(document.body.innerText));
    if (Number(root.dataset.moves) >= moves && (delay !== null || root.dataset.state !== "busy")) {
      return setTimeout(() => resolve(Number(root.dataset.moves)), delay);
    }
    const offer = [...document.querySelectorAll("[data-offer]")].at(-1);
    offer?.dispatchEvent(new Event("click", { bubbles: true }));
    setTimeout(look);
  };
  look();
})"""


@pytest.mark.slow
def test_reloads_and_deaths_lose_and_double_no_move(browser, host, soak):
    rng = Random(5)
    troubles = [True, False] * soak(short=4, full=50)
    rng.shuffle(troubles)
    address = f"{host.url}?game=chickenfoot&seats=human,medium,human&seed=8&speed=instant"
    with browser.new_page() as page:
        page.goto(address)
        for is_reload in troubles:
            settle(page)
            if is_reload:
                shown = page.evaluate(PLAY_ON, [moves(page) + rng.randint(1, 3), rng.randint(0, 9)])
                page.reload()
                settle(page)
                assert moves(page) >= shown
            else:
                # A stored scene can be up before Python is. A move proves that it has started.
                page.evaluate(PLAY_ON, [moves(page) + 1, None])
                worker = page.workers[-1]
                worker.evaluate(DOOM, [rng.randint(0, 2), rng.random() < 0.5])
                page.evaluate(PLAY_ON, [moves(page) + 3, None])
                assert page.workers[-1] is not worker
        assert state(page) == "your-move"
        troubled = stored_game(page).moves
    with browser.new_page() as page:
        page.goto(address)
        page.evaluate(PLAY_ON, [len(troubled), None])
        assert stored_game(page).moves == troubled
