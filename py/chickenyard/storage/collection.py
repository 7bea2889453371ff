"""Python's copy of one of the browser's object stores."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")


class Collection(Generic[T]):
    """Entries by key. It notes each change, for the shim to write."""

    def __init__(self, read: Callable[[object], T | None]) -> None:
        """`read` checks an entry that came from storage, and gives None for one of no use."""
        self._read = read
        self.entries: dict[str, T] = {}
        self.changes: dict[str, T | None] = {}  # None removes an entry

    def get(self, key: str) -> T | None:
        return self.entries.get(key)

    def put(self, key: str, entry: T) -> None:
        if entry != self.entries.get(key):
            self.entries[key] = self.changes[key] = entry

    def remove(self, key: str) -> None:
        if self.entries.pop(key, None) is not None:
            self.changes[key] = None

    def clear(self) -> None:
        for key in list(self.entries):
            self.remove(key)

    def receive(self, news: Mapping[str, object]) -> None:
        """Take in what storage holds now, such as the writes of another tab."""
        for key, fields in news.items():
            entry = None if fields is None else self._read(fields)
            if entry is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = entry

    def take_changes(self) -> dict[str, T | None]:
        changes, self.changes = self.changes, {}
        return changes


def filled_in(given: Mapping[str, object], blank: Mapping[str, object]) -> dict[str, object]:
    """Take each field from what is given, unless it is missing there or of the wrong type."""
    return {
        name: given[name] if name in given and type(given[name]) is type(usual) else usual
        for name, usual in blank.items()
    }
