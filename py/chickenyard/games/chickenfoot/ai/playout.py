"""Playing a guessed deal to the round's end, fast. Nearly all thinking time is spent here.

It is one flat loop on purpose: a call for each tile would double its cost.
"""

from ..rules.board import TOES
from .guesses import Deal
from .knowledge import Knowledge


def play_out(known: Knowledge, deal: Deal, tile: int, number: int) -> list[int]:
    """Lay `tile` against `number`, play on for every seat, and return each one's points.

    A seat that does not play heaviest-first lays a double if it can. Otherwise, with two players
    it avoids opening new numbers, above all for a double; with more, it keeps toes for the
    doubles that others may hold. Each `a & b or a` narrows the choice, if that leaves any.
    """
    masks, view = known.masks, known.view
    bits, highs, lows, points = masks.bits, masks.highs, masks.lows, masks.points
    suits, matching, first_double = masks.suits, masks.matching, masks.first_double
    players, keeps_drawing = view.rules.players, view.rules.draw_until_playable
    hands, loads, yard, ends = deal.hands[:], deal.loads[:], deal.yard[:], known.ends[:]
    seat, open_numbers, owed = known.seat, known.open_numbers, view.board.owed
    singles, worthwhile, all_numbers = (
        (1 << first_double) - 1,
        masks.heavier_than[4],
        len(matching) - 1,
    )
    heaviest_first, (whim, second_whim), is_duel = deal.heaviest_first, deal.whims, players == 2
    doubles = (known.unseen | known.hand) >> first_double  # the numbers whose doubles are to come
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
            doubles ^= 1 << number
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
            if heaviest_first[seat] and (rest := playable & singles):
                heaviest = rest.bit_length() - 1
                if points[heaviest] >= points[tile]:
                    tile = heaviest
        elif playable != bits[tile] and not heaviest_first[seat]:
            if is_duel:
                closed = all_numbers ^ (1 << number if owed else open_numbers)
                playable = playable & worthwhile & ~matching[doubles & closed] or playable
                playable = playable & ~matching[closed] or playable
                playable = playable & whim or playable
                playable = playable & second_whim or playable
            else:
                toes = matching[doubles ^ hand >> first_double]
                playable = playable & worthwhile & ~toes or playable
            tile = playable.bit_length() - 1
        if not owed:
            number = highs[tile] if ends[highs[tile]] else lows[tile]
        exposed = highs[tile] + lows[tile] - number
