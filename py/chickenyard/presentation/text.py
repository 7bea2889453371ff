"""The edge: where messages become sentences, on their way to the shim as JSON."""

import json
from typing import TypedDict, cast

from ..core.languages import ENGLISH, Language
from ..core.messages import Text, Translatable, Unbroken, Verbatim, say


class Marked(TypedDict):
    """A stretch that a browser must not translate."""

    verbatim: str
    kind: str  # for the style sheet


class Timestamp(TypedDict):
    """A date and time, which the browser writes for its own region and time zone."""

    milliseconds: int


class Slot(TypedDict):
    """A value that the shim fills in. See `templates.py`."""

    slot: str


Run = str | Marked | Timestamp | Slot


class MarkedText:
    """Text that is sent as a list of runs, and not as one string, so that names stay apart."""

    __slots__ = ("content",)

    def __init__(self, content: Text | Slot) -> None:
        self.content = content

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MarkedText) and self.content == other.content

    def runs(self, language: Language = ENGLISH) -> list[Run]:
        content = self.content
        parts = content.parts(language) if isinstance(content, Translatable) else [content]
        return [_run(part) for part in parts if part != ""]


def _run(part: object) -> Run:
    if isinstance(part, Verbatim):
        return {"verbatim": part, "kind": "whole" if isinstance(part, Unbroken) else "verbatim"}
    return cast(Timestamp | Slot, part) if isinstance(part, dict) else str(part)


def in_language(text: Translatable | MarkedText, language: Language) -> str | list[Run]:
    return text.runs(language) if isinstance(text, MarkedText) else say(text, language)


def to_json(value: object, language: Language = ENGLISH) -> str:
    return json.dumps(
        value,
        default=lambda text: in_language(text, language),
        separators=(",", ":"),
        check_circular=False,
    )
