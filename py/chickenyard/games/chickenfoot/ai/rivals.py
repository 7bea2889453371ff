"""What a rival's play has revealed about the tiles that they hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..rules.options import HouseRules
from ..rules.view import Event
from .masks import Masks, number_bits

# The odds that a rival always lays their heaviest tile: at first, and for each lay that agrees.
HABIT_ODDS = 0.08
HABIT_EVIDENCE = 1.8


class Rival(NamedTuple):
    ruled_out: list[int]  # for each tile held, oldest first, the tiles that it cannot be
    habit: float  # the chance that they always lay their heaviest tile
    ruled_out_by_habit: list[int]  # all that is ruled out if they do


def read_rival(history: Sequence[Event], seat: int, rules: HouseRules, masks: Masks) -> Rival:
    hand = _first_hand(history[0], seat, rules)
    by_habit = hand.copy()
    odds = HABIT_ODDS
    for event in history:
        if event.seat != seat or event.action == "find":
            continue
        fitting = masks.matching[number_bits(event.open_numbers)]
        if not event.lay:
            drawn = [0] if event.action == "draw" else []
            hand = _lacking(hand, fitting) + drawn
            by_habit = _lacking(by_habit, fitting) + drawn
            continue
        bit = masks.bits[masks.index[event.lay.tile]]
        _take_out(hand, bit)
        if odds and _take_out(by_habit, bit):
            by_habit = _lacking(by_habit, fitting & masks.heavier_than[sum(event.lay.tile)])
            odds *= HABIT_EVIDENCE
        else:
            odds = 0
    return Rival(hand, odds / (1 + odds), by_habit)


def _first_hand(find: Event, seat: int, rules: HouseRules) -> list[int]:
    gave_centre = rules.opening != "search" and seat == find.seat
    return [0] * (rules.hand_size + find.drawn_by.count(seat) - gave_centre)


def _lacking(hand: Iterable[int], tiles: int) -> list[int]:
    return [ruled_out | tiles for ruled_out in hand]


def _take_out(hand: list[int], bit: int) -> bool:
    """Remove the oldest tile that this one could be, which never rules out the truth."""
    for place, ruled_out in enumerate(hand):
        if not ruled_out & bit:
            del hand[place]
            return True
    return False
