"""The engines' speed, and how loading grows. This module also runs in Pyodide."""

import json
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import chickenyard
from chickenyard.session.seam import Seam
from chickenyard.storage.facts import NO_FACTS

AnyGame = chickenyard.Game[Any]


def play_randomly(game: AnyGame, rng: Random, most: int) -> AnyGame:
    moves = 0
    while not game.result and moves < most:
        game.play(rng.choice(game.legal_moves()))
        moves += 1
    return game


def fastest(action: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = perf_counter()
        action()
        times.append(perf_counter() - start)
    return min(times)


def moves_a_second(name: str, moves: int = 20_000) -> str:
    def play() -> None:
        rng, left = Random(1), moves
        while left:
            game = chickenyard.new(name, players=4, seed=left)
            left -= len(play_randomly(game, rng, left).moves)

    return f"{name}: {moves / fastest(play):,.0f} random moves a second"


def endless_race(moves: int) -> AnyGame:
    game = chickenyard.new("chacha", players=2, seed=1)
    view = game.face_up_view()
    miss = next(n for n in range(3) if view.shown_yard[n] not in (view.ring[1], view.ring[13]))
    for _ in range(moves):
        game.play(f"flip {miss}")
    return game


def long_match(moves: int) -> AnyGame:
    game = chickenyard.new("chickenfoot", players=2, seed=1, domino_set=15, rounds=31)
    return play_randomly(game, Random(1), moves)


def loading(long_game: Callable[[int], AnyGame], usual: int) -> str:
    """The start of one long game, at a usual game's length and at ten times that."""
    game = long_game(10 * usual)
    assert len(game.moves) == 10 * usual
    saves = [chickenyard.dumps(game.rewound(moves)) for moves in (usual, 10 * usual)]
    short, long = (fastest(partial(chickenyard.loads, save)) for save in saves)
    return (
        f"{game.name}: loads {usual} moves in {1000 * short:.1f} ms, "
        f"and {len(game.moves)} in {1000 * long:.1f} ms ({long / short:.1f} times)"
    )


def slowest_refusal() -> str:
    bomb = "#save=" + urlsafe_b64encode(zlib.compress(b" " * 200_000_000)).decode()
    fillers = ("[", "[],", '"', "\\", " ", "9", "x", '"a",')
    texts = [bomb, "#save=" + "%41" * 330_000, "#save=" + "%" * 990_000]
    texts += ['{"a":' + filler * (15_000_000 // len(filler)) for filler in fillers]
    seconds = []
    news: dict[str, object] = {"games": {}, "settings": {}, "results": {}}
    for text in texts:
        request = json.dumps(
            {"command": {"op": "paste", "value": text}, "facts": NO_FACTS, "news": news}
        )
        start = perf_counter()
        reply = Seam().handle(request)
        seconds.append(perf_counter() - start)
        assert "refusal" in reply
    return f"slowest refusal of {len(texts)} hostile inputs: {max(seconds):.2f} s"


def measure() -> list[str]:
    return [
        moves_a_second("chacha"),
        moves_a_second("chickenfoot"),
        loading(endless_race, 1500),
        loading(long_match, 550),
        slowest_refusal(),
    ]


def main(folder: str) -> None:
    Path(folder, "report").write_text("\n".join(measure()))
