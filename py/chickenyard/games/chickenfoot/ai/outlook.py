"""The table as a lay would leave it, told in figures for the network.

The trainer compiles this very file with Numba, so it keeps to plain loops, lists and floats.
A change to any figure needs new weights: `python3 build.py train`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.board import TOES

Piece = tuple[int, int, float]  # a tile's halves, and its points over those of an average tile
Figures = tuple[float, ...]

BALANCING_ROUNDS = 4


class Position(NamedTuple):
    """What one seat knows. Rivals are in the order of play, from the next one on."""

    hand: Sequence[Piece]
    unseen: Sequence[Piece]
    # For each rival and then the yard: how many tiles it has, and for each unseen tile, how
    # many of those could be that one.
    sizes: Sequence[int]
    room: Sequence[Sequence[int]]
    stakes: Sequence[float]  # how much each rival's points matter; together, 1
    habit: float  # the share of rivals who seem always to lay their heaviest tile
    ends: Sequence[int]  # how many open ends show each number
    foot: int  # the number of the latest double
    owed: int
    drawable: int
    keeps_drawing: bool


class Suspicion(NamedTuple):
    """For each unseen tile, the chance that it is in a rival's hand."""

    next_rival: list[float]
    last_rival: list[float]
    any_rival: list[float]
    by_stakes: list[float]


class Hidden(NamedTuple):
    """What a lay does not change."""

    suspicion: Suspicion
    singles: list[float]  # for each number, its unseen tiles but for the double
    doubles: list[float]  # and the points of its double, or -1 if that is not unseen
    next_lacks: list[float]
    suits: list[Figures]
    rivals: Figures
    load: float  # the rivals' likely points, by their stakes


class After(NamedTuple):
    """The hand and the table once a tile is laid."""

    hand: list[Piece]
    ends: list[float]
    foot: int  # or -1, if nothing is owed
    owed: int


def suspect(position: Position) -> Suspicion:
    """Share the tiles among the places, so that each tile has one place and each place one tile."""
    count, rivals = len(position.unseen), len(position.stakes)
    freedom = [1.0] * count
    claims = [[0.0]]
    for _ in range(BALANCING_ROUNDS):
        claims = [
            _claims(position.room[holder], position.sizes[holder], freedom)
            for holder in range(rivals + 1)
        ]
        claimed = [1e-9] * count
        for holder in range(rivals + 1):
            room, claim = position.room[holder], claims[holder]
            for tile in range(count):
                claimed[tile] += claim[room[tile]]
        freedom = [1 / whole for whole in claimed]

    next_rival, last_rival = [0.0] * count, [0.0] * count
    any_rival, by_stakes = [0.0] * count, [0.0] * count
    for rival in range(rivals):
        room, claim, stake = position.room[rival], claims[rival], position.stakes[rival]
        for tile in range(count):
            chance = claim[room[tile]] * freedom[tile]
            if rival == 0:
                next_rival[tile] = chance
            last_rival[tile] = chance
            any_rival[tile] += chance
            by_stakes[tile] += chance * stake
    return Suspicion(next_rival, last_rival, any_rival, by_stakes)


def _claims(room: Sequence[int], size: int, freedom: list[float]) -> list[float]:
    """How strongly a hand claims a tile that could be 0, 1, 2… of its newest tiles."""
    free = [1e-9] * (size + 1)
    for tile in range(len(freedom)):
        free[room[tile]] += freedom[tile]
    for place in range(size - 1, 0, -1):
        free[place] += free[place + 1]
    claims = [0.0] * (size + 1)
    for place in range(1, size + 1):
        claims[place] = claims[place - 1] + 1 / free[place]
    return claims


def read_hidden(position: Position) -> Hidden:
    suspicion, numbers = suspect(position), len(position.ends)
    next_rival, last_rival, any_rival, by_stakes = suspicion
    singles, doubles, next_lacks = [0.0] * numbers, [-1.0] * numbers, [1.0] * numbers
    next_has, last_has, all_have = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    at_stake, next_double, rival_double = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    load = next_load = 0.0
    for tile, (high, low, points) in enumerate(position.unseen):
        load += by_stakes[tile] * points
        next_load += next_rival[tile] * points
        if high == low:
            doubles[high] = points
            next_double[high] = next_rival[tile]
            rival_double[high] = any_rival[tile]
            continue
        for number in (high, low):
            singles[number] += 1
            next_lacks[number] *= 1 - next_rival[tile]
            next_has[number] += next_rival[tile]
            last_has[number] += last_rival[tile]
            all_have[number] += any_rival[tile]
            at_stake[number] += by_stakes[tile] * points

    suits: list[Figures] = [
        (
            2 * number / (numbers - 1) - 1,
            float(singles[number] == 0),
            float(singles[number] == 1),
            float(singles[number] == 2),
            singles[number] / 3,
            next_lacks[number],
            next_has[number] / 2,
            last_has[number] / 2,
            all_have[number] / 3,
            at_stake[number] / 2,
            float(doubles[number] >= 0),
            next_double[number],
            rival_double[number],
        )
        for number in range(numbers)
    ]
    rivals = _rival_figures(position, load, next_load)
    return Hidden(suspicion, singles, doubles, next_lacks, suits, rivals, load)


