"""A walk through each mode. It yields after every request, so that a test can step in."""

from ..nodes import walk
from ..shim import Shim

SHORT = "game=chickenfoot&domino_set=6&seed=3&rounds=2"
DIALOGS = ("more", "lessons", "rules", "scores", "log", "saved", "settings")


def some_turns(shim, moves=999):
    """Play on with everything that a table offers."""
    for move in range(moves):
        if shim.table["turn"] == "over":
            return
        yield shim.ask("think" if shim.table["turn"] == "busy" else "hint")
        shim.advance(move)
        yield shim.update
        if move % 7 == 3:
            yield shim.ask("undo")
            yield shim.ask("sort")
            yield shim.show(DIALOGS[move // 7 % len(DIALOGS)])
            shim.dialog = None


def play(shim, address=None):
    yield shim.open(address=address or SHORT)
    yield shim.ask("set", name="counts", value="true")
    yield from some_turns(shim)


def shared_screen(shim):
    return play(shim, f"{SHORT}&seats=human,easy,human")


def onlooker(shim):
    return play(shim, f"{SHORT}&seats=easy,medium")


def race(shim):
    yield shim.open(address="game=chacha&pictures=6&seed=3&seats=human,matched,human")
    yield from some_turns(shim, 25)


def daily(shim):
    return play(shim, "game=chickenfoot&daily=2026-12-26&daily_par=3")


def replay(shim):
    shim.open(address=SHORT)
    shim.play(999)
    for value in ("0", "+1", "+1", "20", "-1", "", "5"):
        yield shim.ask("replay", value=value)


def retry(shim):
    shim.open(address=f"{SHORT}&hand_size=10")
    shim.advance_until(lambda _: shim.actions == ["deal"])
    while shim.show("review").get("is_partial"):
        pass
    yield shim.update
    yield shim.do(next(node for node in walk(shim.dialog) if node.get("op") == "retry"))
    yield from some_turns(shim)
    yield shim.press("Back to the real game")


def puzzle(shim):
    author = Shim(f"{SHORT}&hand_size=10")
    author.advance_until(lambda table: table["moves"] > 4 and len(author.actions) > 2)
    yield shim.open(address=f"?puzzle=1{author.fragment}")
    for action in (None, "show the answer", "back to the position", None, "play on"):
        yield shim.ask("act", action=action or shim.actions[-1])
        assert "toast" not in shim.update
    yield from some_turns(shim, 12)


def pad(shim):
    yield shim.open(address="game=chickenfoot-pad&rounds=1&seed=1")
    for control, value in [("name-0", "Al"), ("tab", "keypad"), ("digit", "4"), ("digit", "2")]:
        yield shim.ask("edit", control=control, value=value)
    yield shim.ask("act", action="enter")
    for control, value in [("tab", "tiles"), ("tile", "9-4"), ("tile", "1-0")]:
        yield shim.ask("edit", control=control, value=value)
    yield shim.ask("act", action="count")
    yield shim.ask("edit", control="cell", value="1 0")
    yield shim.ask("edit", control="digit", value="7")
    yield shim.ask("act", action="enter")


def saved(shim):
    shim.open(address=SHORT)
    shim.play().ask("menu")
    yield shim.show("saved")
    yield shim.press("Remove")
    yield shim.press("Undo")


WALKS = [play, shared_screen, onlooker, race, daily, replay, retry, puzzle, pad, saved]
