"""The shim knows no game and no language."""

import re
from functools import cache

import pytest

from chickenyard.games import GAMES
from chickenyard_site import runtime
from chickenyard_site.tools import ROOT, SITE, run

SCRIPTS = sorted(SITE.rglob("*.js"))
GAME_WORDS = re.compile("|".join([*GAMES, "domino|pips|numeral|feather|egg|toes"]), re.IGNORECASE)
STRING = re.compile(r""""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'""")
WORDS = re.compile(r"^[A-Z][a-z]+[.!?…]?$|\b[A-Za-z]+ [a-z]+ [a-z]+|\b[A-Z][a-z]+ [A-Za-z]+")
NAMES_OF_KEYS = {"Enter", "Escape"}


@cache
def esbuild():
    return runtime.node_modules() / "esbuild" / "bin" / "esbuild"


def code_of(path):
    """Without its comments, and with each template turned into plain strings."""
    flags = ("--minify-whitespace", "--supported:template-literal=false", "--charset=utf8")
    return run("strip comments", "node", esbuild(), path, *flags)


def words_in(code):
    strings = ("".join(groups) for groups in STRING.findall(code))
    return [text for text in strings if WORDS.search(text) and text not in NAMES_OF_KEYS]


def test_the_shim_names_no_game_and_says_nothing_itself():
    for path in SCRIPTS:
        code = code_of(path)
        assert not GAME_WORDS.search(code), path
        assert words_in(code) == [], path


@pytest.mark.parametrize("line", ['f("Dominoes show")', 'f("Play")', "f(`At move ${n}, now`)"])
def test_words_would_be_noticed(line, tmp_path):
    (tmp_path / "sample.js").write_text(line)
    assert words_in(code_of(tmp_path / "sample.js"))


def test_the_templates_hold_no_text():
    for path in (ROOT / "index.html", SITE / "notices.html"):
        text = re.sub(
            r"<!--.*?-->|<style>.*?</style>|<[^>]*>", "", path.read_text(), flags=re.DOTALL
        )
        assert re.sub(r"\{\{\w+\}\}|[\s:]", "", text) == ""
