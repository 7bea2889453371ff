"""Undoing what mail, chat, editors and other sites do to an address on its way."""

import html
import re
from urllib.parse import unquote

LAYERS = 6  # of escaping. Each redirect or editor on the way may add one

# Quoted-printable mail: a soft line break, and the bytes of a character that is not ASCII.
# `quopri` would also take the `=12` of `seed=12` for a byte.
_SOFT_BREAK = re.compile(r"=\r?\n|(?:=[89A-F][0-9A-F]){2,}")
_JSON_ESCAPE = re.compile(r"\\u00(?=[0-9A-Fa-f]{2})")
# `html.unescape` alone would also take the `&copy` of `&copy=1` for an entity.
_ENTITY = re.compile(r"&#?\w{1,10};")
# Markdown's backslashes, and whatever was put in so that a long line can break.
_FILLER = re.compile(r"[\\\u00ad\u200b-\u200f\u2060\ufeff]|<w?br ?/?>")


def without_markup(text: str) -> str:
    """Undo one layer of every kind of escaping but percent signs.

    >>> without_markup("hand\\\\_size=3D5&amp;seed=7")
    'hand_size=5&seed=7'
    """
    text = _SOFT_BREAK.sub("", text).replace("=3D", "=")
    text = _JSON_ESCAPE.sub("%", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _FILLER.sub("", text)


def unescaped(text: str) -> str:
    for _ in range(LAYERS):
        plainer = unquote(without_markup(text))
        if plainer == text:
            break
        text = plainer
    return text
