"""Brings the gettext files up to date with the English, and says what is wrong in them."""

import argparse
import importlib
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from chickenyard.core.languages import Forms, Language
from chickenyard.core.messages import Catalogue, fields_of
from chickenyard_site import translations
from chickenyard_site.tools import PACKAGE

HEADER = {
    "Project-Id-Version": "Chicken Yard",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
WIDTH = 100


def catalogues() -> dict[Path, list[Catalogue]]:
    """Those that players meet, by the nearest `locales` folder above each."""
    found: dict[Path, list[Catalogue]] = {}
    for path in sorted(PACKAGE.rglob("words.py")):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        catalogue = importlib.import_module(name).words
        if catalogue.name:
            folders = (parent / "locales" for parent in path.parents)
            found.setdefault(next(filter(Path.is_dir, folders)), []).append(catalogue)
    return found


def template(english: Sequence[Catalogue]) -> Any:
    polib = translations.polib()
    file = polib.POFile(wrapwidth=WIDTH)
    for catalogue in english:
        for message_id, text in catalogue.english.items():
            entry = polib.POEntry(msgctxt=f"{catalogue.name}/{message_id}")
            if isinstance(text, str):
                entry.msgid = text
            else:
                (entry.msgid, entry.msgid_plural), entry.msgstr_plural = text, {0: "", 1: ""}
            file.append(entry)
    return file


def update(path: Path, english: Sequence[Catalogue]) -> None:
    """A translation whose English has changed is kept, and marked as fuzzy."""
    file = template(english)
    file.metadata = {**HEADER, "Language": path.stem}
    if path.exists():
        old = translations.read(path)
        file.header, file.metadata = old.header, old.metadata
        known = {entry.msgctxt: entry for entry in old}
        for entry in file:
            was = known.get(entry.msgctxt)
            if was and bool(was.msgid_plural) == bool(entry.msgid_plural):
                entry.msgstr, entry.msgstr_plural = was.msgstr, was.msgstr_plural
                entry.tcomment = was.tcomment
                entry.fuzzy = was.fuzzy or _english(was) != _english(entry)
    file.save(str(path))


def _english(entry: Any) -> tuple[str, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def faults(file: Any, english: Sequence[Catalogue]) -> Iterator[str]:
    wanted = set(map(_english, template(english)))
    given = set(map(_english, file.translated_entries()))
    yield from (f"{name} is missing, or out of date" for name, *_ in sorted(wanted - given))
    unused = {name for name, *_ in given} - {name for name, *_ in wanted}
    yield from (f"{name} is not used" for name in sorted(unused))

    language = translations.language_of("", [file])
    for catalogue in english:
        for message_id, entry in language.entries.get(catalogue.name, {}).items():
            original = catalogue.english.get(message_id)
            problems = _differences(entry, original, language) if original else ()
            yield from (f"{catalogue.name}/{message_id} {problem}" for problem in problems)
    yield from _lacking_forms(language)


def _differences(
    entry: Sequence[str | Forms], original: str | tuple[str, str], language: Language
) -> Iterator[str]:
    has_plurals = not isinstance(original, str)
    if has_plurals and len(entry) != max(language.plurals) + 1:
        yield f"needs {max(language.plurals) + 1} plurals"
    wanted = _values([original] if isinstance(original, str) else original)
    try:
        given = _values(_texts(entry))
    except ValueError as error:
        yield f"has a stray brace: {error}"
    else:
        if given != wanted:
            yield f"has the values {sorted(given)}, and the English has {sorted(wanted)}"


def _lacking_forms(language: Language) -> Iterator[str]:
    """A form must exist, and if one picture or number has it, then all of them must."""
    entries = {
        (catalogue, message_id): entry
        for catalogue, messages in language.entries.items()
        for message_id, entry in messages.items()
    }
    defined = {key: _forms(entry) for key, entry in entries.items()}
    for (catalogue, message_id), entry in entries.items():
        family = message_id.rpartition(".")[0]
        asked = {form for text in _texts(entry) for form in re.findall(r"\{\w+\.(\w+)", text)}
        lacking = asked.difference(*defined.values())
        if not _values_in(entry):
            kin = (key for key in entries if key[0] == catalogue and not _values_in(entries[key]))
            shared = (defined[key] for key in kin if key[1].rpartition(".")[0] == family)
            lacking |= set[str]().union(*shared) - defined[catalogue, message_id]
        yield from (f"{catalogue}/{message_id} lacks the form {form}" for form in sorted(lacking))


def _texts(entry: Sequence[str | Forms]) -> list[str]:
    return [text for each in entry for text in ([each] if isinstance(each, str) else each.values())]


def _forms(entry: Sequence[str | Forms]) -> set[str]:
    return {form for each in entry if not isinstance(each, str) for form in each if form}


def _values(texts: Sequence[str]) -> set[str]:
    return {name for text in texts for _, name, _, _ in fields_of(text) if name}


def _values_in(entry: Sequence[str | Forms]) -> bool:
    return any("{" in text for text in _texts(entry))


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py words", description=__doc__)
    parser.add_argument("new", nargs="*", help="codes of languages to begin, such as nl")
    codes = {*parser.parse_args().new, *(path.stem for path in translations.po_files())}
    found = []
    for folder, english in catalogues().items():
        for path in (folder / f"{code}.po" for code in sorted(codes)):
            update(path, english)
            name = path.relative_to(PACKAGE)
            found += [f"{name}: {fault}" for fault in faults(translations.read(path), english)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
