"""The sets of pictures, and which of them a game deals. All this is part of the save format."""

from random import Random

from ....core.shuffle import shuffled

FARM = (
    *("sun", "apple", "fish", "tree", "butterfly", "carrot"),
    *("pig", "moon", "house", "snail", "tractor", "flower"),
)
POND = (
    *("duck", "frog", "boat", "turtle", "dragonfly", "umbrella"),
    *("bucket", "rainbow", "crab", "worm", "kite", "strawberry"),
)
WINTER = (
    *("snowman", "mitten", "sled", "star", "candle", "bell"),
    *("owl", "fox", "mug", "igloo", "present", "rabbit"),
)
ORIGINAL = "original"
PICTURE_SETS = {ORIGINAL: FARM, "farm": FARM, "pond": POND, "winter": WINTER}


def dealt_pictures(picture_set: str, count: int, rng: Random) -> tuple[str, ...]:
    """Choose a game's pictures by chance. Only the original set always gives its first ones."""
    pictures = PICTURE_SETS[picture_set]
    return tuple(pictures if picture_set == ORIGINAL else shuffled(pictures, rng))[:count]
