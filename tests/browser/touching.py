"""Real touches and drags."""

from time import time

import chickenyard
from chickenyard.storage import links, saves
from chickenyard_dev.browser.driving import autoplay, moves, settle
from chickenyard_dev.browser.storage import stored_game

PHONE, SMALL_PHONE = {"width": 390, "height": 720}, {"width": 320, "height": 568}
TABLET = {"width": 820, "height": 1180}
GAPS = (100, 330, 450, 700, 1000)  # These are milliseconds between a tap and its slip.
REST = 1250  # After so many milliseconds without a tap, a spot answers again.
SHARED = "game=chickenfoot&seats=human,human,human&seed=1&rounds=1"
QUICK = "game=chickenfoot&preset=quick&seed=1"


def link_to(game):
    return links.write(saves.GameRecord(game))


def played(moves, **options):
    """So many moves by `medium`, and then on to the first seat's next choice of lays."""
    game = chickenyard.new("chickenfoot", **{"players": 2, "seed": 1, **options})
    bot = chickenyard.bot("chickenfoot", "medium", seed=1)
    while not game.result and (
        len(game.moves) < moves or game.to_move or " on " not in game.legal_moves()[0]
    ):
        game.play(bot.choose(game.view(game.to_move)))
    return game


def piece(page, name):
    return page.locator(f'[data-piece="{name}"]')


def with_a_choice_of_ends(page):
    """Play on, and return a tile that fits more than one end."""
    while True:
        autoplay(page, moves=moves(page) + 1)
        tiles = [move.split()[0] for move in stored_game(page).legal_moves()]
        if twice := [tile for tile in tiles if tiles.count(tile) > 1]:
            return twice[0], piece(page, f"hand-{twice[0]}")


def are_apart(one, other):
    """Two boxes."""
    return any(
        one[start] + one[size] <= other[start] + 1 or other[start] + other[size] <= one[start] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def touch(page, *frames):
    """Each frame is a list of finger positions."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*frames, []], strict=True):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def tap_in_time(page, *taps):
    """Each tap is the milliseconds since the one before, and a spot or a way to find it then.

    Each touch carries its own time, so that a busy machine cannot stretch a gap.
    """
    session, now = page.context.new_cdp_session(page), time()
    for gap, where in taps:
        now += gap / 1000
        page.wait_for_timeout(max(0, now - time()) * 1000)
        x, y = where() if callable(where) else where
        for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": fingers, "timestamp": now}
            session.send("Input.dispatchTouchEvent", touch)


def twice(page, spot, gap):
    tap_in_time(page, (0, spot), (gap, spot))
    settle(page)
    page.wait_for_timeout(REST)


def mouse_drag(page, start, stop):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*stop, steps=5)
    page.mouse.up()


def finger_drag(page, start, stop):
    steps = [[[a + (b - a) * n / 5 for a, b in zip(start, stop, strict=True)]] for n in range(6)]
    touch(page, *steps)


class Hand:
    """Fingers that land and lift one at a time."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.fingers = {}

    def down(self, spot, finger=0):
        self.fingers[finger] = {"x": spot[0], "y": spot[1], "id": finger}
        self._send("touchStart", self.fingers.values())

    def slide(self, across, down, finger=0):
        for _ in range(4):
            self.fingers[finger]["x"] += across / 4
            self.fingers[finger]["y"] += down / 4
            self._send("touchMove", self.fingers.values())

    def up(self, finger=0):
        self._send("touchEnd", [self.fingers.pop(finger)])

    def tap(self, spot, finger=0, slide=None, held=0):
        self.down(spot, finger)
        if slide:
            self.slide(*slide, finger)
        if held:
            self.page.wait_for_timeout(held)
        self.up(finger)

    def _send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
