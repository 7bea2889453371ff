"""How to play Chicken Cha Cha Cha, and its pictures on the menu."""

from ....core.options import Settings
from ....presentation.scene import Layer, Lesson, Place, art, chicken, coat
from ..rules.race import PICTURES
from ..words import words


def _on(ground: str, picture: str, x: float, y: float = 0, scale: float = 0.8) -> list[Layer]:
    return [art(ground, Place(x, y, scale=scale)), art(picture, Place(x, y + 2, 0, scale * 0.64))]


def _bird(seat: int, x: float, y: float, scale: float, owners: tuple[int, ...]) -> list[Layer]:
    feathers = [
        art("feather", Place(x - 24 * scale, y + 4 * scale, 24 * index - 44, scale), coat(owner))
        for index, owner in enumerate(owners)
    ]
    return [*feathers, chicken(seat, Place(x, y, scale=scale))]


def _tiles(across: int, down: int, pitch: float, face_up: dict[int, str]) -> list[Layer]:
    layers = []
    for tile in range(across * down):
        x = 54 + (tile % across - (across - 1) / 2) * pitch
        y = (tile // across - (down - 1) / 2) * pitch
        if tile in face_up:
            layers += _on("tile-face", face_up[tile], x, y, pitch / 100)
        else:
            layers.append(art("tile-back", Place(x, y, scale=pitch / 100)))
    return layers


LITTLE_CARD_PICTURE = [
    art("chick", Place(-92, 6, scale=1.05)),
    *_tiles(3, 2, 58, {0: "sun", 4: "apple"}),
]
FULL_CARD_PICTURE = [
    *_bird(0, -82, 4, 1.0, (1, 0)),
    *_tiles(4, 3, 44, {1: "fish", 7: "tractor", 8: "butterfly"}),
]


def lessons(options: Settings) -> list[Lesson]:
    sun, apple, fish = PICTURES[:3]
    arrow = art("icon-next", Place(scale=1.6), "line-art")
    return [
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
            "text": words("lesson.leap", feathers=options["players"]),
        },
        {
            "picture": [
                chicken(1, Place(-40, 0, scale=0.9)),
                art("icon-bot", Place(50, 0, 0, 2.4), "line-art"),
            ],
            "text": words("lesson.bots"),
        },
    ]
