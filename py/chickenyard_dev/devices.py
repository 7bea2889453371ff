"""The manual's pictures: real screenshots, side by side, each in a device's frame."""

import io
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, ViewportSize

from chickenyard_site.assemble import assemble

from .browser.driving import SIZES, invite, join, settle, wait_for_the_camera
from .browser.farm import restore_settings, with_chicks
from .browser.hosts import hosting
from .browser.relays import running_relays

SHARED = "?game=chickenfoot&seats=human,remote&seed=11&hand_size=12&speed=instant"
CHILDS = "?game=chacha&pictures=6&seats=human,matched&seed=5&speed=instant&picture_set="
LAPTOP: ViewportSize = {"width": 1024, "height": 640}
TABLET: ViewportSize = {"width": 480, "height": 640}
BEZEL, GAP = 14, 20

# This takes the first offer in each of a device's turns, until the table has so many moves.
PLAY_ON = """async (moves) => {
  const root = document.documentElement;
  while (Number(root.dataset.moves) < moves) {
    const offer = root.dataset.state === "your-move" && document.querySelector("[data-offer]");
    if (offer) offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


def draw(browser: Browser, folder: Path) -> None:
    with running_relays(2) as relays:
        site = assemble(relays=[relay.address for relay in relays], is_draft=True)
        with hosting(site) as host:
            _side_by_side(_shared_table(browser, host.url), folder / "devices.png")
            _side_by_side(_farmyard(browser, host.url), folder / "farmyard.png")


def _shared_table(browser: Browser, site: str) -> list[Image.Image]:
    """Two phones play one match, and a laptop shows it to onlookers."""
    first, second, laptop = (
        browser.new_page(viewport=size) for size in (SIZES["phone"], SIZES["phone"], LAPTOP)
    )
    [invitation] = invite(first, site + SHARED)
    join(second, invitation)
    first.get_by_role("button", name="More").click()
    first.get_by_role("button", name="Players and invitations").click()
    first.get_by_role("button", name="Onlookers").click()
    join(laptop, first.locator("dialog textarea").input_value())
    for _ in range(2):
        first.keyboard.press("Escape")
        first.wait_for_timeout(300)
    second.evaluate(f"() => void ({PLAY_ON})(17)")
    first.evaluate(PLAY_ON, 17)
    first.wait_for_timeout(3000)
    return [_shot(page) for page in (first, laptop, second)]


def _farmyard(browser: Browser, site: str) -> list[Image.Image]:
    page, shots = browser.new_page(viewport=TABLET), []
    page.goto(f"{site}?speed=instant")
    restore_settings(page, with_chicks(11))
    page.get_by_role("button", name="The coop").click()
    page.locator(".chick").first.wait_for()
    coop = _shot(page)
    for picture_set in ("farm", "pond", "winter"):
        page.goto(site + CHILDS + picture_set)
        settle(page)
        shots.append(_shot(page))
    return [*shots, coop]


def _shot(page: Page) -> Image.Image:
    wait_for_the_camera(page)
    page.evaluate("document.activeElement.blur()")
    return Image.open(io.BytesIO(page.screenshot()))


def _side_by_side(shots: list[Image.Image], path: Path) -> None:
    width = sum(shot.width + 2 * BEZEL + GAP for shot in shots) - GAP
    sheet = Image.new("RGBA", (width, shots[0].height + 2 * BEZEL))
    left = 0
    for shot in shots:
        frame = (left, 0, left + shot.width + 2 * BEZEL - 1, sheet.height - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(frame, 2 * BEZEL, fill="#2d2622")
        sheet.paste(shot, (left + BEZEL, BEZEL))
        left = frame[2] + 1 + GAP
    sheet.save(path, optimize=True)
