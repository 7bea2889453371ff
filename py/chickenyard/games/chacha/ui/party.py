"""The end of a game: everybody dances. The winner has the cup, and each of the others a chick."""

from collections.abc import Sequence

from ....core.seats import Player
from ....presentation.chickens import cluck, with_tail, within
from ....presentation.scene import Layer, Piece, Place, art
from ..rules.view import ChaChaView
from ..words import words
from .pieces import piece
from .track import Track

_PITCH = 112  # The dancers in a row stand this far apart.
_FLOOR: Layer = {"path": "M-160 56a160 104 0 1 0 320 0a160 104 0 1 0-320 0z", "kind": "shore"}


def party(view: ChaChaView, players: Sequence[Player], winner: int) -> list[Piece]:
    def floor(track: Track) -> Place:
        """Scale the dance floor so that it is 330 units high, and at least as wide."""
        shape = track.shape
        return Place(scale=round(min(shape.half_width - 44, shape.half_height - 36) / 165, 2))

    def in_the_row(track: Track, seat: int) -> Place:
        others = [each for each in range(len(players)) if each != winner]
        width = 2 * (track.shape.half_width - 50) / floor(track).scale
        scale = min(1.2, width / _PITCH / len(others))
        x = (others.index(seat) - (len(others) - 1) / 2) * _PITCH - 10
        return within(floor(track), x * scale, 96, scale)

    def dancer(seat: int) -> Piece:
        tail = [players[owner].chicken for owner in view.tails[seat]]
        prize = art("hatchling", Place(46, 26, scale=0.5))
        label = words("prize.chick", name=players[seat].name)
        if seat == winner:
            prize = art("trophy", Place(60, 20, 8, 0.55))
            label = words("prize.cup", name=players[seat].name)
        face = [*with_tail(players[seat].chicken, Place(), tail), prize]
        kind = "dancer offbeat" if seat % 2 else "dancer"

        def where(track: Track) -> Place:
            return within(floor(track), -6, -50, 1.3) if seat == winner else in_the_row(track, seat)

        drawn = piece(view.tiles, f"dancer-{seat}", kind, face, where, label)
        return {**drawn, "sound": cluck(players[seat].chicken)}

    bunting = [_FLOOR, art("bunting", Place(0, -146))]
    dancers = map(dancer, range(len(players)))
    return [piece(view.tiles, "bunting", "scenery", bunting, floor), *dancers]
