"""How large domino tables get, how often a train is nudged or broken, and how long it takes.

This module also runs in Pyodide, for the times.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from time import perf_counter

import chickenyard
from chickenyard.games.chickenfoot.rules.options import HAND_SIZES
from chickenyard.games.chickenfoot.rules.view import ChickenFootView
from chickenyard.games.chickenfoot.ui.layout import Layout, lay_out

PLAYERS = ("random", "easy", "medium", "hard")
FIRST_SEED = 1_000_000  # the weights were tuned on seeds below this
FULL_TABLE = 90  # tiles


def played_round(seed: int, player: str, **options: object) -> ChickenFootView:
    """The end of a round in which every seat is one of `PLAYERS`."""
    game, rng = chickenyard.new("chickenfoot", seed=seed, rounds=1, **options), Random(seed)
    bot = None if player == "random" else chickenyard.bot("chickenfoot", player, seed=seed)
    while game.to_move is not None:
        game.play(bot.choose(game.view(game.to_move)) if bot else rng.choice(game.legal_moves()))
    view: ChickenFootView = game.view(None)
    return view


def rounds(domino_set: int, count: int, players: tuple[str, ...]) -> Iterator[ChickenFootView]:
    """With every number of seats in turn."""
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        turn, seats = divmod(seed, len(HAND_SIZES[domino_set]))
        yield played_round(
            seed, players[turn % len(players)], domino_set=domino_set, players=seats + 2
        )


def percentile(values: Sequence[float], percent: int) -> float:
    """The page's library has no `statistics`."""
    return sorted(values)[len(values) * percent // 100] if values else 0


def longer_side(layout: Layout) -> float:
    offsets = (1 + 0.5j, 1 - 0.5j, -1 + 0.5j, -1 - 0.5j)
    corners = [tile.centre + tile.along * each for tile in layout.tree.tiles() for each in offsets]
    xs, ys = [point.real for point in corners], [point.imag for point in corners]
    return max(max(xs) - min(xs), max(ys) - min(ys))


def nudges(view: ChickenFootView) -> list[int]:
    """How many tiles each of the round's nudges moved."""
    laid = view.board.laid
    layouts = [
        lay_out(view.rules.domino_set, view.rules.trains, laid[:count])
        for count in range(len(laid) + 1)
    ]
    moved = (
        sum(before.tile(tile) != after.tile(tile) for tile in before.paths)
        for before, after in pairwise(layouts)
    )
    return [count for count in moved if count]


def shapes(domino_set: int, count: int) -> str:
    sides, moved, lays, broken = [], [], 0, 0
    for view in rounds(domino_set, count, PLAYERS):
        moved += nudges(view)
        layout = lay_out(view.rules.domino_set, view.rules.trains, view.board.laid)
        lays += len(view.board.laid)
        broken += any(map(layout.gap_before, view.board.laid))
        if view.rules.players <= 4:
            sides.append(longer_side(layout))
    return (
        f"double-{domino_set}: {broken} of {count} rounds have a break; "
        f"{len(moved) / lays:.1%} of lays nudge, a median of {percentile(moved, 50)} tiles "
        f"(95%: {percentile(moved, 95)}); median longer side for 2 to 4 {percentile(sides, 50):.1f}"
    )


def times(domino_set: int, count: int, from_tile: int) -> str:
    """Only the tiles that need laying out: a toe has its place already."""
    milliseconds = []
    for view in rounds(domino_set, count, ("random", "medium")):
        lay_out.cache_clear()
        for index, lay in enumerate(view.board.laid, 1):
            start = perf_counter()
            lay_out(view.rules.domino_set, view.rules.trains, view.board.laid[:index])
            if index >= from_tile and not lay.end.tile.is_double:
                milliseconds.append(1000 * (perf_counter() - start))
    usual, slow, rare = (percentile(milliseconds, each) for each in (50, 95, 99))
    return (
        f"double-{domino_set}, from tile {from_tile}: median {usual:.1f} ms, "
        f"95% {slow:.1f}, 99% {rare:.1f}, longest {max(milliseconds):.0f}"
    )


def measure() -> Iterator[str]:
    for domino_set, count in ((6, 400), (9, 2000), (12, 220), (15, 240)):
        yield shapes(domino_set, count)


def main(folder: str) -> None:
    Path(folder, "report").write_text(f"{times(9, 210, 1)}\n{times(15, 72, FULL_TABLE)}")
