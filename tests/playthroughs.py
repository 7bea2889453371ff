"""Recorded playthroughs. This module also runs in Pyodide, so it imports nothing of the tests'.

A change to a rule or to the shuffle shows as a diff in `samples/`. Such a change breaks players'
saves, so it needs a new format version. To record again: python -m tests.playthroughs
"""

from pathlib import Path
from random import Random

import chickenyard
from chickenyard.core.shuffle import below

SETUPS = {
    "chacha-little": ("chacha", {"players": 3, "pictures": 6, "starter": 1}),
    "chacha-classic": ("chacha", {"players": 2}),
    "chickenfoot-quick": ("chickenfoot", {"players": 2, "preset": "quick"}),
    "chickenfoot-family": ("chickenfoot", {"players": 5, "preset": "family", "rounds": 2}),
    "chickenfoot-fifteen": (
        "chickenfoot",
        {"players": 13, "domino_set": 15, "rounds": 1, "draw": "until-playable"},
    ),
}


def face_up(game):
    view = game.face_up_view()
    piles = [view.ring] if game.name == "chacha" else view.shown_hands
    return [" ".join(map(str, pile)) for pile in (*piles, view.shown_yard)]


def record(name):
    game_name, options = SETUPS[name]
    game, rng = chickenyard.new(game_name, seed=2**53 - 7, **options), Random(1)
    lines = face_up(game)
    while not game.result:
        moves, view = sorted(game.legal_moves()), game.face_up_view()
        move = moves[below(len(moves), rng)]
        if game_name == "chacha" and rng.random() < 0.6:
            move = f"flip {view.shown_yard.index(view.ring[view.target])}"
        seat = game.to_move
        game.play(move)
        view = game.view(None)
        after = (view.chickens, view.feathers) if game_name == "chacha" else view.totals
        lines.append(f"seat {seat}: {move} (of {len(moves)}) {after}")
        if move == "deal":
            lines += face_up(game)
    return "\n".join([*lines, f"winners {game.result.winners}", ""])


def main(folder):
    for name in SETUPS:
        Path(folder, f"{name}.txt").write_text(record(name))


if __name__ == "__main__" and "__file__" in globals():
    main(Path(__file__).with_name("samples"))
