"""A round's rules once more, for speed. The search, the trainer and the baselines share them.

A change to `rules/` needs its twin here, and `test_fast_round.py` holds the two together.

Nearly all thinking time is spent in `play`. It is one flat loop on purpose: a call for each tile
would double its cost. The trainer compiles this very file with Numba, so it keeps to plain loops,
lists and tuples, and does to a set of tiles only what the trainer's `tile_sets.py` provides.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.board import TOES
from ..rules.options import HouseRules
from .masks import Lookups

NO_TILE = -1
LIGHT_PIPS = 4  # A tile with no more pips than this is not worth any effort to shed.


class Round(NamedTuple):
    """A round with every tile known. A tile is its index in `Masks`, and a set is a bit mask."""

    seat: int  # This seat is to move.
    foot: int  # This is the number of the latest double.
    owed: int
    ends: list[int]  # This counts the open ends that show each number.
    open_numbers: int  # This is the set of numbers that some open end shows.
    doubles_left: int  # This is the set of numbers whose doubles are not on the table.
    hands: list[int]
    hand_points: list[int]
    yard: list[int]  # Tiles are drawn from the end of this list.
    yard_size: int  # Only this many of the tiles in `yard` are still there.
    is_over: bool


class Policy(NamedTuple):
    """How the seats choose in a playout.

    A seat that does not play heaviest-first lays a double if it can. Otherwise, with two players
    it avoids opening new numbers, above all for a double; with more, it keeps toes for the
    doubles that others may hold.
    """

    heaviest_first: Sequence[bool]  # This says, for each seat, whether it lays its heaviest tile.
    # These random sets of tiles are preferred, so that playouts vary.
    tie_breakers: tuple[int, int]


def playable_numbers(state: Round) -> int:
    return 1 << state.foot if state.owed else state.open_numbers


def lays(lookups: Lookups, state: Round) -> list[tuple[int, int]]:
    """List each tile that the seat to move may lay, with the number that it would go against."""
    numbers, found = playable_numbers(state), []
    playable = state.hands[state.seat] & lookups.matching[numbers]
    while playable:
        tile = playable.bit_length() - 1
        playable ^= lookups.bits[tile]
        high, low = lookups.highs[tile], lookups.lows[tile]
        if numbers >> high & 1:
            found.append((tile, high))
        if low != high and numbers >> low & 1:
            found.append((tile, low))
    return found


def play(
    rules: HouseRules,
    lookups: Lookups,
    start: Round,
    tile: int,
    number: int,
    policy: Policy,
    pauses: bool,
) -> Round:
    """Lay `tile` against `number`, and play on to the round's end. `start` is not changed.

    If it `pauses`, it makes only the draws and passes, and returns once a seat can lay.
    With `NO_TILE` there is no lay to begin with, as when the tiles have just been dealt.
    A seat that may lay always does, which every rule of laying allows.
    """
    bits, highs, lows, points, suits, matching, heavier_than, first_double = lookups
    seat, foot, owed, ends, open_numbers, doubles, hands, hand_points, yard, yard_size, _ = start
    ends, hands, hand_points = ends.copy(), hands.copy(), hand_points.copy()
    players, kept, keeps_drawing = rules.players, rules.kept_tiles, rules.draw_until_playable
    heaviest_first, (tie_breaker, second_tie_breaker) = policy
    singles, heavy = bits[first_double] - 1, heavier_than[LIGHT_PIPS]
    all_numbers = len(matching) - 1
    is_given = tile != NO_TILE

    while True:
        # Seats draw and pass until one can lay, or the round is blocked.
        fitting = suits[foot] if owed else matching[open_numbers]
        passes = 0
        while True:
            hand = hands[seat]
            playable = hand & fitting
            if playable:
                break
            if yard_size > kept:
                while True:
                    yard_size -= 1
                    drawn = yard[yard_size]
                    hand |= bits[drawn]
                    hand_points[seat] += points[drawn]
                    playable = hand & fitting
                    if playable or not keeps_drawing or yard_size == kept:
                        break
                hands[seat] = hand
                if playable and not rules.must_wait:
                    break
            else:
                passes += 1
                if passes == players:
                    break
            seat = (seat + 1) % players

        # The seat chooses a tile. Each `a & b or a` narrows the choice, unless nothing would be
        # left.
        if is_given:
            is_given = False
        elif pauses or not playable:
            break
        else:
            tile = playable.bit_length() - 1
            if heaviest_first[seat]:
                if tile >= first_double and playable & singles:
                    heaviest = (playable & singles).bit_length() - 1
                    if points[heaviest] >= points[tile]:
                        tile = heaviest
            elif tile < first_double and playable != bits[tile]:
                if players == 2:
                    closed = all_numbers ^ (1 << foot if owed else open_numbers)
                    playable = playable & heavy & ~matching[doubles & closed] or playable
                    playable = playable & ~matching[closed] or playable
                    playable = playable & tie_breaker or playable
                    playable = playable & second_tie_breaker or playable
                else:
                    toes = matching[doubles ^ hand >> first_double]
                    playable = playable & heavy & ~toes or playable
                tile = playable.bit_length() - 1
            number = foot if owed else highs[tile] if ends[highs[tile]] else lows[tile]

        # The seat lays the tile.
        hands[seat] = hand = hand ^ bits[tile]
        hand_points[seat] -= points[tile]
        if owed:
            owed -= 1
        else:
            ends[number] -= 1
            if not ends[number]:
                open_numbers ^= 1 << number
        exposed = highs[tile] + lows[tile] - number
        if exposed == number:
            foot, owed = number, TOES
            doubles ^= 1 << number
        else:
            ends[exposed] += 1
            open_numbers |= 1 << exposed
        if not hand:
            if exposed == number:
                hand_points[seat] += rules.out_on_double
            break
        seat = (seat + 1) % players

    is_over = not hand or not playable
    return Round(
        seat, foot, owed, ends, open_numbers, doubles, hands, hand_points, yard, yard_size, is_over
    )
