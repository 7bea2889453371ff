"""Languages that we do not ship yet: with three plural forms, or with a region."""

import pytest

from chickenyard.core.messages import Catalogue, say
from chickenyard_dev.catalogues import HEADER, template
from chickenyard_site import translations

EGGS = Catalogue({"eggs": ("{count} egg", "{count} eggs")}, name="coop")
POLISH = (
    "nplurals=3; plural=(n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4"
    " && (n % 100 < 12 || n % 100 > 14) ? 1 : 2);"
)


def catalogue(rule, *forms):
    file = template([EGGS])
    file.metadata = {**HEADER, "Plural-Forms": rule}
    file[0].msgstr_plural.update(enumerate(forms))
    return file


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (catalogue(POLISH), ["0 eggs", "1 egg", "2 eggs", "5 eggs"]),
        (catalogue("nplurals=1; plural=0;"), ["0 eggs", "1 egg", "2 eggs", "5 eggs"]),
        (catalogue(POLISH, "jajko", "jajka"), ["jajka", "jajko", "jajka", "jajka"]),
        (catalogue(POLISH, "jajko", "jajka", "jajek"), ["jajek", "jajko", "jajka", "jajek"]),
    ],
    ids=["untranslated", "untranslated with one form", "a form short", "translated"],
)
def test_a_plural_can_be_said_however_much_is_translated(file, said):
    language = translations.language_of("xx", [file])
    assert [say(EGGS("eggs", count=count), language) for count in (0, 1, 2, 5)] == said


@pytest.mark.parametrize(
    ("name", "tag"), [("pt_BR", "pt-BR"), ("pt-br", "pt-BR"), ("zh_Hant_TW", "zh-Hant-TW")]
)
def test_a_regional_catalogue_has_the_code_that_browsers_use(name, tag, tmp_path, monkeypatch):
    def uncached(_name, make):
        make(tmp_path)
        return tmp_path

    path = tmp_path / f"{name}.po"
    catalogue(HEADER["Plural-Forms"], "ovo", "ovos").save(str(path))
    monkeypatch.setattr(translations, "po_files", lambda: [path])
    monkeypatch.setattr(translations, "cached", uncached)
    [language] = translations.compiled()
    assert (language.code, say(EGGS("eggs", count=2), language)) == (tag, "ovos")
