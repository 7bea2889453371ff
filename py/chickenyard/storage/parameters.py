"""Which of an address's parameters are ours, and which are slips for one of ours."""

from os.path import commonprefix

from ..games import GAMES

RULES_NAME = "rules_name"  # with it, the rules are offered for keeping
DAILY, DAILY_PAR = "daily", "daily_par"
PUZZLE = "puzzle"
IN_THE_FRAGMENT = SAVE, POSTER = "save", "poster"  # so they never reach a host
PREVIEW = "chicken-yard-preview"  # the name of a frame that stores nothing


def names() -> list[str]:
    """Every game's options are listed, so that one given to the wrong game is not passed over.

    `lang` is not listed: it is no part of a game, and other sites use names that are near it.
    """
    options = (option.name for game in GAMES.values() for option in game.options)
    common = ["game", "seed", "seats", "preset", RULES_NAME, DAILY, DAILY_PAR, PUZZLE]
    return list(dict.fromkeys([*common, "speed", "embed", *options]))


def packed(text: str) -> str:
    """Players' text as letters and digits, which no escaping or repair on the way can change."""
    return text.encode(errors="replace").hex()


def unpacked(letters: str) -> str:
    """The text that `packed` was given, or `ValueError`."""
    return bytes.fromhex(letters).decode()


def meant_by(given: str) -> list[str]:
    """The names of ours that this is, or nearly is, in capitals or not.

    >>> meant_by("sped")
    ['seed', 'speed']
    """
    return [name for name in names() if _is_near(given.lower(), name)]


def _is_near(given: str, name: str) -> bool:
    """One letter may be added, dropped, changed or swapped with the next.

    The first must be there, or `name` would be a slip for `game`, and `feed` for `seed`.
    """
    shared = len(commonprefix([given, name]))  # noqa: RUF071 (these are no paths)
    rest, wanted = given[shared:], name[shared:]
    is_swapped = rest[:2] == wanted[1::-1] and rest[2:] == wanted[2:]
    is_one_off = rest[1:] in (wanted, wanted[1:]) or rest == wanted[1:]
    return is_swapped or (shared > 0 and is_one_off)
