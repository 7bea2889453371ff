"""Many rounds of Chicken Foot at once, compiled by Numba. A test holds it to the real engine."""

import numpy as np

from chickenyard.games.chickenfoot.ai import outlook
from chickenyard.games.chickenfoot.ai.rivals import HABIT_EVIDENCE, HABIT_ODDS
from chickenyard.games.chickenfoot.rules.board import TOES
from chickenyard.games.chickenfoot.rules.tiles import full_set

from .native import compiled

SEATS, NUMBERS, TILES = 13, 16, 136
HALVES = np.array(sorted(full_set(NUMBERS - 1), key=lambda tile: (sum(tile), tile)))
HIGHS, LOWS, PIPS = HALVES[:, 0].copy(), HALVES[:, 1].copy(), HALVES.sum(axis=1)
LAID, IN_YARD = -1, -2
LEARNER, HEAVIEST_FIRST, SAMPLER = range(3)

ROUND = np.dtype(
    [
        *((name, "i8") for name in ("top", "players", "kept", "keeps_drawing", "double_blank")),
        *((name, "i8") for name in ("seat", "foot", "owed", "yard_size", "is_over", "deals")),
        ("ends", "i8", NUMBERS),
        ("sizes", "i8", SEATS),
        ("styles", "i8", SEATS),
        ("threats", "f8", SEATS),
        ("odds", "f8", SEATS),  # that a seat always lays its heaviest tile
        ("holder", "i1", TILES),
        ("yard", "u1", TILES),
        ("room", "i1", (2 * SEATS, TILES)),  # for each seat; then again, if it has that habit
    ],
    align=True,
)


@compiled
def points(game, tile):
    return PIPS[tile] if PIPS[tile] else game.double_blank


@compiled
def deal(game, hand_size):
    """The round's options, its centre (`foot`) and its trains (`owed`) are already set."""
    game.holder[:] = LAID
    is_centre = (game.foot == HIGHS) & (game.foot == LOWS)
    tiles = np.flatnonzero((game.top >= HIGHS) & ~is_centre)
    np.random.shuffle(tiles)
    game.yard_size = len(tiles) - game.players * hand_size
    game.yard[: game.yard_size] = tiles[: game.yard_size]
    for place, tile in enumerate(tiles):
        game.holder[tile] = IN_YARD if place < game.yard_size else place % game.players
    game.sizes[:] = hand_size
    game.room[:] = hand_size
    game.odds[:] = HABIT_ODDS


@compiled
def open_numbers(game):
    if game.owed:
        return 1 << game.foot
    numbers = 0
    for number in range(game.top + 1):
        numbers |= (game.ends[number] > 0) << number
    return numbers


@compiled
def fits(tile, numbers):
    return (numbers >> HIGHS[tile] | numbers >> LOWS[tile]) & 1


@compiled
def choices(game):
    numbers, found = open_numbers(game), []
    for tile in range(TILES):
        if game.holder[tile] == game.seat:
            if HIGHS[tile] != LOWS[tile] and numbers >> LOWS[tile] & 1:
                found.append((tile, LOWS[tile]))
            if numbers >> HIGHS[tile] & 1:
                found.append((tile, HIGHS[tile]))
    return found


@compiled
def lay(game, tile, number):
    seat, numbers = game.seat, open_numbers(game)
    room, by_habit = game.room[seat], game.room[SEATS + seat]
    game.odds[seat] *= HABIT_EVIDENCE if by_habit[tile] else 0
    taken, taken_by_habit = room[tile], max(by_habit[tile], 1)
    for other in range(TILES):
        room[other] -= room[other] >= taken
        by_habit[other] -= by_habit[other] >= taken_by_habit
        if PIPS[other] > PIPS[tile] and fits(other, numbers):
            by_habit[other] = 0

    game.holder[tile] = LAID
    game.sizes[seat] -= 1
    game.is_over = game.sizes[seat] == 0
    if game.owed:
        game.owed -= 1
    else:
        game.ends[number] -= 1
    if HIGHS[tile] == LOWS[tile]:
        game.foot, game.owed = number, TOES
    else:
        game.ends[PIPS[tile] - number] += 1
    game.seat = (seat + 1) % game.players


@compiled
def draw_or_pass(game):
    """The turn of a seat with nothing to lay. It keeps the turn if it draws a tile that fits."""
    seat, numbers, has_drawn = game.seat, open_numbers(game), False
    while True:
        draws = game.yard_size > game.kept and (game.keeps_drawing or not has_drawn)
        for room in (game.room[seat], game.room[SEATS + seat]):
            for tile in range(TILES):
                room[tile] = (0 if fits(tile, numbers) else room[tile]) + draws
        if not draws:
            game.seat = (seat + 1) % game.players
            return
        game.yard_size -= 1
        tile, has_drawn = game.yard[game.yard_size], True
        game.holder[tile] = seat
        game.sizes[seat] += 1
        if fits(tile, numbers):
            return


@compiled
def next_choices(game):
    """Make the forced moves. Returns the lays to choose from, or none if the round is over."""
    passes = 0
    while True:
        found = choices(game)
        if game.is_over or passes == game.players:
            game.is_over = True
            return found[:0]
        if len(found) > 1:
            return found
        passes = passes + 1 if not found and game.yard_size <= game.kept else 0
        if found:
            lay(game, *found[0])
        else:
            draw_or_pass(game)


@compiled
def stakes(game, seat):
    threats = np.array(
        [game.threats[(seat + turn) % game.players] for turn in range(1, game.players)]
    )
    return threats / threats.sum()


@compiled
def loads(game):
    totals = np.zeros(game.players)
    for tile in range(TILES):
        if game.holder[tile] >= 0:
            totals[game.holder[tile]] += points(game, tile)
    return totals


@compiled
def margin(game, seat):
    """The rivals' points, by their stakes, less this seat's."""
    totals = np.roll(loads(game), -seat)
    return (stakes(game, seat) * totals[1:]).sum() - totals[0]


@compiled
def position(game):
    """As the seat to move knows it."""
    hand, unseen, hidden = [], [], []
    for tile in range(TILES):
        if game.holder[tile] != LAID:
            piece = (HIGHS[tile], LOWS[tile], points(game, tile) / game.top)
            if game.holder[tile] == game.seat:
                hand.append(piece)
            else:
                unseen.append(piece)
                hidden.append(tile)
    sizes = np.full(game.players, game.yard_size)
    room = np.full((game.players, len(unseen)), game.yard_size)
    habit = 0.0
    for turn in range(game.players - 1):
        seat = (game.seat + 1 + turn) % game.players
        habit += game.odds[seat] / (1 + game.odds[seat]) / (game.players - 1)
        sizes[turn] = game.sizes[seat]
        row = seat + SEATS * (game.odds[seat] > 1)
        for place, tile in enumerate(hidden):
            room[turn, place] = game.room[row, tile]
    return outlook.Position(
        hand,
        unseen,
        sizes,
        room,
        stakes(game, game.seat),
        habit,
        game.ends[: game.top + 1].copy(),
        game.foot,
        game.owed,
        max(game.yard_size - game.kept, 0),
        game.keeps_drawing > 0,
    )
