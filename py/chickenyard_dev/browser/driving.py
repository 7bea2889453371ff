"""Driving the page through its contract: data-state, data-moves and data-offer."""

import re
from collections.abc import Callable
from typing import TypedDict

from playwright.sync_api import Locator, Page, ViewportSize

from .. import programs

SIZES: dict[str, ViewportSize] = {
    "phone": {"width": 360, "height": 640},
    "phone-wide": {"width": 640, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "laptop": {"width": 1280, "height": 800},
}
AT_REST = 'html:is([data-state="your-move"], [data-state="over"], [data-state="error"])'

# Clicks offers inside the page, which is far quicker than a round trip for each.
AUTOPLAY = """async ({moves, selector, seed}) => {
  const root = document.documentElement;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (;;) {
    while (!["your-move", "over", "error"].includes(root.dataset.state)) {
      await new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(root, { attributes: true });
      });
    }
    const isThere = Number(root.dataset.moves) >= moves || document.querySelector(selector);
    if (root.dataset.state !== "your-move" || isThere) return root.dataset.state;
    const offers = document.querySelectorAll("[data-offer]");
    const offer = offers[Math.floor(random() * offers.length)];
    offer.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}"""

# A frame has to be drawn before the camera's glide exists, and a glide can lead to another.
CAMERA_AT_REST = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  do await frame().then(frame);
  while (document.querySelector("#view")?.getAnimations().length);
}"""


class LaunchOptions(TypedDict):
    executable_path: str
    args: list[str]


def chromium_options() -> LaunchOptions:
    return {"executable_path": programs.provide("chromium")[0], "args": ["--disable-gpu"]}


def _root_attribute(page: Page, name: str) -> str:
    value = page.get_attribute("html", name)
    assert value is not None, f"the page has no {name}"
    return value


def state(page: Page) -> str:
    return _root_attribute(page, "data-state")


def moves(page: Page) -> int:
    return int(_root_attribute(page, "data-moves"))


def wait_for(page: Page, wanted: str, timeout: float = 60_000) -> None:
    page.wait_for_selector(f'html[data-state="{wanted}"]', state="attached", timeout=timeout)


def settle(page: Page) -> str:
    page.wait_for_selector(AT_REST, state="attached", timeout=90_000)
    return state(page)


def wait_for_the_camera(page: Page) -> None:
    """Wait until the table has been laid out for the window, and has stopped gliding."""
    page.evaluate(CAMERA_AT_REST)


def autoplay(page: Page, moves: int = 10**9, until: str = "#never", seed: int = 1) -> str:
    """Play on to a number of moves, to a selector, or else to the end."""
    return str(page.evaluate(AUTOPLAY, {"moves": moves, "selector": until, "seed": seed}))


def click_to_the_end(page: Page, press: Callable[[Locator], object] = Locator.click) -> str:
    """With real input, which also proves that each offer can be seen and hit."""
    turn = 0
    while settle(page) == "your-move":
        offers = page.locator("[data-offer]")
        press(offers.nth(turn * 7 % 11 % offers.count()))
        turn += 1
    return state(page)


def from_more(page: Page, label: str) -> None:
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name=label).click()


def share(page: Page, way: str = "Link") -> None:
    from_more(page, "Share")
    page.locator("#share textarea").first.wait_for()
    if way != "Link":
        page.locator("#ways").get_by_role("button", name=way).click()
        page.locator("#ways").get_by_role("button", name=way, pressed=True).wait_for()


def to_saved(page: Page) -> None:
    """Leave the table for the menu, and open Saved."""
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Saved").click()


def from_card(page: Page, label: str) -> None:
    """On the menu, choose one of the things behind the Chicken Foot card's More."""
    page.get_by_role("button", name="More: Chicken Foot").click()
    page.locator("#card-more").get_by_role("button", name=label).first.click()


def set_up(page: Page, card: str = "Chicken Foot") -> None:
    page.get_by_role("button", name=re.compile(f"^(Set up|New game): {card}")).click()


def to_house_rules(page: Page) -> None:
    page.locator("#to-rules").click()
    page.locator("#house-rules").wait_for()


def choose_player(page: Page, colour: str, player: str) -> None:
    page.get_by_role("button", name=f"Who plays {colour}").click()
    page.locator(".picker").get_by_text(player, exact=True).click()


def seat(page: Page, players: int) -> None:
    """In the set-up form, fill nests until so many are taken."""
    page.locator(".nest").first.wait_for()
    while (taken := page.locator(".nest").count()) < players:
        page.locator("#empty-nest").click()
        page.locator(".nest").nth(taken).wait_for()


def centre(locator: Locator) -> tuple[float, float]:
    box = locator.bounding_box()
    assert box, f"{locator} is not visible"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


# Several devices


def say_yes(page: Page) -> None:
    """Answer the question before a shared table."""
    page.locator("#asking [data-offer]").click(timeout=90_000)
    page.locator("#table[data-together]").wait_for()


def invite(page: Page, address: str) -> list[str]:
    """Open an address that has `remote` seats, and go on to the table. Give the invitations."""
    page.goto(address)
    say_yes(page)
    shown = page.locator("[data-invitation]").all()
    links = [each.get_attribute("data-invitation") or "" for each in shown]
    page.locator("[data-offer]").click()
    page.locator(".inviting").wait_for(state="detached")
    return links


def join(page: Page, invitation: str, speed: str = "instant") -> None:
    page.goto(invitation.replace("#", f"?speed={speed}#"))
    say_yes(page)


def start_autoplay(page: Page) -> None:
    """Let a device play by itself, while the caller attends to the others."""
    plan = {"moves": 10**9, "selector": "#never", "seed": 1}
    page.evaluate(f"(plan) => void ({AUTOPLAY})(plan)", plan)
