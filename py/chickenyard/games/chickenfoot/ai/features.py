"""The network's features: the table as a lay would leave it, in numbers.

The trainer compiles this very file with Numba, so it keeps to plain loops, lists and floats.
A change to any feature needs new weights: `python3 build.py train`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.board import TOES

# This holds a tile's two numbers, and its points divided by those of an average tile.
WeightedTile = tuple[int, int, float]
Features = tuple[float, ...]

SCALING_ROUNDS = 4


class Position(NamedTuple):
    """What one seat knows. Rivals are in the order of play, from the next one on."""

    hand: Sequence[WeightedTile]
    unseen: Sequence[WeightedTile]
    # For each rival and then the yard, `sizes` counts its tiles. For each unseen tile, `slots`
    # counts how many of those tiles it could be.
    sizes: Sequence[int]
    slots: Sequence[Sequence[int]]
    stakes: Sequence[float]  # These say how much each rival's points matter, and add up to 1.
    habit: float  # This is the share of rivals who seem always to lay their heaviest tile.
    ends: Sequence[int]  # This counts the open ends that show each number.
    foot: int  # This is the number of the latest double.
    owed: int
    drawable: int
    keeps_drawing: bool


class Beliefs(NamedTuple):
    """For each unseen tile, the chance that it is in a rival's hand."""

    next_rival: list[float]
    last_rival: list[float]
    any_rival: list[float]
    by_stakes: list[float]


class HiddenFeatures(NamedTuple):
    """The features of the hidden tiles, which are the same whichever tile is laid."""

    beliefs: Beliefs
    singles: list[float]  # This counts each number's unseen tiles, apart from its double.
    doubles: list[float]  # These are the points of each number's double, or -1 if it has been seen.
    next_lacks: list[float]
    suits: list[Features]
    rivals: Features
    rival_points: float  # This is the rivals' likely points, weighted by their stakes.


class Afterstate(NamedTuple):
    """The hand and the table once a tile is laid."""

    hand: list[WeightedTile]
    ends: list[float]
    foot: int  # This is the number of the double that is owed tiles, or -1 if none is.
    owed: int


def infer_beliefs(position: Position) -> Beliefs:
    """Share the tiles among the places, so that each tile has one place and each place one tile.

    This is iterative proportional fitting.
    """
    count, rivals = len(position.unseen), len(position.stakes)
    scales = [1.0] * count
    weights = [[0.0]]
    for _ in range(SCALING_ROUNDS):
        weights = [
            _slot_weights(position.slots[holder], position.sizes[holder], scales)
            for holder in range(rivals + 1)
        ]
        totals = [1e-9] * count
        for holder in range(rivals + 1):
            slots, weight = position.slots[holder], weights[holder]
            for tile in range(count):
                totals[tile] += weight[slots[tile]]
        scales = [1 / total for total in totals]

    next_rival, last_rival = [0.0] * count, [0.0] * count
    any_rival, by_stakes = [0.0] * count, [0.0] * count
    for rival in range(rivals):
        slots, weight, stake = position.slots[rival], weights[rival], position.stakes[rival]
        for tile in range(count):
            chance = weight[slots[tile]] * scales[tile]
            if rival == 0:
                next_rival[tile] = chance
            last_rival[tile] = chance
            any_rival[tile] += chance
            by_stakes[tile] += chance * stake
    return Beliefs(next_rival, last_rival, any_rival, by_stakes)


def _slot_weights(slots: Sequence[int], size: int, scales: list[float]) -> list[float]:
    """Return a hand's weights for a tile that could be 0, 1, 2… of its newest tiles."""
    supply = [1e-9] * (size + 1)
    for tile in range(len(scales)):
        supply[slots[tile]] += scales[tile]
    for place in range(size - 1, 0, -1):
        supply[place] += supply[place + 1]
    weights = [0.0] * (size + 1)
    for place in range(1, size + 1):
        weights[place] = weights[place - 1] + 1 / supply[place]
    return weights


def hidden_features(position: Position) -> HiddenFeatures:
    beliefs, numbers = infer_beliefs(position), len(position.ends)
    next_rival, last_rival, any_rival, by_stakes = beliefs
    singles, doubles, next_lacks = [0.0] * numbers, [-1.0] * numbers, [1.0] * numbers
    next_has, last_has, all_have = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    at_stake, next_double, rival_double = [0.0] * numbers, [0.0] * numbers, [0.0] * numbers
    rival_points = next_points = 0.0
    for tile, (high, low, points) in enumerate(position.unseen):
        rival_points += by_stakes[tile] * points
        next_points += next_rival[tile] * points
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

    suits: list[Features] = [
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
    rivals = _rival_features(position, rival_points, next_points)
    return HiddenFeatures(beliefs, singles, doubles, next_lacks, suits, rivals, rival_points)


def _rival_features(position: Position, rival_points: float, next_points: float) -> Features:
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
        rival_points / 8 - 1,
        next_points / 8 - 1,
        min(position.drawable, 60) / 10,
        min(position.drawable, 4) / 4,
        float(position.drawable == 0),
        position.drawable % players / (players - 1),
        (sizes[-1] - position.drawable) / 2,
    )


def after_laying(position: Position, place: int, number: int) -> Afterstate:
    """Lay the tile at `place` in the hand against `number`."""
    hand = list(position.hand)
    high, low, _ = hand.pop(place)
    ends = [float(count) for count in position.ends]
    if not position.owed:
        ends[number] -= 1
    if high == low:
        return Afterstate(hand, ends, number, TOES)
    ends[high + low - number] += 1
    owed = max(position.owed - 1, 0)
    return Afterstate(hand, ends, position.foot if owed else -1, owed)


def afterstate_features(
    position: Position, hidden: HiddenFeatures, after: Afterstate
) -> tuple[list[Features], Features]:
    """Work out the features that a lay changes, for each number and for the whole table."""
    numbers, ends, foot = len(after.ends), after.ends, after.foot
    singles, doubles, next_lacks = hidden.singles, hidden.doubles, hidden.next_lacks
    next_rival, _last_rival, any_rival, _by_stakes = hidden.beliefs
    held, suit_points, double = [0.0] * numbers, [0.0] * numbers, [-1.0] * numbers
    hand_points = fitting = 0.0
    for high, low, points in after.hand:
        hand_points += points
        fitting += ends[high] + ends[low] > 0
        if high == low:
            double[high] = points
            continue
        for number in (high, low):
            held[number] += 1
            suit_points[number] += points

    # These features say where the other halves of a number's tiles lead.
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

    suits: list[Features] = [
        (
            float(held[number] == 0),
            float(held[number] == 1),
            float(held[number] == 2),
            held[number] / 3,
            suit_points[number] / 3,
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
    size, lead = len(after.hand), hidden.rival_points - hand_points
    table = (
        size / 8 - 1,
        1 / max(size, 1),
        (position.sizes[0] - size) / 3,
        hand_points / 8 - 1,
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
