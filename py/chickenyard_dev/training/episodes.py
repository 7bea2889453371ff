"""A round in training: the bots' fast round, and what its seats have revealed to each other.

A test checks that a seat sees here just what `Knowledge` would show it in a real game.
It deals as `opening=search` does, and reads draws and passes as under `laying=must`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chickenyard.games.chickenfoot.ai import fast_round
from chickenyard.games.chickenfoot.ai.fast_round import NO_TILE, Policy, Round
from chickenyard.games.chickenfoot.ai.features import Position
from chickenyard.games.chickenfoot.ai.masks import Lookups
from chickenyard.games.chickenfoot.ai.rivals import HABIT_EVIDENCE, HABIT_ODDS
from chickenyard.games.chickenfoot.rules.options import HouseRules

from .compiling import jitable

NETWORK, HEAVIEST_FIRST, MONTE_CARLO = range(3)


class Setup(NamedTuple):
    rules: HouseRules
    lookups: Lookups
    agents: NDArray[np.int64]  # for each seat, one of the three above
    threats: NDArray[np.float64]  # how much each seat's points matter to the others


class Episode(NamedTuple):
    setup: Setup
    states: list[Round]  # whenever a seat could lay, and at the end; the present one is last
    heaviest_first: Policy
    # For each seat and tile, how many tiles of that hand could be that one. They are the newest.
    slots: NDArray[np.int64]
    slots_by_habit: NDArray[np.int64]  # the same, if the seat always lays its heaviest tile
    habit_odds: NDArray[np.float64]


@jitable
def shuffled_start(setup: Setup) -> Episode:
    """Any round of a match, with any seat to move."""
    rules, lookups = setup.rules, setup.lookups
    centre = np.random.randint(0, rules.domino_set + 1)
    order = np.random.permutation(len(lookups.bits))
    tiles = [tile for tile in order if tile != lookups.first_double + centre]
    return start(setup, centre, np.random.randint(0, rules.players), tiles)


@jitable
def start(setup: Setup, centre: int, first_seat: int, tiles: list[int]) -> Episode:
    """`tiles` has the yard, and then each hand from the last seat's to the first's."""
    rules, lookups = setup.rules, setup.lookups
    nothing, numbers = lookups.matching[0], rules.domino_set + 1
    hands, hand_points = [nothing] * rules.players, [0] * rules.players
    for seat in range(rules.players):
        for _ in range(rules.hand_size):
            tile = tiles.pop()
            hands[seat] |= lookups.bits[tile]
            hand_points[seat] += lookups.points[tile]
    dealt = Round(
        seat=first_seat,
        foot=centre,
        owed=rules.trains,
        ends=[0] * numbers,
        open_numbers=0,
        doubles_left=(1 << numbers) - 1 - (1 << centre),
        hands=hands,
        hand_points=hand_points,
        yard=tiles,
        yard_size=len(tiles),
        is_over=False,
    )
    slots = np.full((rules.players, len(lookups.bits)), rules.hand_size, np.int64)
    policy = Policy([True] * rules.players, (nothing, nothing))
    odds = np.full(rules.players, HABIT_ODDS)
    episode = Episode(setup, [dealt], policy, slots, slots.copy(), odds)
    step(episode, NO_TILE, 0)
    return episode


@jitable
def step(episode: Episode, tile: int, number: int) -> None:
    """Lay a tile, and make the draws and passes that follow."""
    rules, lookups, before = episode.setup.rules, episode.setup.lookups, episode.states[-1]
    after = fast_round.play(rules, lookups, before, tile, number, episode.heaviest_first, True)
    episode.states.append(after)
    has_laid = tile != NO_TILE
    if has_laid:
        _note_lay(episode, before, tile)

    # Every seat that was passed over lacked a tile that fits, and so did any that drew.
    fitting = lookups.matching[fast_round.playable_numbers(after)]
    first_seat = before.seat + has_laid
    passed_over = (after.seat - first_seat) % rules.players
    for turn in range(rules.players):
        seat = (first_seat + turn) % rules.players
        laid = has_laid and seat == before.seat
        draws = after.hands[seat].bit_count() - before.hands[seat].bit_count() + laid
        if draws or turn < passed_over:
            for slots in (episode.slots[seat], episode.slots_by_habit[seat]):
                for other in range(len(slots)):
                    if lookups.bits[other] & fitting:
                        slots[other] = seat == after.seat  # its last draw, if that fitted
                    else:
                        slots[other] += draws


@jitable
def _note_lay(episode: Episode, before: Round, tile: int) -> None:
    lookups, seat = episode.setup.lookups, before.seat
    slots, by_habit = episode.slots[seat], episode.slots_by_habit[seat]
    episode.habit_odds[seat] *= HABIT_EVIDENCE if by_habit[tile] else 0
    heavier = lookups.heavier_than[lookups.highs[tile] + lookups.lows[tile]]
    passed_up = heavier & lookups.matching[fast_round.playable_numbers(before)]
    taken, taken_by_habit = slots[tile], max(by_habit[tile], 1)
    for other in range(len(slots)):
        slots[other] -= slots[other] >= taken
        by_habit[other] -= by_habit[other] >= taken_by_habit
        if lookups.bits[other] & passed_up:
            by_habit[other] = 0


@jitable
def next_choices(episode: Episode) -> list[tuple[int, int]]:
    """Make the forced lays. Returns the lays to choose from, or none if the round is over."""
    while True:
        state = episode.states[-1]
        lays = fast_round.lays(episode.setup.lookups, state)
        if state.is_over:
            return lays[:0]
        if len(lays) > 1:
            return lays
        step(episode, *lays[0])


@jitable
def stakes(setup: Setup, seat: int) -> list[float]:
    """Of each rival, from the next one on."""
    players = setup.rules.players
    threats = [setup.threats[(seat + turn) % players] for turn in range(1, players)]
    total = sum(threats)
    return [threat / total for threat in threats]


@jitable
def margin(episode: Episode, seat: int) -> float:
    """The rivals' points, by their stakes, less this seat's."""
    points, theirs = episode.states[-1].hand_points, 0.0
    for turn, stake in enumerate(stakes(episode.setup, seat), 1):
        theirs += stake * points[(seat + turn) % len(points)]
    return theirs - points[seat]


@jitable
def tiles_in(lookups: Lookups, tiles: int) -> list[int]:
    return [tile for tile in range(len(lookups.bits)) if lookups.bits[tile] & tiles]


@jitable
def unseen_tiles(lookups: Lookups, state: Round) -> list[int]:
    """By the seat to move."""
    off_the_table = lookups.matching[0]
    for hand in state.hands:
        off_the_table |= hand
    for place in range(state.yard_size):
        off_the_table |= lookups.bits[state.yard[place]]
    return tiles_in(lookups, off_the_table ^ state.hands[state.seat])


@jitable
def _weighted(setup: Setup, tiles: Sequence[int]) -> list[tuple[int, int, float]]:
    highs, lows, points = setup.lookups.highs, setup.lookups.lows, setup.lookups.points
    return [(highs[tile], lows[tile], points[tile] / setup.rules.domino_set) for tile in tiles]


@jitable
def position(episode: Episode) -> Position:
    """As the seat to move knows it."""
    setup, state = episode.setup, episode.states[-1]
    rules, unseen = setup.rules, unseen_tiles(setup.lookups, state)
    sizes, habit = [], 0.0
    slots = np.full((rules.players, len(unseen)), state.yard_size)  # the last row is the yard's
    for turn in range(1, rules.players):
        seat = (state.seat + turn) % rules.players
        odds = episode.habit_odds[seat]
        habit += odds / (1 + odds) / (rules.players - 1)
        sizes.append(state.hands[seat].bit_count())
        likeliest = episode.slots_by_habit if odds > 1 else episode.slots
        for place, tile in enumerate(unseen):
            slots[turn - 1, place] = likeliest[seat, tile]
    sizes.append(state.yard_size)
    return Position(
        hand=_weighted(setup, tiles_in(setup.lookups, state.hands[state.seat])),
        unseen=_weighted(setup, unseen),
        sizes=sizes,
        slots=slots,  # type: ignore[arg-type]  # it is indexed alike, and is faster than lists
        stakes=stakes(setup, state.seat),
        habit=habit,
        ends=state.ends,
        foot=state.foot,
        owed=state.owed,
        drawable=max(state.yard_size - rules.kept_tiles, 0),
        keeps_drawing=rules.draw_until_playable,
    )