def _rival_figures(position: Position, load: float, next_load: float) -> Figures:
    players, sizes = len(position.sizes), position.sizes
    fewest, size_at_stake = sizes[0], 0.0
    for rival in range(players - 1):
        fewest = min(fewest, sizes[rival])
        size_at_stake += position.stakes[rival] * sizes[rival]
    return (
        4 / players - 1,
        (len(position.ends) - 10) / 6,
        float(position.keeps_drawing),
        position.habit,
        position.stakes[0],
        position.stakes[-1],
        sizes[0] / 8 - 1,
        1 / sizes[0],
        fewest / 8 - 1,
        float(fewest == 1),
        float(fewest == 2),
        size_at_stake / 8 - 1,
        load / 8 - 1,
        next_load / 8 - 1,
        min(position.drawable, 60) / 10,
        min(position.drawable, 4) / 4,
        float(position.drawable == 0),
        position.drawable % players / (players - 1),
        (sizes[-1] - position.drawable) / 2,
    )


def after_laying(position: Position, place: int, number: int) -> After:
    """Lay the tile at `place` in the hand against `number`."""
    hand = list(position.hand)
    high, low, _ = hand.pop(place)
    ends = [float(count) for count in position.ends]
    if not position.owed:
        ends[number] -= 1
    if high == low:
        return After(hand, ends, number, TOES)
    ends[high + low - number] += 1
    owed = max(position.owed - 1, 0)
    return After(hand, ends, position.foot if owed else -1, owed)


def describe(position: Position, hidden: Hidden, after: After) -> tuple[list[Figures], Figures]:
    """Figures for each number, and for the whole table. `hidden` has the rest of each."""
    numbers, ends, foot = len(after.ends), after.ends, after.foot
    singles, doubles, next_lacks = hidden.singles, hidden.doubles, hidden.next_lacks
    next_rival, _last_rival, any_rival, _by_stakes = hidden.suspicion
    held, weight, double = [0.0] * numbers, [0.0] * numbers, [-1.0] * numbers
    load = fitting = 0.0
    for high, low, points in after.hand:
        load += points
        fitting += ends[high] + ends[low] > 0
        if high == low:
            double[high] = points
            continue
        for number in (high, low):
            held[number] += 1
            weight[number] += points

    # Where the other halves of a number's tiles lead.
    to_open, to_theirs, to_ours = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    to_lacked, to_more, rivals_to_open = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    for high, low, _ in after.hand:
        for number, other in ((high, low), (low, high)):
            if high != low:
                to_open[number] += ends[other] > 0
                to_theirs[number] += doubles[other] >= 0
                to_ours[number] += double[other] >= 0
                to_lacked[number] += next_lacks[other]
                to_more[number] += held[other] > 1

    next_is_stuck, next_fitting, unseen_fitting = 1.0, 0.0, 0.0
    for tile, (high, low, _) in enumerate(position.unseen):
        if ends[high] + ends[low]:
            unseen_fitting += 1
            next_fitting += next_rival[tile]
            next_is_stuck *= 1 - next_rival[tile]
            if high != low:
                rivals_to_open[high] += (ends[low] > 0) * any_rival[tile]
                rivals_to_open[low] += (ends[high] > 0) * any_rival[tile]

    suits: list[Figures] = [
        (
            float(held[number] == 0),
            float(held[number] == 1),
            float(held[number] == 2),
            held[number] / 3,
            weight[number] / 3,
            float(double[number] >= 0),
            max(double[number], doubles[number], 0.0) / 2,
            float(held[number] + singles[number] < TOES),
            float(held[number] + singles[number] == TOES),
            float(held[number] + singles[number] == TOES + 1),
            float(ends[number] > 0),
            float(ends[number] > 1),
            ends[number] / 3,
            float(number == foot),
            to_open[number] / 2,
            to_theirs[number] / 2,
            to_ours[number] / 2,
            to_lacked[number],
            to_more[number] / 3,
            rivals_to_open[number] / 2,
        )
        for number in range(numbers)
    ]

    toes = unseen_toes = 0.0
    if after.owed:
        toes, unseen_toes = held[foot], singles[foot]
        next_is_stuck = next_lacks[foot]
    is_blocked = toes + unseen_toes < after.owed
    size, lead = len(after.hand), hidden.load - load
    table = (
        size / 8 - 1,
        1 / max(size, 1),
        (position.sizes[0] - size) / 3,
        load / 8 - 1,
        lead / 3,
        lead / 3 * is_blocked,
        float(is_blocked),
        float(after.owed == 1),
        float(after.owed == 2),
        float(after.owed > 2),
        float(after.owed >= len(position.sizes)),
        min(toes, 3.0) / 2,
        float(after.owed > 0 and toes == 0),
        min(max(after.owed - unseen_toes, 0.0), 3.0) / 2,
        float(fitting == 0),
        fitting / 6,
        next_is_stuck,
        next_fitting / 6,
        unseen_fitting / 12,
    )
    return suits, table
