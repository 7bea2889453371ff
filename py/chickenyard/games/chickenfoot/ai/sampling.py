"""A whole game to play on in, whose hidden tiles agree with all that one view proves.

`determinization.py` does this for our own search: faster, and now and then not exactly.
"""

from random import Random

from ....core.shuffle import shuffled
from ..rules.match import ChickenFoot
from ..rules.tiles import Tile
from ..rules.view import ChickenFootView
from .masks import masks_for
from .rivals import read_rival


def sample(view: ChickenFootView, seed: int) -> ChickenFoot:
    rng = Random(seed)
    while True:
        game = ChickenFoot.resumed(view, *_hands_and_yard(view, rng), seed)
        # Everybody knows that a round which goes on is not blocked.
        if view.round_is_over or not game.is_blocked:
            return game


def _hands_and_yard(view: ChickenFootView, rng: Random) -> tuple[list[list[Tile]], list[Tile]]:
    own = {} if view.seat is None else {view.seat: view.hand}
    seen = dict(enumerate(view.shown_hands)) or own
    hands = [list(seen.get(seat, ())) for seat in range(view.rules.players)]
    held = {tile for hand in hands for tile in hand}
    unseen = shuffled((tile for tile in view.tiles_off_the_table() if tile not in held), rng)
    masks = masks_for(view.rules)
    bits = {tile: masks.bits[masks.index[tile]] for tile in unseen}
    places = [
        (seat, ruled_out)
        for seat in range(view.rules.players)
        if seat not in seen
        for ruled_out in read_rival(view, seat, masks).ruled_out
    ]
    places.sort(key=lambda place: -place[1].bit_count())
    place_of: dict[Tile, int] = {}

    def fill(place: int, tried: set[Tile]) -> bool:
        """Find a tile for a place by an augmenting path: another place may have to swap its own."""
        allowed = [tile for tile in unseen if not bits[tile] & places[place][1]]
        free = [tile for tile in allowed if tile not in place_of]
        if free:
            place_of[rng.choice(free)] = place
            return True
        for tile in allowed:
            if tile not in tried:
                tried.add(tile)
                if fill(place_of[tile], tried):
                    place_of[tile] = place
                    return True
        return False

    for place in range(len(places)):
        fill(place, set())
    for tile, place in place_of.items():
        hands[places[place][0]].append(tile)
    return hands, list(view.shown_yard) or [tile for tile in unseen if tile not in place_of]
