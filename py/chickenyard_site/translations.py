"""Compiling the gettext files in the package's `locales` folders. See docs/languages.md."""

import gettext
import importlib
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from chickenyard.core.languages import LANGUAGES, Forms, Language

from . import runtime
from .archives import Files
from .cache import cached
from .tools import PACKAGE, BuildError, digest

_LIST = "chickenyard/core/languages.py"


def po_files() -> list[Path]:
    return sorted(PACKAGE.rglob("locales/*.po"))


def load() -> None:
    """Let the package speak them here, as it will in the page."""
    LANGUAGES.update((language.code, language) for language in compiled())


def added_to(sources: Files) -> Files:
    """Our package's sources, with the translations in them."""
    lines = (f"LANGUAGES[{language.code!r}] = {language!r}\n" for language in compiled())
    return {**sources, _LIST: sources[_LIST] + "".join(lines).encode()}


def compiled() -> list[Language]:
    def make(folder: Path) -> None:
        by_code = defaultdict(list)
        for path in po_files():
            by_code[tag_of(path.stem)].append(read(path))
        languages = [language_of(code, by_code[code]) for code in sorted(by_code)]
        (folder / "languages.json").write_text(json.dumps(languages))

    inputs = (path.name.encode() + path.read_bytes() for path in [Path(__file__), *po_files()])
    folder = cached(f"languages-{digest(*inputs)[:16]}", make)
    return [Language(*each) for each in json.loads((folder / "languages.json").read_bytes())]


def tag_of(locale: str) -> str:
    """Turn gettext's name for a locale into the tag that browsers use: `pt_BR` is `pt-BR`."""
    language, *parts = re.split("[_-]", locale)
    # A script has four letters, as in `zh-Hant`. Anything else is a region.
    subtags = (part.title() if len(part) == 4 else part.upper() for part in parts)
    return "-".join([language.lower(), *subtags])


def polib() -> Any:
    """The builder has no packages installed, so it imports this one from its wheel."""
    if "polib" not in sys.modules:
        sys.path.append(str(runtime.polib_wheel()))
    return importlib.import_module("polib")


def read(path: Path) -> Any:
    try:
        return polib().pofile(str(path))
    except (OSError, UnicodeError) as error:
        raise BuildError(f"{path} cannot be read: {error}") from None


def language_of(code: str, files: Iterable[Any]) -> Language:
    """What is not translated yet, or is marked as fuzzy, stays English."""
    entries: dict[str, dict[str, list[str | Forms]]] = defaultdict(dict)
    rule = None
    for file in files:
        rule = rule or re.search("plural=([^;]+)", file.metadata.get("Plural-Forms", ""))
        for entry in file.translated_entries():
            catalogue, _, message_id = entry.msgctxt.partition("/")
            texts = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            entries[catalogue][message_id] = list(map(_wordings, texts))
    if not rule:
        raise BuildError(f"The catalogues for {code} need a Plural-Forms header.")
    return Language(code, entries, list(map(gettext.c2py(rule[1]), range(200))))


def _wordings(text: str) -> str | Forms:
    """`Apfel|den=den Apfel` has a plain wording, and one for `{picture.den}`."""
    plain, *others = text.split("|")
    named = (other.partition("=") for other in others)
    return {"": plain, **{form: wording for form, _, wording in named}} if others else plain
