"""Addresses and links as people pass them on."""

import time

import pytest

import chickenyard
from chickenyard.storage import links, parameters, saves

from ..mangling import PASTED
from ..playing import play_randomly
from ..shim import Shim

SITE = "https://example.org/yard/"
QUERY = "?game=chickenfoot&seats=human,easy&hand_size=5&draw=until-playable&seed=7"
GAME = play_randomly(chickenyard.new("chickenfoot", players=3, seed=7), 120)
FRAGMENT = links.write(saves.GameRecord(GAME))
TAGS = """igsh igshid srsltid mibextid si s t ref ref_src source src share shared feature from via
utm_source utm_id fbclid gclid gad_source gbraid dclid _ga _gl mc_cid sa sd se sid sk spm sender
session ss st start state trk tag rdt r rcm pp p pk_campaign epik e ei embedded amp name feed reset
raw sounds g d h k context data id lang is_from_webapp"""


def opened(**source):
    shim = Shim()
    assert "refusal" not in shim.open(**source)
    return shim


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_link_opens(way):
    assert {"-", "_"} < set(FRAGMENT)
    assert opened(text=PASTED[way](SITE + FRAGMENT)).game.moves == GAME.moves


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_address_opens(way):
    clean = opened(address=QUERY).save
    assert opened(text=PASTED[way](SITE + QUERY)).save == clean


@pytest.mark.parametrize(
    "text",
    [
        FRAGMENT.replace("=", "=\n"),
        f"https://urldefense.com/v3/__{SITE}{FRAGMENT.replace('#', '*')}__;Iw!!AbC$",
        "u=https-3A__example.org_-23save-3D" + FRAGMENT[6:].replace("-", "-2D").replace("_", "-5F"),
        "#save=" + "".join(f"%{ord(letter):X}" for letter in FRAGMENT[6:]),
        f"{SITE}?game=chacha{FRAGMENT}",
    ],
    ids=["break after the mark", "proofpoint 3", "proofpoint 2", "every letter", "after a game"],
)
def test_rarer_links_open(text):
    assert opened(text=text).game.moves == GAME.moves


def test_a_tag_does_not_hide_that_a_link_is_cut_short():
    assert "cut short" in Shim().open(text=FRAGMENT[:-20] + "?utm_source=" + "x" * 60)["refusal"]


def test_other_sites_tags_are_ignored_even_twice():
    tags = "".join(f"&{tag}=x" for tag in TAGS.split())
    assert opened(address=QUERY + tags * 2).save == opened(address=QUERY).save


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("sead", "seed"),
        ("Players", "players"),
        ("picture", "pictures"),
        ("seeds", "seed"),
        ("handSize", "hand_size"),
        ("keep-last", "keep_last"),
        ("mebed", "embed"),
        ("sped", "seed or speed"),
    ],
)
def test_a_slip_is_named_with_what_was_meant(given, meant):
    address = f"?game=chacha&{given}=3"
    for source in ({"address": address}, {"text": SITE + address}):
        assert f"'{given}'. Did you mean {meant}?" in Shim().open(**source)["refusal"]


def test_an_option_of_the_other_game_is_refused():
    assert "no option 'rounds'" in Shim().open(address="game=chacha&rounds=3")["refusal"]


def test_every_name_can_stand_in_a_pattern():
    assert all(name.isascii() and name.isidentifier() for name in parameters.names())


@pytest.mark.parametrize("filler", [".", "\\", "%25", "&", "&a", "&#0", "?", "=", "\n>", "#save="])
@pytest.mark.parametrize("start", ["#save=", "?game="])
def test_the_longest_text_is_refused_quickly(start, filler):
    began = time.process_time()
    assert "refusal" in Shim().open(text=start + filler * (990_000 // len(filler)))
    assert time.process_time() - began < 3
