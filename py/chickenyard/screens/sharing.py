"""Taking a game elsewhere: as a link, or as code for a blog post."""

import re
from typing import Literal

from ..core.messages import Words
from ..core.options import spelled, unusual
from ..games import game_named
from ..games.cards import MenuCard
from ..presentation.actions import show
from ..presentation.elements import Dialog, Element
from ..presentation.screen import (
    button,
    icon,
    paragraph,
    preview,
    qr_code,
)
from ..presentation.slots import Facts, equals, fact, note
from . import rule_sets
from .drafts import Remembered, Setup, choices_of, draft_name, setup_of
from .parts import body, copy_box, dialog
from .words import words

QR_CODE_BYTES = 2953  # what the largest holds

# Not `urlsplit`: for an IPv6 host it needs `ipaddress`, which the page's Python leaves out.
_LOCAL = re.compile(r"(?!http)|https?://(127\.[\d.]+|\[::1\]|([^/]*\.)?localhost)[:/]")


def link(site: Facts, fragment: str) -> Dialog:
    return dialog("link", words("link"), _to_pass_on(site, fragment, words("link.text")))


def rules_link(site: Facts, card: MenuCard, remembered: Remembered) -> Dialog:
    known = rule_sets.in_force(card, setup_of(card, remembered).options, remembered)
    rules = known or rule_sets.own_set(card, "", choices_of(card, remembered))
    content = _to_pass_on(site, rule_sets.query(card, rules), words("sets.link.text"))
    return dialog("link", words("sets.link"), content, back=show(draft_name(card)))


def _to_pass_on(site: Facts, ending: str, text: Words) -> Element:
    address = public_address(site) + ending
    scan = [qr_code(address, words("link.qr-code")), paragraph(words("link.scan"), kind="small")]
    return body(
        paragraph(text),
        *_warning(site, words("link.local")),
        copy_box("link-text", words("link.field"), address, share_button("link-text", "url")),
        *(scan if len(address.encode()) <= QR_CODE_BYTES else []),
    )


def share_button(name: str, part: Literal["url", "text"]) -> Element:
    return button(
        {"do": "copy", "field": name, "part": part, "outcome": note(name)},
        icon("share"),
        words("link.share"),
        kind="primary",
        when=[equals(fact("can_share"), True)],
    )


def embed(site: Facts, setup: Setup) -> Dialog:
    game, public = game_named(setup.game), public_address(site)
    seats = ",".join(seat.player for seat in setup.seats)
    given = {"game": game.name, "seats": seats, **unusual(game.options, setup.options)}
    pairs = [(name, spelled(value)) for name, value in given.items()]
    query = "?" + "".join(f"{name}={value}&" for name, value in pairs) + "embed=1"
    attributes = " ".join(f'data-{name}="{value}"' for name, value in pairs)
    script = f"{public.rpartition('/')[0]}/embed.js"
    line = f'<script async src="{_escaped(script)}" {attributes}></script>'
    name = _escaped(str(game.title))
    frame = (
        f'<iframe src="{_escaped(public + query)}" title="{name}" loading="lazy" '
        'width="100%" height="600" style="border:0" allow="screen-wake-lock"></iframe>'
    )
    boxes = [copy_box("embed-frame", words("embed.frame"), frame)]
    if site["base_url"] or not site["is_single_file"]:
        boxes.insert(0, copy_box("embed-line", words("embed.line"), line))
    trial = preview(site["address"] + query, tip=words("embed.preview"))
    content = body(*_warning(site, words("embed.local")), *boxes, trial)
    return dialog("embed", words("embed"), content)


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace('"', "&quot;")


def _is_local(site: Facts) -> bool:
    return bool(_LOCAL.match(site["address"]))


def public_address(site: Facts) -> str:
    is_private = _is_local(site) or site["is_single_file"]
    return site["base_url"] if is_private and site["base_url"] else site["address"]


def _warning(site: Facts, text: Words) -> list[Element]:
    return [paragraph(text, kind="problem")] if _is_local(site) and not site["base_url"] else []
