"""Playing a guessed deal to the round's end, fast. Nearly all thinking time is spent here.

It is one flat loop on purpose: a call for each tile would double its cost.
"""

from ..board import TOES
from .knowledge import Deal, Knowledge


def play_out(known: Knowledge, deal: Deal, tile: int, number: int) -> list[int]:
    """Lay `tile` against `number`, play on for every seat, and return each one's points.

    Each seat lays a double if it can, then a tile that opens the way for a double that it
    holds, and otherwise its heaviest tile.
    """
    masks, view = known.masks, known.view
    bits, highs, lows, points = masks.bits, masks.highs, masks.lows, masks.points
    suits, matching, first_double = masks.suits, masks.matching, masks.first_double
    players, keeps_drawing = view.rules.players, view.rules.draw_until_playable
    hands, loads, yard, ends = deal.hands[:], deal.loads[:], deal.yard[:], known.ends[:]
    seat, open_numbers, owed = known.seat, known.open_numbers, view.board.owed
    hand = hands[seat]
    exposed = highs[tile] + lows[tile] - number

    while True:
        hand ^= bits[tile]
        loads[seat] -= points[tile]
        if not hand:
            return loads
        hands[seat] = hand

        if owed:
            owed -= 1
        else:
            ends[number] -= 1
            if not ends[number]:
                open_numbers ^= 1 << number
        if exposed == number:
            owed = TOES
        else:
            ends[exposed] += 1
            open_numbers |= 1 << exposed
        fitting = suits[number] if owed else matching[open_numbers]

        passes = 0
        while True:
            seat = (seat + 1) % players
            hand = hands[seat]
            playable = hand & fitting
            if playable:
                break
            if yard:
                while True:
                    tile = yard.pop()
                    hand |= bits[tile]
                    loads[seat] += points[tile]
                    playable = hand & fitting
                    if playable or not (keeps_drawing and yard):
                        break
                if playable:
                    break
                hands[seat] = hand
            else:
                passes += 1
                if passes == players:
                    return loads

        tile = playable.bit_length() - 1
        if tile >= first_double:
            number = exposed = highs[tile]
            continue
        openers = playable & matching[hand >> first_double]
        if openers:
            tile = openers.bit_length() - 1
        if not owed:
            number = highs[tile] if ends[highs[tile]] else lows[tile]
        exposed = highs[tile] + lows[tile] - number
