"""Starting on any device and any line, from an address that has been passed on."""

import json
import re

import pytest
from playwright.sync_api import expect

import chickenyard
from chickenyard.screens.words import words
from chickenyard.storage import links, saves
from chickenyard_dev.browser.driving import autoplay, moves, settle, wait_for
from chickenyard_dev.browser.hosts import hang_up
from chickenyard_dev.browser.storage import stored_games
from chickenyard_site.tools import BUILDER, ROOT

from ..mangling import IN_THE_BAR
from ..playing import play_randomly

QUERY = "?game=chickenfoot&seats=human,easy&hand_size=5&draw=until-playable&seed=7"
GAME = play_randomly(chickenyard.new("chickenfoot", players=3, seed=7), 120)

# Each of Pyodide's two checks builds a tiny module of its own, unless it takes the device for iOS.
AS_A_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.tinyModules = 0;
for (const name of ["compile", "Module"]) {
  const count = (bytes) =>
    (self.tinyModules +=
      bytes.byteLength < 1000 && /Jsv_|trampoline/.test(new TextDecoder().decode(bytes)));
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (real, _, [bytes]) => (count(bytes), real(bytes)),
    construct: (real, [bytes]) => (count(bytes), new real(bytes)),
  });
}
"""


def run_first_in_the_worker(page, code):
    page.add_init_script(f"""window.Blob = class extends Blob {{
      constructor(parts, options) {{
        const isScript = options?.type === "text/javascript";
        super(isScript ? [{json.dumps(code)}, ...parts] : parts, options);
      }}
    }}""")


@pytest.mark.parametrize(
    ("scheme", "touch_points", "tiny_modules"), [("blob", 0, 2), ("blob", 5, 0), ("data", 5, 0)]
)
def test_pyodide_tells_an_ipad_from_a_mac(
    new_page, host, site, tmp_path, scheme, touch_points, tiny_modules
):
    single = tmp_path / "chicken-yard.html"
    single.write_bytes(site[single.name])
    page = new_page()
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    run_first_in_the_worker(page, AS_A_MAC)
    page.goto(f"{host.url if scheme == 'blob' else single.as_uri()}?game=chacha&speed=instant")
    assert autoplay(page, moves=3) == "your-move"
    assert page.workers[0].evaluate("[location.protocol, tinyModules]") == [
        f"{scheme}:",
        tiny_modules,
    ]


def test_the_oldest_browsers_are_the_same_everywhere():
    oldest = re.findall(r"(Chrome|Firefox|Safari) (\d+(?:\.\d)?)", str(words("failure.too-old")))
    assert "{} {}, {} {} or {} {}".format(*(part for each in oldest for part in each)) in (
        ROOT / "README.md"
    ).read_text("utf-8")
    target = ",".join(name.lower() + version for name, version in oldest)
    assert f'--target={target}"' in (BUILDER / "page.py").read_text("utf-8")


def test_the_menu_is_centred_or_else_scrolls_from_its_top_in_the_oldest_safari(
    new_page, host, site
):
    assert b"safe center" not in site["index.html"]
    page = new_page("tablet")
    page.goto(host.url)
    wait_for(page, "menu")
    header, footer = (page.locator(f"#menu {name}") for name in ("header", "footer"))
    below = 1024 - footer.bounding_box()["y"] - footer.bounding_box()["height"]
    assert header.bounding_box()["y"] == pytest.approx(below, abs=2)
    assert below > 20
    page.set_viewport_size({"width": 320, "height": 150})
    assert page.locator("#menu").evaluate("(menu) => menu.scrollHeight > menu.clientHeight")
    assert header.bounding_box()["y"] >= 0


def test_one_dropped_connection_is_tried_again(new_page, host, complaints):
    def drop_midway(handler):
        host.faults = {}
        handler.send_response(200)
        handler.send_header("Content-Length", "1000")
        handler.end_headers()
        hang_up(handler)

    host.faults["runtime/wasm"] = drop_midway
    page = new_page()
    page.goto(f"{host.url}?game=chacha")
    assert settle(page) == "your-move"
    assert not host.faults
    complaints.clear()


@pytest.mark.own_profile
def test_a_download_that_fails_offline_says_so(new_page, host, complaints):
    page = new_page()
    page.goto(f"{host.url}?game=chacha&embed=1")
    page.context.set_offline(True)
    page.locator("#poster-play").click()
    expect(page.locator("#failure-text")).to_contain_text("This device is offline")
    page.context.close()  # Other downloads may still be failing.
    complaints.clear()


def test_the_single_file_is_offered_only_online(menu):
    menu.get_by_role("button", name="Settings").click()
    for is_offline in (True, False):
        menu.context.set_offline(is_offline)
        menu.get_by_role("button", name="About").click()
        expect(menu.get_by_text("This device is offline")).to_have_count(int(is_offline))
        expect(menu.locator("#about a[download]")).to_have_count(int(not is_offline))
        menu.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("thrown", "said"),
    [("{ name: 'ErrnoError', errno: 48 }", "Python failed: ErrnoError"), ("{}", "Python stopped.")],
)
def test_a_thrown_object_is_put_into_words(new_page, host, complaints, thrown, said):
    page = new_page()
    run_first_in_the_worker(
        page,
        f"""const post = postMessage;
        self.postMessage = (data) => {{
          if (typeof data === "string") throw {thrown};
          post(data);
        }};""",
    )
    page.goto(f"{host.url}?game=chacha")
    expect(page.locator("#failure-text")).to_have_text(said)
    complaints.clear()


# Every move loses its action on the way to Python, which then raises a KeyError.
BREAK_MOVES = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  post.call(this, typeof data === "string" ? data.replace('"act","action"', '"act","lost"') : data);
};
"""


