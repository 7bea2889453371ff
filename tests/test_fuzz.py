"""Nothing but the documented errors may come out of a parser.

For a long run: python3 build.py test tests/test_fuzz.py --hypothesis-profile=long
"""

import base64
import json
import zlib
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chickenyard
from chickenyard.games import GAMES

from .shim import Shim

fuzz = settings(max_examples=settings().max_examples * 6)

ANY_TEXT = st.text(st.characters(exclude_categories=()))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=6,
)
SHIM = Shim("game=chickenfoot&seats=human,easy&seed=1")
SHIM.advance_until(lambda table: table["moves"] > 10)
SAVE, LINK = SHIM.save, SHIM.link


def opens_or_explains(**source):
    reply = Shim().open(**source)
    return "table" in reply or bool(reply["refusal"])


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    stop = start + draw(st.integers(0, 6))
    return text[:start] + draw(st.text('{}[]",:\\0-9e.%= aZ', max_size=4) | ANY_TEXT) + text[stop:]


@st.composite
def with_one_value_changed(draw):
    fields = json.loads(SAVE)
    holder = draw(st.sampled_from([fields, fields["options"], fields["seats"][0], fields["moves"]]))
    key = draw(st.sampled_from(range(len(holder)) if isinstance(holder, list) else list(holder)))
    holder[key] = draw(JSON)
    return json.dumps(fields)


@pytest.mark.parametrize("name", GAMES)
@fuzz
@given(move=ANY_TEXT | spliced("9-4 on 9-9") | spliced("flip 3") | JSON)
def test_moves(name, move):
    game = chickenyard.new(name, players=2, seed=1)
    legal = game.legal_moves()
    with suppress(chickenyard.IllegalMove):
        game.play(move)
    assert not game.moves or game.moves[0] in legal


@fuzz
@given(ANY_TEXT | spliced(SAVE) | spliced(LINK) | with_one_value_changed())
def test_saves_and_links(text):
    assert opens_or_explains(text=text)


@fuzz
@given(st.binary() | with_one_value_changed().map(str.encode))
def test_files_and_the_insides_of_links(data):
    assert opens_or_explains(file=data)
    assert opens_or_explains(text="#save=" + base64.urlsafe_b64encode(zlib.compress(data)).decode())


NAMES = ["seed", "seats", "preset", *(o.name for kind in GAMES.values() for o in kind.options)]
VALUES = st.integers(-2, 20).map(str) | st.sampled_from(["human,easy", "true", ""]) | st.text()


@pytest.mark.parametrize("name", GAMES)
@fuzz
@given(pairs=st.dictionaries(st.sampled_from(NAMES), VALUES, max_size=3), tail=ANY_TEXT)
def test_addresses(name, pairs, tail):
    assert opens_or_explains(address=f"game={name}&{urlencode(pairs)}")
    assert opens_or_explains(address=f"game={name}&{tail}")
