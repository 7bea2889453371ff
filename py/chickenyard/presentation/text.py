"""The edge: where messages become sentences, on their way to the shim as JSON."""

import json
from typing import TypedDict, cast

from ..core.languages import ENGLISH, Language
from ..core.messages import Text, Translatable, Unbroken, Verbatim, say
from .slots import Slot


class Marked(TypedDict):
    """A stretch that a browser must not translate."""

    verbatim: str
    kind: str  # for the style sheet


Run = str | Marked | Slot


class MarkedText:
    """Words that are sent as a list of runs, and not as one string, so their values are marked."""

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
    return cast(Slot, part) if isinstance(part, dict) else str(part)


def to_json(value: object, language: Language = ENGLISH) -> str:
    def spelled_out(words: Translatable | MarkedText) -> object:
        return words.runs(language) if isinstance(words, MarkedText) else say(words, language)

    return json.dumps(value, default=spelled_out, separators=(",", ":"), check_circular=False)
