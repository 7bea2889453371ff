"""The page's description in every language, with each repeated part written once.

As plain JSON it is 0.8 MB a language, too large for gzip to see the repeats.
"""

import json
import re
from collections import Counter
from itertools import chain
from typing import TypedDict

from chickenyard.core.languages import LANGUAGES
from chickenyard.core.messages import Translatable, say
from chickenyard.presentation.text import MarkedText

_REFERENCE = re.compile(r"§(\d+)")
_WORTH_SHARING = 40  # characters


class Interned(TypedDict):
    """Parts of JSON. `§5` stands for part 5, counting on from a language's into the common ones."""

    by_language: dict[str, list[str]]
    common: list[str]  # the last is the whole


def interned(value: object) -> Interned:
    table = _Table()
    table.add(value)
    parts = list(table.numbers)
    uses = Counter(map(int, _REFERENCE.findall("".join(chain(*parts)))))
    varied = [number for number, part in enumerate(parts) if len(part) > 1]
    places = {number: place for place, number in enumerate(varied)}
    common: list[str] = []
    inline: dict[int, str] = {}

    def written(text: str) -> str:
        return _REFERENCE.sub(lambda found: reference(int(found[1])), text)

    def reference(number: int) -> str:
        return f"§{places[number]}" if number in places else inline[number]

    for number, part in enumerate(parts):  # each comes after those that it refers to
        if len(part) == 1:
            inline[number] = written(part[0])
            if uses[number] > 1 and len(inline[number]) > _WORTH_SHARING:
                places[number] = len(places)
                common.append(inline[number])
    return {
        "by_language": {
            code: [written(parts[number][index]) for number in varied]
            for index, code in enumerate(LANGUAGES)
        },
        "common": [*common, inline[len(parts) - 1]],
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("§", "\\u00a7")


class _Table:
    """Every distinct part: its one text, or a text for each language."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[str, ...], int] = {}

    def add(self, value: object) -> str:
        if value is None or isinstance(value, str | int | float):
            return _json(value)
        if isinstance(value, MarkedText):
            texts = [self._spelled(value.runs(each)) for each in LANGUAGES.values()]
        elif isinstance(value, Translatable):
            texts = [_json(say(value, each)) for each in LANGUAGES.values()]
        else:
            texts = [self._spelled(value)]
        part = tuple(texts if len(set(texts)) > 1 else texts[:1])
        return f"§{self.numbers.setdefault(part, len(self.numbers))}"

    def _spelled(self, value: object) -> str:
        if isinstance(value, dict):
            pairs = (f"{_json(key)}:{self.add(each)}" for key, each in value.items())
            return f"{{{','.join(pairs)}}}"
        assert isinstance(value, list | tuple)
        return f"[{','.join(map(self.add, value))}]"
