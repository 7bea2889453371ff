"""Chicken Foot in words: what just happened, and what is wanted now."""

from collections.abc import Sequence

from ....core.words import counted, listed
from ....presentation.scene import Fact, Scoresheet
from ..rules.notation import DRAW, PASS
from ..rules.tiles import NUMBER_NAMES, plural, with_article
from ..rules.view import ChickenFootView


def last_move(view: ChickenFootView, names: Sequence[str]) -> str:
    event = view.history[-1]
    name = names[event.seat]
    if event.lay:
        return f"{name} laid {event.lay.tile} on {event.lay.end.tile}."
    if event.action == "find":
        return f"{name} found the {view.board.centre.spoken}."
    if event.action == "draw":
        return f"{name} drew a tile."
    drew = view.history[-2].action == "draw"
    return f"{name} drew and passed." if drew else f"{name} passed."


def dead_end(view: ChickenFootView) -> str:
    """Why the round is bound to block, if everybody can see that it is."""
    board, left = view.board, view.fitting_tiles_left()
    if not board.owed:
        return "" if left else "No tile is left for any open end."
    number = board.double.high
    if not left:
        return f"No {plural(number)} are left for this foot."
    if left < board.owed:
        some = f"one {NUMBER_NAMES[number]} is" if left == 1 else f"two {plural(number)} are"
        return f"Only {some} left, so this foot cannot be finished."
    return ""


def prompt(view: ChickenFootView, names: Sequence[str]) -> str:
    if view.round_is_over or view.to_move is None:
        return ending(view, names)
    name, warning = names[view.to_move], dead_end(view)
    if not view.fitting_tiles_left():
        return warning
    if not view.legal_moves:
        wanted = f"{name} is playing."
    elif view.legal_moves == (DRAW,):
        wanted = f"{name}, nothing fits."
    elif view.legal_moves == (PASS,):
        wanted = f"{name}, you must pass."
    elif view.board.owed:
        part = "start a train" if view.board.is_opening else "lay a toe"
        wanted = f"{name}, {part} with {with_article(view.board.double.high)}."
    else:
        wanted = f"{name}, lay a tile."
    return f"{wanted} {warning}".strip()


def ending(view: ChickenFootView, names: Sequence[str]) -> str:
    if 0 in view.hand_sizes:
        return f"{names[view.hand_sizes.index(0)]} laid the last tile."
    if view.board.owed:
        nobody = f"Nobody holds {with_article(view.board.double.high)}."
        return f"Blocked. {nobody if view.fitting_tiles_left() else dead_end(view)}"
    return "Blocked. Nobody holds a tile that fits."


def round_points(view: ChickenFootView, names: Sequence[str]) -> str:
    pairs = zip(names, view.scores[-1], strict=True)
    return f"Points: {listed(f'{name} {points}' for name, points in pairs)}."


def facts(view: ChickenFootView) -> list[Fact]:
    board, kept = view.board, min(view.rules.kept_tiles, view.yard_size)
    spent = kept and view.yard_size == kept
    result: list[Fact] = [
        {"label": f"Round {view.round + 1}/{view.rules.rounds}", "value": str(board.centre)},
        {"label": "Yard", "value": f"{kept} kept" if spent else str(view.yard_size)},
    ]
    if board.owed:
        owed = counted(board.owed, "train" if board.is_opening else "toe")
        result.append({"label": f"{board.double} needs", "value": owed})
    return result


def scoresheet(view: ChickenFootView, names: Sequence[str]) -> Scoresheet:
    rows = [
        [str(view.rules.double_of(index)), *map(str, scores)]
        for index, scores in enumerate(view.scores)
    ]
    return {"columns": ["Round", *names], "rows": [*rows, ["Total", *map(str, view.totals)]]}
