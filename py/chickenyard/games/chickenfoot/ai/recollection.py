"""A finished round as one seat saw it, worked out from what everybody saw."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..rules.board import Board, Lay
from ..rules.options import HouseRules
from ..rules.tiles import Tile, full_set
from ..rules.view import ChickenFootView, FinishedRound
from .rivals import proves_nothing_fits


class Recalled(NamedTuple):
    view: ChickenFootView  # This is the view just before the lay, without legal moves or scores.
    lay: Lay
    guesses: int  # At most this many tiles of the view's hand may be wrong.


def recall_lays(
    rules: HouseRules, centres: tuple[Tile, ...], finished: FinishedRound, seat: int
) -> Iterator[Recalled]:
    """Reconstruct each lay of a seat in a finished round. `centres` ends with that round's."""
    history, hands = finished.history, _hands_at_lays(rules, finished, seat)
    board = Board(centres[-1], centres[-1], rules.trains)
    sizes = list(map(len, finished.hands))
    for event in history:
        sizes[event.seat] += (event.action == "lay") - (event.action == "draw")

    for turn, event in enumerate(history):
        if event.lay and turn in hands:
            hand, guesses = hands[turn]
            view = ChickenFootView(
                seat=seat,
                to_move=seat,
                legal_moves=(),
                history=history[:turn],
                rules=rules,
                round=len(centres) - 1,
                board=board,
                hand=hand,
                hand_sizes=tuple(sizes),
                yard_size=len(full_set(rules.domino_set)) - 1 - len(board.laid) - sum(sizes),
                scores=(),
                totals=(0,) * rules.players,
                shown_hands=(),
                centres=centres,
            )
            yield Recalled(view, event.lay, guesses)
        if event.lay:
            board = board.after(event.lay)
        sizes[event.seat] += (event.action == "draw") - (event.action == "lay")


def _hands_at_lays(
    rules: HouseRules, finished: FinishedRound, seat: int
) -> dict[int, tuple[tuple[Tile, ...], int]]:
    """Map each lay's index in the history to the hand, and the count of draws that were guessed.

    Nobody saw which tile a draw brought. It is taken to be the one that the seat most lately
    showed that it lacked, which always agrees with its draws and passes.
    """
    lacks = {
        turn: event.open_numbers
        for turn, (before, event) in enumerate(pairwise(finished.history), start=1)
        if event.seat == seat and proves_nothing_fits(rules, before, event)
    }

    def last_lacked(tile: Tile, now: int) -> int:
        turns = (turn for turn in lacks if turn <= now and not lacks[turn].isdisjoint(tile))
        return max(turns, default=0)

    hand, guesses, hands = list(finished.hands[seat]), 0, {}
    for turn, event in reversed(list(enumerate(finished.history))):
        if event.seat == seat and event.lay:
            hand.append(event.lay.tile)
            hands[turn] = tuple(hand), guesses
        elif event.seat == seat and event.action == "draw":
            lacked = {tile: last_lacked(tile, turn) for tile in hand}
            drawn = max(hand, key=lacked.__getitem__)
            hand.remove(drawn)
            guesses += lacked[drawn] != turn
    return hands
