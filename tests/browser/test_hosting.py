"""Static hosts, bad downloads, offline play, updates and the single file."""

import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    autoplay,
    moves,
    set_up,
    settle,
    share,
    to_house_rules,
    wait_for,
)
from chickenyard_dev.browser.hosts import FOLDER, hang_up
from chickenyard_site.assemble import assemble
from chickenyard_site.output import write_site

SHORT_GAMES = ["game=chacha&pictures=6&seed=2", "game=chickenfoot&rounds=1&seed=2"]
BASE_URL = "https://example.org/yard/"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


def path_of(files, part):
    return next(path for path in files if part in path)


def test_a_first_visit_fetches_nothing_twice_and_then_all_plays_offline(menu, host, complaints):
    paths = [path for path, size in host.log if size]
    assert len(paths) == len(set(paths))
    host.log.clear()
    menu.reload()
    menu.get_by_text("Ready to play offline").wait_for()
    assert {path for path, _ in host.log} <= {f"/{FOLDER}sw.js"}

    host.unplug()
    menu.context.new_cdp_session(menu).send("Network.clearBrowserCache")
    for page, address in zip(("", "index.html"), SHORT_GAMES, strict=True):
        menu.goto(f"{host.url}{page}?{address}&speed=instant")
        assert autoplay(menu) == "over"
    menu.goto(f"{host.url}notices.html")
    expect(menu.locator("pre")).to_contain_text("Mozilla Public License Version 2.0")


def test_the_page_can_be_installed(new_page, host, site):
    page = new_page()
    page.goto(host.url)
    page.get_by_text("Ready to play offline").wait_for()
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
    assert all(icon["src"] in site for icon in json.loads(site["manifest.json"])["icons"])


def test_an_update_is_whole_or_not_at_all_and_never_interrupts(menu, host, second_site):
    menu.locator('[data-card^="chickenfoot"]').click()
    autoplay(menu, moves=5)
    host.deploy(second_site)
    host.faults["runtime/wheel"] = hang_up
    assert menu.evaluate(UPDATE) == "redundant"
    menu.reload()
    assert settle(menu) == "your-move"
    assert menu.locator('[data-card^="nim"]').count() == 0

    host.faults.clear()
    host.log.clear()
    assert menu.evaluate(UPDATE) == "activated"
    fetched = {re.sub(r"-\w+\.bin", "", path) for path, _ in host.log if "runtime/" in path}
    assert fetched == {f"/{FOLDER}runtime/wheel"}
    autoplay(menu, moves=15)
    reached = moves(menu)

    host.unplug()
    menu.reload()
    assert (settle(menu), moves(menu)) == ("your-move", reached)
    menu.go_back()
    expect(menu.locator('[data-card^="nim"]')).to_be_visible()


def test_a_third_game_plays_through_the_same_session_and_shim(new_page, host, second_site):
    host.deploy(second_site)
    page = new_page()
    page.goto(f"{host.url}?speed=instant")
    set_up(page, "Last Egg")
    expect(page.get_by_label("Who plays Blue")).to_contain_text("a greedy hen")
    to_house_rules(page)
    page.get_by_label("Eggs in the nest").select_option("5")
    page.get_by_role("button", name="Start", exact=True).click()
    settle(page)
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("#lessons")).to_contain_text("the last of the 5 eggs")
    page.keyboard.press("Escape")
    assert page.locator("#view .egg").count() == 5
    assert autoplay(page) == "over"
    expect(page.locator("#prompt")).to_contain_text("wins with the last egg")


def test_a_neighbour_on_the_origin_is_left_alone(new_page, host):
    host.files["family/games/other/index.html"] = b"<link rel=icon href=data:,><p>Next door"
    page = new_page()
    page.goto(host.url + "other/")
    page.evaluate("async () => { localStorage.muted = 'theirs'; await caches.open('theirs'); }")
    page.goto(f"{host.url}?game=chacha")
    page.get_by_role("button", name="Mute").click()
    page.go_back()
    page.get_by_text("Ready to play offline").wait_for()
    page.goto(host.url + "other/")
    expect(page.locator("p")).to_have_text("Next door")
    names = page.evaluate("""async () => [
      ...Object.keys(localStorage),
      ...(await caches.keys()),
      ...(await indexedDB.databases()).map(({ name }) => name),
    ]""")
    assert [name for name in names if not name.startswith(f"chicken-yard:/{FOLDER}")] == [
        "muted",
        "theirs",
    ]


def stall(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "1000")
    handler.end_headers()


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("runtime/wasm", "missing"),
        ("runtime/wasm", "wrong bytes"),
        ("runtime/wasm", "hang-up"),
        ("runtime/wasm", "stall"),
        ("runtime/stdlib", "hang-up"),
        ("runtime/wheel", "missing"),
    ],
)
@pytest.mark.own_profile
def test_a_bad_download_is_explained_is_not_kept_and_can_be_tried_again(
    new_page, host, site, complaints, part, fault
):
    path = path_of(host.files, part)
    if fault == "missing":
        del host.files[path]
    elif fault == "wrong bytes":
        host.files[path] = host.files[path][::-1]
    else:
        host.faults[part] = stall if fault == "stall" else hang_up
    page = new_page()
    if fault == "stall":
        # The page waits twenty seconds for a byte, which its clock can skip.
        page.clock.install()
        with page.expect_response(f"**/{part}*"), page.expect_worker():
            page.goto(f"{host.url}?game=chacha")
        page.clock.fast_forward(20_000)
    else:
        page.goto(f"{host.url}?game=chacha")
    wait_for(page, "error")
    message = {"stall": "stalled", "hang-up": "could not be downloaded"}.get(fault, "damaged")
    expect(page.locator("#failure-text")).to_contain_text(message)

    host.faults.clear()
    host.deploy(site)
    page.get_by_role("button", name="Try again").click()
    wait_for(page, "your-move")
    complaints.clear()


def test_the_built_folder_plays_on_a_host_with_no_features(new_page, site, tmp_path):
    write_site(site, tmp_path / "deep" / "down")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as plain:
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        page = new_page()
        page.goto(f"http://127.0.0.1:{plain.server_port}/deep/down?{SHORT_GAMES[0]}&speed=instant")
        outcome = autoplay(page)
        page.close()
        plain.shutdown()
    assert outcome == "over"


def test_the_single_file_plays_from_disk_and_links_to_the_public_site(new_page, tmp_path):
    files = assemble(BASE_URL)
    assert f'content="{BASE_URL}icons/preview.png"'.encode() in files["index.html"]
    single = tmp_path / "chicken-yard.html"
    single.write_bytes(files[single.name])
    page = new_page(offline=True)
    for address in SHORT_GAMES:
        page.goto(f"{single.as_uri()}?{address}&speed=instant")
        assert autoplay(page) == "over"
    page.reload()
    assert settle(page) == "over"
    share(page)
    expect(page.locator("#share textarea")).to_have_value(re.compile(f"^{BASE_URL}#save="))
    page.keyboard.press("Escape")
    share(page, "Embed")
    expect(page.get_by_label("One line")).to_have_value(re.compile(f'src="{BASE_URL}embed.js"'))
    expect(page.frame_locator("#share iframe").locator("#poster-play")).to_be_visible()
