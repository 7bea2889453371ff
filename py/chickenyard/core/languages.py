"""The languages that a page can speak. See docs/languages.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# A message's wordings: the plain one under "", and any others under the names of their forms.
Forms = Mapping[str, str]


class Language(NamedTuple):
    code: str  # This is a BCP 47 tag, such as `de` or `pt-BR`.
    # By catalogue and id, with one wording or set of them for each plural.
    entries: Mapping[str, Mapping[str, Sequence[str | Forms]]]
    plurals: Sequence[int]  # which plural goes with each count below 200

    def plural_for(self, count: int) -> int:
        count = abs(count)
        return self.plurals[count if count < 200 else 100 + count % 100]


ENGLISH = Language("en", {}, [int(count != 1) for count in range(200)])

# The build adds the others, from the files in the `locales` folders.
LANGUAGES = {ENGLISH.code: ENGLISH}
