"""The languages that a page can speak. See docs/languages.md."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# This maps the name of a grammatical form to a message's wording. The plain form is named "".
Forms = Mapping[str, str]


class Language(NamedTuple):
    code: str  # This is a BCP 47 tag, such as `de` or `pt-BR`.
    # Entries are filed by catalogue and message id. Each has a wording for every plural form.
    entries: Mapping[str, Mapping[str, Sequence[str | Forms]]]
    plurals: Sequence[int]  # This gives the plural form for each count below 200.

    def plural_for(self, count: int) -> int:
        count = abs(count)
        return self.plurals[count if count < 200 else 100 + count % 100]


ENGLISH = Language("en", {}, [int(count != 1) for count in range(200)])

# The build adds the other languages, from the files in the `locales` folders.
LANGUAGES = {ENGLISH.code: ENGLISH}
