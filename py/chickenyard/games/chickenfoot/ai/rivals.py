"""What a rival's play has revealed about the tiles that they hold."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ..rules.options import HouseRules
from ..rules.view import ChickenFootView, Event
from .masks import Masks, number_bits

# The odds that a rival always lays their heaviest tile start at `HABIT_ODDS`.
# Each lay that agrees multiplies them by `HABIT_EVIDENCE`.
HABIT_ODDS = 0.08
HABIT_EVIDENCE = 1.8


class Rival(NamedTuple):
    ruled_out: list[int]  # For each tile held, oldest first, these are the tiles that it cannot be.
    habit: float  # This is the chance that the rival always lays their heaviest tile.
    ruled_out_by_habit: list[int]  # This is all that would be ruled out by that habit.


def read_rival(view: ChickenFootView, seat: int, masks: Masks) -> Rival:
    hand = _first_hand(view, seat, masks)
    by_habit = hand.copy()
    odds = HABIT_ODDS
    for before, event in pairwise(view.history):
        if event.seat != seat:
            continue
        fitting = masks.matching[number_bits(event.open_numbers)]
        if not event.lay:
            lacked = fitting if proves_nothing_fits(view.rules, before, event) else 0
            drawn = [0] if event.action == "draw" else []
            hand = _lacking(hand, lacked) + drawn
            by_habit = _lacking(by_habit, lacked) + drawn
            continue
        bit = masks.bits[masks.index[event.lay.tile]]
        _take_out(hand, bit)
        if odds and _take_out(by_habit, bit):
            by_habit = _lacking(by_habit, fitting & masks.heavier_than[sum(event.lay.tile)])
            odds *= HABIT_EVIDENCE
        else:
            odds = 0
    return Rival(hand, odds / (1 + odds), by_habit)


def proves_nothing_fits(rules: HouseRules, before: Event, event: Event) -> bool:
    """Whether this draw or pass, after that event, is legal only with no tile that fits."""
    has_drawn = before.action == "draw"
    if event.action == "draw":
        return has_drawn or not rules.draws_freely
    return event.action == "pass" and not (has_drawn and rules.may_keep)


def _first_hand(view: ChickenFootView, seat: int, masks: Masks) -> list[int]:
    rules, find = view.rules, view.history[0]
    if rules.opening == "search":
        return [0] * rules.hand_size
    # A double that would have gone to the centre instead is in no hand.
    wanted = rules.doubles_wanted(view.centres[:-1])
    missing = masks.of(tile for tile in wanted if find.drawn_by or tile > view.board.centre)
    return [missing] * (rules.hand_size + find.drawn_by.count(seat) - (seat == find.seat))


def _lacking(hand: Iterable[int], tiles: int) -> list[int]:
    return [ruled_out | tiles for ruled_out in hand]


def _take_out(hand: list[int], bit: int) -> bool:
    """Remove the oldest held tile that could be this one, which never rules out the truth."""
    for place, ruled_out in enumerate(hand):
        if not ruled_out & bit:
            del hand[place]
            return True
    return False
