"""The players' chickens, as drawings. Each has a colour, and one of six bodies."""

from .scene import Layer, Place, Sound, art, coat

# Where each body has its head, as in site/art/chickens.svg.
HEADS = ((17, -18), (18, -27), (16, -3), (12, -16), (16, -18), (17, -22))
_TAIL = (-23, 4)  # where feathers grow
_FEATHERS_APART = 25  # degrees, so that each can be counted


def body(chicken: int) -> int:
    return chicken % len(HEADS)


def bird(chicken: int, at: Place | None = None) -> Layer:
    return art(f"chicken-{body(chicken)}", at, coat(chicken))


def cluck(chicken: int) -> Sound:
    return f"cluck-{chicken}"


def within(outer: Place, x: float, y: float, scale: float = 1) -> Place:
    """A place on a drawing that stands upright at `outer`."""
    across = -x if outer.mirrored else x
    return Place(
        round(outer.x + across * outer.scale, 1),
        round(outer.y + y * outer.scale, 1),
        scale=round(outer.scale * scale, 3),
        mirrored=outer.mirrored,
    )


def closed_eye(chicken: int, at: Place, kind: str = "") -> Layer:
    return art("lid", within(at, *HEADS[body(chicken)]), f"{coat(chicken)} {kind}")


def portrait(chicken: int, at: Place) -> list[Layer]:
    return [art("bust", at, coat(chicken)), art(f"head-{body(chicken)}", at)]


def robot_badge(at: Place) -> Layer:
    """Worn by a bot's chicken, which stands at `at`."""
    return art("robot", within(at, -14, 28, 0.5))


def feather_place(at: Place, index: int, count: int) -> Place:
    """One feather of the fan in the tail of a chicken."""
    turn = -32 - 3 * count + (index - (count - 1) / 2) * _FEATHERS_APART
    return within(at, *_TAIL)._replace(turn=-turn if at.mirrored else turn)


def with_tail(chicken: int, at: Place, feathers: list[int]) -> list[Layer]:
    """Each feather has the colour of the chicken that it grew on."""
    tail = [
        art("feather", feather_place(at, index, len(feathers)), coat(owner))
        for index, owner in enumerate(feathers)
    ]
    return [*tail, bird(chicken, at)]
