"""How to play Chicken Cha Cha Cha, and its pictures on the menu."""

from ....core.options import GameOptions, Value
from ....presentation.chickens import bird, with_tail
from ....presentation.scene import Layer, Lesson, Place, art, coat
from ...definition import Face
from ..rules.pictures import FARM
from ..rules.yard import columns, grid
from ..words import words


def _on(ground: str, picture: str, x: float, y: float = 0, scale: float = 0.8) -> list[Layer]:
    return [art(ground, Place(x, y, scale=scale)), art(picture, Place(x, y + 2, 0, scale * 0.64))]


def _bird(seat: int, x: float, y: float, scale: float, owners: tuple[int, ...]) -> list[Layer]:
    return with_tail(seat, Place(x, y, scale=scale), list(owners))


def _card_picture(star: list[Layer], tiles: int) -> list[Layer]:
    """Draw a menu card's picture, with as many tiles as that card deals."""
    pitch = 176 // columns(tiles) if tiles != 9 else 50
    layers = [art("horizon", Place(0, -34, scale=0.6)), *star]
    for tile, (across, down) in enumerate(grid(tiles)):
        x, y = 54 + across * pitch, 14 + down * pitch
        if tile % 4 == tile // 4:
            layers += _on("tile-face", FARM[tile], x, y, pitch / 100)
        else:
            layers.append(art("tile-back", Place(x, y, scale=pitch / 100)))
    return layers


def little_card(pictures: Value) -> Face:
    star = [art("hatchling", Place(-92, 22, scale=1.1), "alive")]
    tagline = words("card.little-ones.tagline", pictures=pictures)
    return Face(tagline, _card_picture(star, int(pictures)))


def full_card(pictures: Value) -> Face:
    star: list[Layer] = [
        {**layer, "kind": f"{layer['kind']} alive"} for layer in _bird(0, -82, 20, 1.0, (1, 0))
    ]
    return Face(words("card.tagline", pictures=pictures), _card_picture(star, int(pictures)))


def one_more_picture(pictures: Value) -> list[Layer]:
    """Draw a yard of so many tiles, the last of which is new."""
    tiles = int(pictures)
    pitch = 30 if tiles <= 8 else 23
    *old, new = (Place(x * pitch, y * pitch, scale=pitch / 100) for x, y in grid(tiles))
    return [*(art("tile-back", at) for at in old), art("plus", new._replace(scale=0.42))]


def lessons(options: GameOptions) -> list[Lesson]:
    sun, apple, fish = FARM[:3]
    feathers = options["feathers_to_win"]
    arrow = art("icon-next", Place(scale=1.6), "line-art")
    return [
        {
            "picture": [*_bird(0, -45, 0, 0.9, (1, 0)), art("trophy", Place(65, 4, scale=0.9))],
            "text": words("lesson.aim"),
        },
        {
            "picture": [
                *_bird(0, -90, 0, 0.9, (0,)),
                art("halo", Place(10, 0, scale=0.9), coat(0)),
                *_on("egg", sun, 10, scale=0.9),
                *_on("egg", fish, 100),
            ],
            "text": words("lesson.target", tiles=options["pictures"]),
        },
        {
            "picture": [*_on("tile-face", sun, -80), arrow, *_bird(0, 90, 0, 0.9, (0,))],
            "text": words("lesson.hit"),
        },
        {
            "picture": [*_on("tile-face", apple, -80), arrow, *_bird(1, 90, 0, 0.9, (1,))],
            "text": words("lesson.miss"),
        },
        {
            "picture": [*_bird(1, -90, 8, 0.8, ()), arrow, *_bird(0, 90, 0, 0.9, (1, 0))],
            "text": words(
                "lesson.leap" if feathers == options["players"] else "lesson.leap.enough",
                feathers=feathers,
            ),
        },
        {
            "picture": [
                bird(1, Place(-40, 0, scale=0.9)),
                art("robot", Place(56, 4, scale=0.8)),
            ],
            "text": words("lesson.bots"),
            "is_aside": True,
        },
    ]
