"""A page with no app draws a scene with the board, and gets an offer back."""

import re

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.hosts import hosting
from chickenyard_site.tools import SITE

from .modules import bundled, site_with

SQUARE = [{"path": "M-30 -30h60v60h-60z"}]


def square(name, **more):
    return {"id": name, "kind": "", "label": name, "face": SQUARE, **more}


OFFERS = [
    {"action": "go left", "piece": "mover", "targets": ["left"]},
    {"action": "go right", "piece": "mover", "targets": ["right"]},
]
SCENE = {
    "stage": {
        "bounds": [-200, -100, 400, 200],
        "movable": True,
        "hand": [square("stuck", refusal="It does not fit."), square("mover")],
        "cues": [{"motion": "pulse", "piece": "left", "sound": "tap"}],
        "offers": OFFERS,
    },
    "pieces": [
        square("left", at=[-100, 0, 0, 1, False]),
        square("right", at=[100, 0, 0, 1, False]),
    ],
}
START = """async (scene) => {
  window.heard = [];
  const hear = (what) => heard.push(what);
  const element = document.querySelector("div");
  window.board = new module.Board(element, { onOffer: hear, onRefusal: hear, sound: hear });
  await board.show(scene);
  board.offer();
}"""


@pytest.fixture
def page(new_page):
    body = f'<style>{bundled("styles/index.css").decode()}</style><div style="height: 600px"></div>'
    with hosting(site_with("board/board.js", body)) as host:
        page = new_page("tablet")
        page.goto(host.url)
        yield page


def listeners(page):
    """List the types of event that the window and the board's element listen for."""
    session = page.context.new_cdp_session(page)
    found = []
    for expression in ("window", "document", "document.querySelector('div')"):
        target = session.send("Runtime.evaluate", {"expression": expression})["result"]
        reply = session.send("DOMDebugger.getEventListeners", {"objectId": target["objectId"]})
        found += [listener["type"] for listener in reply["listeners"]]
    return sorted(found)


def test_an_empty_element_is_enough_to_draw_a_scene_and_take_one_offer(page):
    page.evaluate(START, SCENE)
    hand = page.locator("#hand [data-piece]")
    assert [piece.get_attribute("aria-label") for piece in hand.all()] == ["stuck", "mover"]
    page.get_by_label("stuck").click()
    page.get_by_label("mover").click()
    page.get_by_label("right").click()
    page.get_by_label("left").click()
    assert page.evaluate("heard") == ["tap", "It does not fit.", OFFERS[1]]
    expect(page.locator("[data-offer]")).to_have_count(0)


def test_a_suggested_move_is_played_with_one_key(page):
    page.evaluate(START, SCENE)
    page.evaluate("board.suggest('go left')")
    page.keyboard.press("Enter")
    assert page.evaluate("heard.at(-1)") == OFFERS[0]


def test_a_destroyed_board_leaves_no_element_and_no_listener(page):
    before = listeners(page)
    page.evaluate(START, SCENE)
    assert listeners(page) != before
    page.evaluate("board.destroy()")
    assert listeners(page) == before
    assert page.evaluate("document.querySelector('div').childElementCount") == 0


def test_the_board_imports_only_its_own_modules_and_the_dom_helpers():
    sources = "".join(path.read_text() for path in (SITE / "board").glob("*.js"))
    assert set(re.findall(r'"(\.\./[^"]+)"', sources)) == {"../dom.js"}
