"""The translations, and the check that keeps them whole."""

import re

import pytest

import chickenyard
from chickenyard.core.languages import LANGUAGES
from chickenyard.core.messages import Catalogue, say
from chickenyard.core.words import all_of, date, large, one_of
from chickenyard.games.chacha.words import picture_name
from chickenyard.games.chacha.words import words as race
from chickenyard.games.chickenfoot.rules.tiles import Tile
from chickenyard.games.chickenfoot.words import with_article
from chickenyard.games.chickenfoot.words import words as dominoes
from chickenyard_dev.catalogues import HEADER, catalogues, faults, template, update
from chickenyard_site import translations

from ..shim import Shim

FRUIT = Catalogue(
    {
        "fruit.a": "apple",
        "fruit.p": "pear",
        "eat": "Eat the {fruit}.",
        "n": ("{count}", "{count}s"),
    },
    name="shop",
)
GERMAN = {"fruit.a": "Apfel|akk=den Apfel", "fruit.p": "Birne|akk=die Birne", "eat": "{fruit.akk}"}


def german(**changes):
    file = template([FRUIT])
    file.metadata = HEADER
    for entry in file:
        entry.msgstr = (GERMAN | changes).get(entry.msgctxt.removeprefix("shop/"), "")
    file[-1].msgstr_plural = {0: "eins", 1: "{count}"}
    return file


def test_every_language_has_every_message_with_the_same_values():
    assert list(LANGUAGES) == ["en", "de", "es", "fr"]
    for folder, english in catalogues().items():
        for code in list(LANGUAGES)[1:]:
            assert list(faults(translations.read(folder / f"{code}.po"), english)) == [], code


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({}, None),
        ({"eat": ""}, "shop/eat is missing, or out of date"),
        ({"eat": "{obst}"}, "shop/eat has the values ['obst'], and the English has ['fruit']"),
        ({"eat": "{fruit.dat}"}, "shop/eat lacks the form dat"),
        ({"fruit.p": "Birne"}, "shop/fruit.p lacks the form akk"),
        ({"eat": "{fruit"}, "shop/eat has a stray brace: expected '}' before end of string"),
    ],
)
def test_the_check_names_a_fault(changes, fault):
    assert list(faults(german(**changes), [FRUIT])) == ([fault] if fault else [])


def test_when_the_english_changes_the_check_fails_and_an_update_keeps_the_work(tmp_path):
    english = {**FRUIT.english, "eat": "Try the {fruit}."}
    del english["n"]
    changed, path = [Catalogue(english, name="shop")], tmp_path / "de.po"
    german().save(str(path))
    assert list(faults(german(), changed)) == [
        "shop/eat is missing, or out of date",
        "shop/n is not used",
    ]
    update(path, changed)
    file = translations.read(path)
    assert [(entry.msgstr, entry.fuzzy) for entry in file][1:] == [
        (GERMAN["fruit.p"], False),
        (GERMAN["eat"], True),
    ]


@pytest.mark.parametrize(
    ("phrase", "code", "text"),
    [
        (race("prompt.find", name="Jo", picture=picture_name("apple")), "de", "den Apfel"),
        (race("prompt.find", name="Jo", picture=picture_name("snail")), "fr", "l\u2019escargot"),
        (dominoes("prompt.train", name="Jo", a_number=with_article(6)), "de", "einer Sechs"),
        (dominoes("did.find", name="Jo", double=Tile(0, 0).spoken), "es", "la blanca doble"),
        (dominoes("did.find", name="Jo", double=Tile(6, 6).spoken), "es", "el seis doble"),
        (dominoes("tiles", count=0), "de", "0 Steine"),
        (dominoes("points", count=0), "fr", "0 point"),
        (dominoes("points", count=201), "fr", "201 points"),
        (all_of(["Ana", "Luis", "\u2068Inés\u2069"]), "es", "Luis e \u2068Inés"),
        (all_of(["Ana", "Luis"]), "es", "Ana y Luis"),
        (one_of([7, 8]), "es", "7 u 8"),
        (large(1_020_000), "de", "1.020.000"),
        (large(20_000), "en", "20,000"),
        (date("2026-12-06"), "de", "06.12.2026"),
    ],
)
def test_articles_plurals_lists_numbers_and_dates_follow_the_language(phrase, code, text):
    assert re.search(rf"{re.escape(text)}\b", say(phrase, LANGUAGES[code]))


def test_saves_hold_no_language_and_programs_get_english():
    shims = [Shim("game=chickenfoot&seed=1", language=code) for code in LANGUAGES]
    assert len({shim.save for shim in shims}) == 1
    assert len({shim.table["window_title"] for shim in shims}) == 4
    refusal = Shim(language="de").open(address="game=chacha&players=7")["refusal"]
    assert refusal.startswith("players muss")
    with pytest.raises(chickenyard.InvalidSetup, match="players must be from 2 to 6"):
        chickenyard.new("chacha", players=7)


def test_a_table_that_is_shown_again_in_another_language_loses_nothing():
    shim = Shim("game=chacha&seed=1")
    first, again = shim.table, shim.ask("set", name="lang", value="de")["table"]
    ids = [[piece["id"] for piece in each["pieces"]] for each in (first, again)]
    assert any("guide" in name for name in ids[0])
    assert ids[0] == ids[1]
    assert again == {
        **Shim("game=chacha&seed=1", language="de").ask("refresh")["table"],
        "position": first["position"],
    }
