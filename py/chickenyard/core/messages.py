"""Words as data. A message is an id with named values, and becomes a sentence only at the edge.

Each part of the package keeps its sentences in a `words.py`. A sentence there is whole, so that
another language can order it as it likes, and no code looks at the text.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import cast

from .languages import ENGLISH, Forms, Language

Entry = str | tuple[str, str]  # A pair holds the singular and the plural, and `count` picks one.


class Verbatim(str):
    """A value that a browser's own translation must leave alone, such as a player's name."""

    __slots__ = ()


class Unbroken(Verbatim):
    """A verbatim value that must also stay on one line, such as the tile 6-4."""

    __slots__ = ()


class Translatable:
    """Words that can be said in any language. `str` gives them in English."""

    __slots__ = ()

    def parts(self, language: Language = ENGLISH, form: str = "") -> list[object]:
        """Return the stretches of text, with the values between them not yet made into text."""
        raise NotImplementedError

    def __str__(self) -> str:
        return say(self, ENGLISH)


Text = Translatable | str  # A plain string, such as a name or a number, is never translated.


def say(words: Text, language: Language) -> str:
    return words if isinstance(words, str) else "".join(map(str, words.parts(language)))


class Catalogue:
    def __init__(self, english: Mapping[str, Entry], name: str = "") -> None:
        """Translations are filed under `name`. A catalogue with no name is always English."""
        self.english = english
        self.name = name

    def __call__(self, message_id: str, /, **values: object) -> "Message":
        return Message(self, message_id, values)


class Message(Translatable):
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

    def parts(self, language: Language = ENGLISH, form: str = "") -> list[object]:
        """Return the text and values in order.

        A message that lacks `form` asks its values for it, which is how a list declines its items.
        """
        wording = self._wording(language)
        if not isinstance(wording, str):
            wording, form = self._pick(wording, form, language)
        parts: list[object] = []
        for text, name, asked, style in fields_of(wording):
            parts.append(text)
            if name:
                value = self.values[name]
                if isinstance(value, Translatable):
                    parts += value.parts(language, asked or form)
                else:
                    parts.append(format(value, style) if style else value)
        return parts

    def _wording(self, language: Language) -> str | Forms:
        catalogue = language.entries.get(self.catalogue.name)
        entry: Entry | Sequence[str | Forms] | None = catalogue.get(self.id) if catalogue else None
        if not entry:
            # English wordings need the English rule for plurals, as others may have more forms.
            entry, language = self.catalogue.english[self.id], ENGLISH
        if isinstance(entry, str):
            return entry
        if len(entry) == 1:
            return entry[0]
        plural = language.plural_for(cast(int, self.values["count"]))
        return entry[min(plural, len(entry) - 1)]  # A translator may not have written every form.

    def _pick(self, forms: Forms, form: str, language: Language) -> tuple[str, str]:
        """Return the wording for a form, and the form that its values must still supply."""
        return (forms[form], "") if form in forms else (forms[""], form)


class Joining(Message):
    """The message that joins a list's last item on.

    Its forms are named for how that item begins: Ana y Luis, but Ana e Inés.
    """

    __slots__ = ()

    def _pick(self, forms: Forms, form: str, language: Language) -> tuple[str, str]:
        last = say(cast(Text, self.values["last"]), language).lstrip("\u2068").lower()
        return forms[max(filter(last.startswith, forms), key=len)], form


class Composed(Translatable):
    """Text that is built once the language is known, such as a file's contents."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[Language], str]) -> None:
        self._make = make

    def parts(self, language: Language = ENGLISH, form: str = "") -> list[object]:
        return [self._make(language)]


@cache
def fields_of(wording: str) -> list[tuple[str, str, str, str]]:
    """Split a wording at each `{name.form:style}` into (text before, name, form, style)."""
    fields = []
    for text, field, style, _ in Formatter().parse(wording):
        name, _, form = (field or "").partition(".")
        fields.append((text, name, form, style or ""))
    return fields
