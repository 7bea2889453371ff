"""Undoing what mail, chat, editors and other sites do to an address on its way.

The shim must read the page's address before Python starts. So the repairs are data: patterns that
mean the same in Python and JavaScript, each with the plain text that replaces its matches.
"""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import TypedDict

from . import parameters

MOST_TO_UNPACK = 20_000  # letters, for a poster


class Repair(TypedDict):
    pattern: str  # it ignores case
    by: str


class AddressRules(TypedDict):
    """For the shim."""

    link: list[Repair]  # they leave the `#save=` fragment, or nothing
    query: list[Repair]  # they leave our parameters, and slips for them
    game: str  # a pattern for a repaired query that asks for a game


class Unpacking(TypedDict):
    """How a poster reads something that is packed into the fragment."""

    name: str
    repairs: list[Repair]  # they leave its plain base64
    pattern: str  # its text must fit this


def repaired(text: str, repairs: Iterable[Repair]) -> str:
    for repair in repairs:
        text = re.sub(repair["pattern"], repair["by"], text, flags=re.IGNORECASE | re.ASCII)
    return text


def _repair(pattern: str, by: str = "") -> Repair:
    return {"pattern": pattern, "by": by}


def _percent(signs: str) -> list[Repair]:
    return [_repair(f"%{ord(sign):X}", sign) for sign in signs]


# Quoted-printable mail: a soft line break, and the bytes of a character that is not ASCII.
_SOFT_BREAKS = _repair(r"=(?:\r?\n|(?:%0D)?%0A)|(?:=[89A-F][0-9A-F]){2,}")
_INVISIBLE = r"[\u00ad\u200b-\u200f\u2060\ufeff]|%C2%AD|%E2%80%8[B-F]|%E2%81%A0|%EF%BB%BF"
# What ends a sentence, a bracket or a quotation.
_CLOSING = (
    r"""[.,;:!)\]}>"'*`\u2019\u201d\u2026\u00bb\u3002]|%(?:2[1279AE]|3[AE]|[57]D|60)"""
    r"|%E2%80%(?:99|9D|A6)|%C2%BB|%E3%80%82"
)

# Every repeat is bounded or starts at a sign outside it, so that no text takes quadratic time.
ESCAPES = [
    _SOFT_BREAKS,
    _repair(r"%(?:25)+(?=[0-9A-F]{2})", "%"),  # escaped more than once
    _repair(r"(?:\\|%5C){1,4}u00(?=[0-9A-F]{2})", "%"),  # JSON
    *_percent("&#;=?-_,"),
    _repair(r"&(?:amp;|#0*38;|#x0*26;)+", "&"),
    *(_repair(f"&#(?:0*{ord(sign)}|x0*{ord(sign):X});", sign) for sign in "#=?-_,"),
    # Markdown's backslashes, and whatever was put in so that a long line can break.
    _repair(rf"\\|%5C|{_INVISIBLE}|&(?:shy|nbsp|zwn?j|quot|[lg]t|#x?[0-9A-F]+);|<w?br ?/?>"),
]

LINK = [
    *ESCAPES,
    _repair(r"[\s>]|%(?:0[9AD]|20|3E)|%C2%A0"),  # wrapped and quoted
    _repair("#save=3D", "#save="),
]
AFTER_A_LINK = _repair(r"(?:[?&]|(?!^)#)[\w.-]{1,100}=.*|:~:.*")


def query() -> list[Repair]:
    ours = "|".join(map(parameters.slips, parameters.names()))
    return [
        _SOFT_BREAKS,
        # Before unescaping, since a tag's value may be an address with parameters of its own.
        _repair(rf"(?<![^?&;])(?!(?:{ours})=)[\w.-]+=[^?&#\\]*"),
        *ESCAPES,
        *_percent(ascii_lowercase),
        _repair("=3D", "="),
        _repair(r"%0[AD]|#[\s\S]*"),
        _repair(r"[?&](?:[ +]|%20)*", "&"),
        _repair(rf"(?:{_CLOSING}|_){{1,8}}(?![^&])"),
        _repair(rf"(?<![^&])(?!(?:{ours})(?![^=&]))[^&]+"),
    ]


def address_rules() -> AddressRules:
    around = [_repair("^.*?(?=#save|$)"), AFTER_A_LINK, _repair(f"(?:{_CLOSING}|[?&]){{1,8}}$")]
    return {
        "link": LINK + around,
        "query": query(),
        "game": f"(?:^|&)(?:{parameters.slips('game')})=",
    }


def unpacking(name: str, pattern: str) -> Unpacking:
    repairs = [
        *LINK,
        _repair(f"^.*?(?:[#&]{name}=|$)"),
        _repair(r"[^\w-].*"),
        _repair(f"^.{{{MOST_TO_UNPACK + 1},}}", "damaged"),
        _repair("-", "+"),
        _repair("_", "/"),
    ]
    return {"name": name, "repairs": repairs, "pattern": pattern}
