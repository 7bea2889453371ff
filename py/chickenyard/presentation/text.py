"""The edge: where messages become sentences, on their way to the shim as JSON."""

import json
from typing import TypedDict, cast

from ..core.messages import Message, Unbroken, Words
from .slots import Slot


class Whole(TypedDict):
    """A stretch that stays on one line."""

    whole: str


Run = str | Whole | Slot


class Text:
    """Words that are sent as a list of runs, and not as one string, so their values are marked."""

    __slots__ = ("content",)

    def __init__(self, content: Words | Slot) -> None:
        self.content = content

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.content == other.content

    def runs(self) -> list[Run]:
        parts = self.content.parts() if isinstance(self.content, Message) else [self.content]
        return [_run(part) for part in parts if part != ""]


def _run(part: object) -> Run:
    if isinstance(part, Unbroken):
        return {"whole": part}
    return cast(Slot, part) if isinstance(part, dict) else str(part)


def to_json(value: object) -> str:
    return json.dumps(value, default=_spelled_out, separators=(",", ":"), check_circular=False)


def _spelled_out(value: Message | Text) -> object:
    return str(value) if isinstance(value, Message) else value.runs()
