"""Small pieces of English that messages share."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *others, last = (str(item) for item in items)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