def test_an_error_in_python_says_where_it_is_and_its_report_quotes_nothing(
    new_page, host, complaints
):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(BREAK_MOVES)
    page.goto(f"{host.url}?game=chacha&speed=instant")
    assert autoplay(page) == "error"
    path, line = re.findall(r'File ".*(chickenyard/.*)", line (\d+)', complaints[-1])[-1]
    assert '["action"]' in (ROOT / "py" / path).read_text().splitlines()[int(line) - 1]
    assert complaints[-1].endswith("KeyError: 'action'")

    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    report = page.evaluate("navigator.clipboard.readText()")
    assert report.startswith(f"chickenyard-{chickenyard.__version__}")
    assert f'{path}", line {line}' in report
    assert report.endswith("KeyError")
    complaints.clear()


@pytest.mark.parametrize(
    "ending", [QUERY, links.write(saves.GameRecord(GAME))], ids=["game", "link"]
)
def test_an_address_resumes_the_same_game_however_it_was_passed_on(new_page, host, soak, ending):
    """Each way costs a start of Python. The tests of the session try them all without one."""
    page = new_page()
    page.goto(host.url + ending)
    assert settle(page) == "your-move"
    (first,) = stored_games(page)
    for way, mangled in list(IN_THE_BAR.items())[:: soak(short=4, full=1)]:
        page.goto("about:blank")
        page.goto(host.url + mangled(ending))
        assert settle(page) == "your-move", way
        assert [record["id"] for record in stored_games(page)] == [first["id"]], way
    assert (settle(page), moves(page)) == ("your-move", first["moves"])


def test_a_slip_is_refused_though_the_rest_would_resume_a_game(open_table, host):
    page = open_table("game=chacha")
    for query, meant in (("game=chacha&sead=1", "seed"), ("Game=chacha", "game")):
        page.goto(f"{host.url}?{query}")
        expect(page.locator("#failure-text")).to_contain_text(f"Did you mean {meant}?")
    page.goto(f"{host.url}?igsh=x&name=chacha")
    wait_for(page, "menu")
    assert [game["problem"] for game in stored_games(page)] == [False]


@pytest.mark.parametrize("joint", ["&amp;", "&#038;", "%26"])
def test_the_shims_own_parameters_survive_escaping(new_page, host, joint):
    page = new_page()
    page.goto(host.url + "?" + joint.join(["embed=1", "game=chickenfoot", "speed=instant"]))
    expect(page.locator("#poster h1")).to_have_text("Chicken Foot")
    expect(page.locator("html")).to_have_attribute("data-instant", "")
