"""The chickens on the track, with the feathers in their tails."""

from collections.abc import Sequence
from functools import lru_cache

from ....core.seats import Player
from ....presentation.chickens import bird, closed_eye, cluck, feather_place, robot_badge, within
from ....presentation.scene import Piece, Place, art, coat
from ..rules.view import ChaChaView
from ..words import words
from .pieces import piece
from .track import Track


def flock(view: ChaChaView, players: Sequence[Player]) -> list[Piece]:
    """Make the chickens and their feathers.

    A feather is a piece of its own, so that it can fly from one tail to another.
    """
    feathers = [
        _feather(view.tiles, egg, owner, players[owner].chicken, index, len(tail))
        for egg, tail in zip(view.chickens, view.tails, strict=True)
        for index, owner in enumerate(tail)
    ]
    return feathers + [
        _chicken(view.tiles, view.chickens[seat], seat, player, view.feathers[seat])
        for seat, player in enumerate(players)
    ]


def _perch(track: Track, egg: int) -> Place:
    return within(track.eggs[egg], 0, -10, 1.1)


@lru_cache(maxsize=24)
def _feather(tiles: int, egg: int, owner: int, chicken: int, index: int, count: int) -> Piece:
    def where(track: Track) -> Place:
        return feather_place(_perch(track, egg), index, count)

    return piece(tiles, f"feather-{owner}", "feather", [art("feather", kind=coat(chicken))], where)


@lru_cache(maxsize=24)
def _chicken(tiles: int, egg: int, seat: int, player: Player, feathers: int) -> Piece:
    chicken = player.chicken
    face = [
        bird(chicken),
        # These two layers are seen only when the chicken is touched.
        closed_eye(chicken, Place(), "blink"),
        art("raised-wing", kind=f"flap {coat(chicken)}"),
        *([] if player.is_person else [robot_badge(Place())]),
    ]
    label = words("chicken", name=player.name, egg=egg + 1, count=feathers)
    drawn = piece(tiles, f"chicken-{seat}", "chicken", face, lambda t: _perch(t, egg), label)
    return {**drawn, "sound": cluck(chicken)}
