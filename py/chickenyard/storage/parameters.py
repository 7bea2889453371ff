"""Which of an address's parameters are ours, and which are slips for one of ours."""

import re

from ..games import GAMES

READ_BY_THE_SHIM = ("speed", "embed")
RULES_NAME = "rules_name"  # with it, the rules are offered for keeping
DAILY, DAILY_PAR = "daily", "daily_par"
PUZZLE = "puzzle"
IN_THE_FRAGMENT = SAVE, POSTER = "save", "poster"  # so they never reach a host
PREVIEW = "chicken-yard-preview"  # the name of a frame that stores nothing


def names() -> list[str]:
    """With the options of every game, so that one given to the wrong game is not passed over.

    `lang` is not among them: it is no part of a game, and other sites use names that are near it.
    """
    options = (option.name for game in GAMES.values() for option in game.options)
    common = [
        "game",
        "seed",
        "seats",
        "preset",
        RULES_NAME,
        DAILY,
        DAILY_PAR,
        PUZZLE,
        *READ_BY_THE_SHIM,
    ]
    return list(dict.fromkeys([*common, *options]))


def packed(text: str) -> str:
    """Players' text as letters and digits, which no escaping or repair on the way can change."""
    return text.encode(errors="replace").hex()


def unpacked(letters: str) -> str:
    """It raises `ValueError`."""
    return bytes.fromhex(letters).decode()


def slips(name: str) -> str:
    """A pattern for the name, with one letter added, dropped, changed or swapped with the next.

    The first letter must be there, or `name` would be a slip for `game`, and `feed` for `seed`.
    """
    places = range(1, len(name))
    changed = (rf"{name[:at]}[\w-]?{name[at]}?{name[at + 1 :]}" for at in places)
    swapped = (name[: at - 1] + name[at] + name[at - 1] + name[at + 1 :] for at in places)
    return "|".join([rf"{name}[\w-]?", *changed, *swapped])


def meant_by(given: str) -> list[str]:
    """The names of ours that this is, or nearly is, in capitals or not."""
    # The length and the first letters spare most tags the compiling of a pattern.
    likely = (
        name for name in names() if abs(len(name) - len(given)) < 2 and name[0] in given[:2].lower()
    )
    flags = re.IGNORECASE | re.ASCII
    return [name for name in likely if re.fullmatch(slips(name), given, flags)]
