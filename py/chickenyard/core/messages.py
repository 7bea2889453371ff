"""Words as data. A message is an id with named values, and becomes a sentence only at the edge.

Each part of the package keeps its sentences in a `words.py`. A sentence there is whole, so that
another language can order it as it likes, and no code looks at the text.
"""

from collections.abc import Mapping
from string import Formatter

Entry = str | tuple[str, str]  # two forms are for a `count` of one, and for any other


class Unbroken(str):
    """A value that a line must not break inside, such as the tile 6-4."""

    __slots__ = ()


class Catalogue:
    def __init__(self, english: Mapping[str, Entry]) -> None:
        self.english = english

    def __call__(self, message_id: str, /, **values: object) -> "Message":
        return Message(self, message_id, values)


class Message:
    __slots__ = ("catalogue", "id", "values")

    def __init__(self, catalogue: Catalogue, message_id: str, values: Mapping[str, object]) -> None:
        self.catalogue = catalogue
        self.id = message_id
        self.values = values

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.catalogue, self.id, self.values) == (other.catalogue, other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Message({self.id!r}, {self.values!r})"

    def __str__(self) -> str:
        return self._template.format_map(self.values)

    def parts(self) -> list[object]:
        """The sentence as stretches of text, with its values between them still as they are."""
        parts: list[object] = []
        for text, name, style, _ in Formatter().parse(self._template):
            parts.append(text)
            if name:
                value = self.values[name]
                if isinstance(value, Message):
                    parts += value.parts()
                else:
                    parts.append(format(value, style) if style else value)
        return parts

    @property
    def _template(self) -> str:
        entry = self.catalogue.english[self.id]
        return entry if isinstance(entry, str) else entry[self.values["count"] != 1]


Words = Message | str  # a plain string is in no language: a name, a number, or nothing
