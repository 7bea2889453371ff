"""Every screen, at every size, for everybody."""

import pytest
from playwright.sync_api import expect

from chickenyard_dev.browser.driving import (
    SIZES,
    autoplay,
    from_more,
    set_up,
    settle,
    share,
    to_house_rules,
    wait_for,
    wait_for_the_camera,
)
from chickenyard_dev.pictures import SCREENS, go_to
from chickenyard_site.tools import ROOT

MEASURE = """() => {
  const root = document.documentElement;
  const box = (element) => element.getBoundingClientRect();
  const isInside = (element) => {
    const { left, top, right, bottom } = box(element);
    return left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const names = (elements) => elements.map((each) => each.outerHTML.slice(0, 90));
  const offers = all("[data-offer], button").filter((each) => box(each).width);
  const fixed = offers.filter((each) => !each.closest("#hand, #sheet")); // Those two scroll.
  return {
    scrolls: root.scrollHeight > innerHeight || root.scrollWidth > innerWidth,
    small: names(offers.filter((each) => Math.min(box(each).width, box(each).height) < 43.99)),
    outside: names(
      [...fixed, ...all("#seats li, #facts li, #prompt")]
        .filter((each) => !isInside(each)),
    ),
  };
}"""


def violations(page):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        report = page.evaluate("axe.run({ iframes: false, preload: false })")
        found += [(rule["id"], rule["nodes"][0]["html"]) for rule in report["violations"]]
    return found


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_fits_every_size_and_axe_finds_nothing(new_page, host, screen):
    page = new_page()
    go_to(page, host, screen)
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        wait_for_the_camera(page)
        assert page.evaluate(MEASURE) == {"scrolls": False, "small": [], "outside": []}, name
        if name in ("phone", "laptop"):
            assert violations(page) == [], name


def test_axe_finds_nothing_in_any_dialog(menu):
    def check():
        menu.locator("dialog[open]").wait_for()
        assert violations(menu) == []
        menu.get_by_role("button", name="Close").click()

    for name in ("Saved", "Settings", "For parents", "More: Chicken Foot"):
        menu.get_by_role("button", name=name).click()
        check()
    set_up(menu, "Little ones")
    for part in ("Choose another chicken for Blue", "Who plays Blue"):
        menu.get_by_role("button", name=part).click()
        menu.get_by_role("button", name=part, pressed=True).wait_for()
        assert violations(menu) == []
    to_house_rules(menu)
    check()
    menu.locator("#setup").wait_for()
    check()
    menu.locator('[data-card^="chickenfoot"]').click()
    autoplay(menu, until="[data-sheet]")
    for name in ("How to play", "More", "Review"):
        menu.get_by_role("button", name=name).click()
        expect(menu.locator("dialog[open]:not(:has(progress))")).to_be_visible()
        check()
    from_more(menu, "Scoresheet")
    check()
    for way in ("Link", "File", "Embed"):
        share(menu, way)
        check()
    menu.go_back()
    set_up(menu)
    menu.get_by_role("button", name="Start", exact=True).click()
    menu.locator("#confirm").wait_for()
    check()


def test_the_pad_fits_every_size_with_thirteen_and_axe_finds_nothing(open_table):
    page = open_table("game=chickenfoot-pad&domino_set=15&players=13")
    for tab in ("Players", "Tiles", "Sheet", "Keypad"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert violations(page) == [], tab
    for name, size in SIZES.items():
        page.set_viewport_size(size)
        expect(page.locator("#pad-totals b").last).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("button", name="Enter")).to_be_in_viewport(ratio=1)
        assert page.evaluate(MEASURE)["small"] == [], name


@pytest.mark.parametrize(("address", "wanted"), [("embed=1", "menu"), ("speed=warp", "error")])
def test_axe_finds_nothing_on_the_poster_or_a_failure(new_page, host, address, wanted):
    page = new_page()
    page.goto(f"{host.url}?game=chacha&{address}")
    wait_for(page, wanted)
    assert violations(page) == []


def test_the_yard_keeps_its_arrangement_when_the_device_turns(open_table):
    page = open_table("game=chacha")

    def arrangement(size):
        page.set_viewport_size(SIZES[size])
        wait_for_the_camera(page)
        boxes = [tile.bounding_box() for tile in page.locator(".tile").all()]
        first = boxes[0]
        return [
            [round((box[axis] - first[axis]) / first["width"]) for axis in "xy"] for box in boxes
        ]

    assert arrangement("phone") == arrangement("phone-wide")


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stops_every_animation(open_table, preference, moves):
    page = open_table("game=chickenfoot&seed=4", speed="fast", reduced_motion=preference)
    page.evaluate("""() => {
      window.hasMoved = false;
      setInterval(() => (hasMoved ||= document.getAnimations().length > 0), 10);
    }""")
    page.locator("[data-offer]").first.click()
    settle(page)
    assert page.evaluate("hasMoved") is moves
